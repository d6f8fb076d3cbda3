import { REDACTED } from "./credentials.ts";

const SECRET_WORD = "secret|token|passw(?:or)?d|passphrase|credential|authorization|cookie|key|pass|pwd|auth|signature";
const MENTIONS_SECRET = new RegExp(SECRET_WORD, "i");
const SURE_NAME =
  /(?:secrets?|token|passw(?:or)?ds?|passphrase|(?:api|access|private|secret|signing|encryption|master|license|account|auth)_?keys?|_(?:pass|pwd)|(?:^|_)(?:credentials?|authorization|cookie))(?:_|\d|$)/;
const POSSIBLE_NAME = /(?:^|_)(?:key|pass|auth|signature|tokens)(?:_|$)/;
/** A name that says something about a secret without holding it. */
const DESCRIBES =
  /^(?:no|non|max|has|is|use)_|_(?:names?|ids?|file|path|dir|url|uri|endpoint|type|count|limit|length|size|stdin|env|var|ref|arn|helper|store|ttl|expiry|usage|budget|mode|prefix|required|enabled|policy|exposure)$/;

/** `possible` names, such as a bare `key`, hold a secret only when the value looks like one. */
export function secrecyOf(name: string): "sure" | "possible" | undefined {
  if (!MENTIONS_SECRET.test(name)) return undefined;
  const words = name
    .replace(/([a-z])([A-Z])/g, "$1_$2")
    .replace(/[^A-Za-z0-9]+/g, "_")
    .replace(/^_/, "")
    .toLowerCase();
  if (DESCRIBES.test(words)) return undefined;
  if (SURE_NAME.test(words) || /^[A-Z0-9_]+_KEY$/.test(name)) return "sure";
  return POSSIBLE_NAME.test(words) ? "possible" : undefined;
}

export const looksRandom = (value: string): boolean =>
  value.length >= 8 && /\d/.test(value) && /[a-z]/i.test(value) && !/[/\s]|\.[a-z]{2,5}$/.test(value);

