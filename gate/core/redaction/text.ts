// Secrets in text of any kind: prose, code, settings, or the inside of one argument.
import { addressSecrets } from "./addresses.ts";
import { credentialsIn } from "./credentials.ts";
import { CUES, holdsCue, isReference, type Secrecy, secrecyOf } from "./names.ts";
import { isOrdinary, toldAccount, toldPassword } from "./prose.ts";
import { type Exposure, unusualTokens } from "./shapes.ts";
import { matchAt, matchesOf, type Span } from "./span.ts";

/** `=`, `": `, `' => `, `: str = `, the `>` of a tag, or the way from a pair's name to its value. */
const ASSIGNS =
  /\\?["']?(?:,?\s{1,40}\\?["']?value\\?["']?[:=] ?|,\\?["']?value\\?["']?[:=] ?|>(?=[^\s<]{1,200}<\/)|\]?\*{0,2}[ \t]{0,40}(?:: ?\w{1,12} = |:=|=>|={1,3}|:(?!:|\/\/))\*{0,2}[ \t]{0,40})/iy;
const SCHEME = /(?:Bearer|Basic|Token|Bot|Digest|ApiKey|SSWS|Key) +/iy;
const QUOTED = /[bfr]?(\\?["'`])((?:(?!\1)[^\n\\]|(?!\1)\\.){0,4096})\1/y;
/** Signs belong to a value, unless the next setting or a closing tag starts there. */
const BARE = /(?![\\|([{]|\.[*+]|\$\()(?:(?![&;,][\w-]{1,40}(?: \w{1,12})?=|<\/|\\[nr"|]|&&|\|\|)[^\s"'`]){1,4096}/y;
const COOKIE = /[\w.-]{1,80}=([^\s;"'`]{1,4096})(?:; ?)?/y;
const QUOTED_WORD = /(?<![\w)\]])[bu]?\\?["']([^\s"'\\]{3,200})(?:\\[rn])?\\?["'](?!\s?:|\w)/g;
/** How far from a word such as "password" its value may stand. */
const REACH = 100;

/** The whole of a value that stands in a secret's place, unless it only points to one. */
export function secretValue(value: string, start = 0): Span[] {
  const scheme = matchAt(SCHEME, value, 0)?.[0].length ?? 0;
  return isReference(value.slice(scheme)) ? [] : [{ start: start + scheme, end: start + value.length }];
}

function cookiesAt(text: string, index: number): Span[] {
  const spans: Span[] = [];
  for (let pair = matchAt(COOKIE, text, index); pair; pair = matchAt(COOKIE, text, pair.index + pair[0].length)) {
    spans.push(...secretValue(pair[1] ?? "", pair.index + pair[0].indexOf("=") + 1));
  }
  return spans;
}

function assignedValue(text: string, index: number, secrecy: Secrecy, separator: string): Span[] {
  const [whole, quote = "", inside] = matchAt(QUOTED, text, index) ?? [];
  if (whole !== undefined && inside !== undefined) {
    // In `grep "token=" a; rm "b"` the quote closes a string, and what follows is more of the line.
    const isCode = /^[\s;&|),]|\$\(/.test(inside);
    return isCode ? [] : secretValue(inside, index + whole.length - quote.length - inside.length);
  }
  const scheme = matchAt(SCHEME, text, index)?.[0].length ?? 0;
  const start = index + scheme;
  const value = matchAt(BARE, text, start)?.[0].replace(/(?<!\[redacted)[,;.)\]}]{1,4}$/, "") ?? "";
  if (scheme === 0 && /\s$/.test(separator)) {
    // With a space before it, it may be the next word of a sentence or of a command, or a variable in code.
    const goesOn = matchAt(/ \S|[,;)]/y, text, start + value.length) && /^[A-Za-z_'’-]+$/.test(value);
    if (separator === "= " || isOrdinary(value) || (goesOn && secrecy !== "password")) return [];
  }
  return /^[\w.]+\(/.test(value) && !/\d/.test(value) ? [] : secretValue(value, start);
}

/** In code, a password is some string soon after the word: `fill("#password", "x")`, `(password) VALUES ('x')`. */
function stringsAfter(text: string, end: number): Span[] {
  const [line = ""] = text.slice(end, end + REACH).split(/\n|; /);
  return matchesOf(QUOTED_WORD, line).flatMap(({ 0: whole, 1: word = "", index }) => {
    const stays = isOrdinary(word) || holdsCue(word) || /^[#.!]|@\w+\.|^[A-Z_]+$|^[a-z]+[/_][a-z_]+$/.test(word);
    return stays ? [] : secretValue(word, end + index + whole.indexOf(word));
  });
}

/** A name for a secret, and where it stands. */
interface Mention {
  readonly name: string;
  readonly start: number;
  readonly end: number;
  readonly secrecy: Secrecy;
  /** What assigns a value to it, if anything does. */
  readonly separator?: string;
}

function mentionAt(text: string, index: number, tail: string): Mention | undefined {
  const before = text.slice(Math.max(index - 40, 0), index);
  const start = index - (/[\w.-]*$/.exec(before)?.[0].length ?? 0);
  const end = index + tail.replace(/\.+$/, "").length;
  const name = text.slice(start, end);
  const secrecy = /^identified$/i.test(name) ? "password" : secrecyOf(name);
  if (!secrecy) return undefined;
  const separator = text[start - 1] === "/" && name.includes(".") ? undefined : matchAt(ASSIGNS, text, end)?.[0];
  // Tests pass, and versions are pinned.
  const isVerb =
    /^(?:pass|pin)$/i.test(name) &&
    !/^=|^:$|["']/.test(separator ?? "") &&
    !matchAt(/(?::| is) \S+ *(?:$|\n)/y, text, end) &&
    !/\b(?:user(?:name)?|login|e-?mail):? \S+ $/i.test(before);
  return { name, start, end, secrecy: isVerb ? "possible" : secrecy, separator };
}

function valuesOf(text: string, { name, start, end, secrecy, separator }: Mention): Span[] {
  const after = end + (separator?.length ?? 0);
  const account = /cred|log.?in|sign.?in|auth/i.test(name) ? toldAccount(text, start, end) : undefined;
  if (account) return [account];
  if (/^(?:set-)?cookie$/i.test(name) && matchAt(COOKIE, text, after)) return cookiesAt(text, after);
  const isApiKey = /^key$/i.test(name) && /api $/i.test(text.slice(Math.max(start - 4, 0), start));
  if (secrecy === "possible" && !isApiKey) return codeAfter(text, name, end);
  const assigned = separator === undefined ? [] : assignedValue(text, after, secrecy, separator);
  if (assigned.length > 0) return assigned;
  const mayBeTold =
    secrecy === "password" || /^(?:secret|bearer)$/i.test(name) || matchAt(/ is \S+(?:$|\n)/y, text, end);
  const told = mayBeTold && !/[.-]|^identified$/i.test(name) ? toldPassword(text, start, end) : undefined;
  if (told) return [told];
  const opens = separator !== undefined && matchAt(/[\w.]{1,60}\(|[{[]\s*\\?["']/y, text, after);
  const isOpen = separator === undefined && (secrecy === "password" || /^[A-Z_]+$/.test(name));
  return opens || isOpen ? stringsAfter(text, end) : [];
}

/** The values that go with a name for a secret, where such names end, and where a value may start. */
function namedValues(text: string): { spans: Span[]; cues: number[]; suspects: Set<number> } {
  const spans: Span[] = [];
  const cues: number[] = [];
  const suspects = new Set<number>();
  for (const { 0: tail, index } of matchesOf(CUES, text)) {
    const last = spans.at(-1);
    const mention = last && index >= last.start && index < last.end ? undefined : mentionAt(text, index, tail);
    if (!mention) continue;
    const after = mention.end + (mention.separator?.length ?? 0);
    cues.push(mention.end);
    suspects.add(after + (matchAt(/(?: is)?[ "'`]{0,3}/y, text, after)?.[0].length ?? 0));
    for (const span of valuesOf(text, mention)) spans.push(span);
  }
  return { spans, cues, suspects };
}

/** A number after "PIN" or "2FA code", or the second string of `login("bob", "x")`. */
function codeAfter(text: string, name: string, end: number): Span[] {
  const pattern = /^(?:pin|[2m]fa)$/i.test(name)
    ? /((?: code| is|:)* )(\d{4,8})\b(?!\.\d)/y
    : /(["']?[:=]? ?[([]["'][^\n"']{1,80}["'], ?["'])([^\n"']{1,200})/y;
  const [, lead = "", value = ""] = /auth|log.?in|sign.?in|pin|fa/i.test(name)
    ? (matchAt(pattern, text, end) ?? [])
    : [];
  return secretValue(value, end + lead.length);
}

export function textSecrets(text: string, exposure: Exposure, strictly = false): Span[] {
  if (text.length < 5) return [];
  const { spans, cues, suspects } = namedValues(text);
  let next = 0;
  const exposureAt = (index: number): Exposure => {
    if (suspects.has(index)) return "suspect";
    if (/\b(?:branch|origin|tag|onto) \W?$/.test(text.slice(Math.max(index - 10, 0), index))) return "name";
    while ((cues[next] ?? index) < index - REACH) next++;
    const isNearCue = (cues[next] ?? Number.POSITIVE_INFINITY) < index + REACH / 2;
    return exposure === "name" && isNearCue ? "value" : exposure;
  };
  return [
    ...spans,
    ...credentialsIn(text),
    ...addressSecrets(text, strictly),
    ...unusualTokens(text, exposureAt, strictly),
  ];
}