const NAME =
  /(?<![\w.-])([\w.-]{3,80})(\\?["']?\]?[ \t]{0,8}(?::=|=>|=(?![=~])|:(?![:?+-]|\/\/)|:-)[ \t]{0,8}| is |[ \t]{1,8})/g;
const SCHEME = /(?:Bearer|Basic|Token|Bot|Digest|ApiKey) +/iy;
/** Options and phrases whose next word is a password, though its name does not say so. */
const INTRODUCERS = new RegExp(
  [
    /\b(?:mysql\w{0,8}|mariadb|7z)\b[^\n;|&]{0,200}? -p(?=\S)/,
    /\b(?:sshpass|(?:docker|podman|az|oc|registry) login|mongo(?:sh|dump|restore)?)\b[^\n;|&]{0,200}? -p ?/,
    /\b(?:sqlcmd|bcp|osql)\b[^\n;|&]{0,200}? -P ?/,
    /\b(?:echo(?: -n)?|printf(?: ["']?%s(?:\\n)?["']?)?) (?=[^\n;|&]{1,200}\| ?(?:sudo (?:-\w+ )?-\w?S|[^\n;|&]{0,200}(?:-stdin|--with-token|chpasswd|gh secret set|secret put)))/,
    /\bredis-cli\b[^\n;|&]{0,200}? -a /,
    /\bgh secret set\b[^\n;|&]{0,200}? (?:-b|--body)[ =]/,
    /\b(?:curl|wget|https?)\b[^\n;|&]{0,400}? (?:-[a-zA-Z]{0,4}u|--user|--proxy-user)[ =]?["']?[^\s:"']{0,80}:/,
    /\b(?:IDENTIFIED BY|identified by|PASSWORD|with password) (?=\\?["'])/,
    /\b(?:[Bb]earer (?=[\w.~+/=-]{0,200}[\d_])|Bearer (?=[\w.~+/=-]{16})|Basic (?=[A-Za-z0-9+/]{6,200}[=\d]))/,
  ]
    .map((pattern) => pattern.source)
    .join("|"),
  "g",
);
const COOKIES = /(\bcookie: ?)((?:[\w.-]{1,80}=[^\s;"'`$\\|&]*(?:; ?)?){1,50})/gi;

const QUOTED = /(\\?["'])((?:(?!\1)[^\n\\]|(?!\1)\\.){1,2000})\1/y;
const BARE = /(?:[^\s"'`;&|<>(){}\\,$]|\$(?![({])|,(?=\w)|\\[!$&#]){1,2000}/y;
const NOT_A_SECRET =
  /^(?:true|false|null|none|nil|undefined|yes|no|string|str|number|bool(?:ean)?|await|new|\d{1,3}|\*+|\[redacted\]|\$\w+|%\w*%?|(?:process\.env|os\.environ|secrets|env|self|this)\.[\w.]+|(?:~|\.{1,2})?(?:\/[a-z_.-]+)+)$/i;

interface Span {
  readonly start: number;
  readonly end: number;
  readonly quoted: boolean;
}

function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

/** The literal value that starts at `index`. Never a variable, a substitution or an operator: those are the meaning. */
function literalAt(text: string, index: number): Span | undefined {
  const [, quote = "", inside] = matchAt(QUOTED, text, index) ?? [];
  const start = index + quote.length;
  if (inside !== undefined) {
    // In `grep "token=" a; rm "b"` the quote closes a string, and what follows is more of the line.
    if (/^[\s;&|)]|^[,:] /.test(inside) || /^\$(?:[A-Z_]+\b|\{)/.test(inside)) return undefined;
    const runsCode = /\$[({]|`/.test(inside) || (/\s/.test(inside) && /[;&|>]/.test(inside));
    if (!runsCode) return NOT_A_SECRET.test(inside) ? undefined : { start, end: start + inside.length, quoted: true };
  }
  const bare = matchAt(BARE, text, start)?.[0];
  if (bare === undefined || NOT_A_SECRET.test(bare) || /^[$=[-]/.test(bare)) return undefined;
  const end = start + bare.length;
  const isCode = text[end] === "(" || bare.endsWith("[");
  return isCode ? undefined : { start, end, quoted: false };
}

function hideSpans(text: string, pattern: RegExp, spanAfter: (match: RegExpExecArray) => Span | undefined): string {
  // `matchAll` copies its pattern, which takes longer than finding nothing.
  if (text.search(pattern) < 0) return text;
  let kept = "";
  let from = 0;
  for (const match of text.matchAll(pattern)) {
    const span = match.index < from ? undefined : spanAfter(match);
    if (!span) continue;
    kept += text.slice(from, span.start) + REDACTED;
    from = span.end;
  }
  return kept + text.slice(from);
}

function namedValue(text: string, match: RegExpExecArray): Span | undefined {
  const [whole, name = "", separator = ""] = match;
  const secrecy = secrecyOf(name);
  if (!secrecy) return undefined;
  const after = match.index + whole.length;
  const opening = /["']/.test(text[after] ?? "") ? 1 : 0;
  const scheme = matchAt(SCHEME, text, after + opening)?.[0];
  const isProse = separator === " is " || (separator.trim() === "" && !name.startsWith("-"));
  if (scheme && !isProse) return literalAt(text, after + opening + scheme.length);
  const span = literalAt(text, after);
  if (!span) return undefined;
  const value = text.slice(span.start, span.end);
  const followsPath = isProse && text[match.index - 1] === "/";
  if (followsPath || (!span.quoted && value === name && text[span.end] === ",")) return undefined;
  // `kubectl delete secret db-2024` names a secret; `aws configure set aws_secret_access_key X` gives one.
  if (isProse && separator !== " is " && /^(?:secrets?|key|credentials?|auth|pass)$|\./i.test(name)) return undefined;
  if (isProse && secrecy === "sure" && /pass/i.test(name) && /^\S{5,}$/.test(value) && /\d/.test(value)) return span;
  if (isProse || secrecy === "possible") return looksRandom(value) && !/@\w+\./.test(value) ? span : undefined;
  // `TOKEN= make deploy` sets nothing.
  if (separator.startsWith("= ") && !span.quoted && !looksRandom(value)) return undefined;
  const isSentence =
    /: $/.test(separator) && /^[a-z]+$/i.test(value) && /^ \w/.test(text.slice(span.end, span.end + 2));
  return isSentence ? undefined : span;
}

/** Hides values by what stands before them: `PASSWORD=x`, `"token": "x"`, `--api-key x`, `Bearer x`, `mysql -px`. */
export function withoutNamedValues(text: string): string {
  const introduced = hideSpans(text, INTRODUCERS, (match) => literalAt(text, match.index + match[0].length));
  if (!MENTIONS_SECRET.test(introduced)) return introduced;
  const rest = introduced.replace(
    COOKIES,
    (_, header, jar: string) => header + jar.replace(/=[^\s;]+/g, `=${REDACTED}`),
  );
  return hideSpans(rest, NAME, (match) =>
    /^cookie: ?[\w.-]+=/i.test(rest.slice(match.index, match.index + 90)) ? undefined : namedValue(rest, match),
  );
}
