import { readFile } from "../files.ts";
import type { Scope } from "../scope.ts";
import { isSecretName } from "../secrets.ts";
import { concat, decoded, EMPTY, FETCHED, filtered, HOLE, secretFrom, sizeOf, UNKNOWN, type Value } from "../value.ts";
import { expressionAt, type Literal, mask, splitArguments } from "./tokens.ts";

const HOME = /\b(?:Path\.home|homedir|Dir\.home)\b(?:\(\))?/g;
const ENVIRONMENT =
  /(?:\benviron(?:\.get)?|getenv|\bENV(?:\.fetch)?|\benv(?:\.get)?)(?:\s*[[({]\s*(?:§(\d+)§|(\w+))\s*[\]}]?|\.([A-Z]\w*))/g;
const WHOLE_ENVIRONMENT =
  /(?:os\.environ|process\.env|%ENV|\bENV\.(?:to_h|inspect|each))(?![.\w[]|\s*[[{])|environ\.(?:items|copy|values)\(|\.config\([^)]*\)\.parsed|dotenv_values\(\)|env\.toObject\(/;
/** Uses of a value that tell something about it and do not show it. */
const ONLY_ABOUT =
  /\b(?:len|nchar|nzchar|length|bool|empty|isset|type|Boolean|Object\.keys|sha\d+|md5|createHash)\(|\.(?:length|size|keys|nil\?|empty\?|present\?|startswith|startsWith|endswith|endsWith|test|includes|key\?|status\w*)|!!|[=!]=|\bis (?:not )?None|§ (?:not )?in |(?<!\bfor [\w, ]{1,20}) in os\.environ(?![.[])|§ if |\? ?§|\[:[1-8]\]/;
/** A client that was handed a credential does not give it back. */
const AUTHENTICATES =
  /^\s*(?:await |new )*(?:[\w$]+\.)*(?:(?!Path|Buffer|String|URL|Form)[A-Z]\w+|connect|client|resource|create_engine|create(?!Read)[A-Z]\w+|login)\(|^\s*(?![\w.]*(?:[dD]ict|str|repr|dumps?|format|encode|space)\()[\w.]+\([^()]*\b(?:token|api_key|password|auth)=/;
const READS =
  /\b(?:open|readFile(?:Sync)?|read_text|read_bytes|createReadStream|readTextFile(?:Sync)?|file_get_contents|dotenv_values|parse_ini_file|upload_file|read_csv|(?:File|IO)\.read\w*|Bun\.file)\(/;
/** An attribute or a getter whose name leaves no doubt. */
const NAMES_SECRET =
  /\.(?:secret_?key\w*|\w{0,30}_(?:private_key|secret)\b|get_frozen_credentials|client_?secret|get_password\(|(?:get|read|access)_secret(?:_value|_version)?\(|credentials\.(?:config|dig|\w*(?:key|secret|password)))/i;
const ARGUMENTS = /^\s*(?:sys\.argv|process\.argv|@?ARGV)\b/;
const TEMPORARY = /mkdtemp|mkstemp|Temporary(?:Dir|File)|tmpdir|gettempdir|tmp_path/i;
/** Names that only join or wrap a path or a command. */
const PLUMBING =
  /^(?:os|process|Deno|Bun|Sys|path|pathlib|Path|File|Dir|fs|join|joinpath|c|readdir|resolve|expanduser|expand_path|abspath|realpath|str|String|require|glob|rglob|iterdir|listdir|readdirSync|sorted|list|Buffer|from|toString|decode|base64|b64decode|atob|bytes|fromhex|new|URL|URI|await|shlex|split)$/;

/** The variables of one piece of code, and what its expressions come to. */
export class Evaluator {
  readonly variables = new Map<string, Value>();
  /** Variables that take several values in turn. */
  readonly #loops = new Map<string, readonly Value[]>();

  constructor(
    readonly strings: readonly Literal[],
    readonly scope: Scope,
    readonly stdin: Value | undefined,
  ) {}

  /** Binds a loop's variable: to each item of a literal list, each of the script's arguments, or whatever the expression is. */
  loop(name: string, expression: string): void {
    const list = /^\s*[[(](.*)[\])]\s*$/s.exec(expression)?.[1];
    const items = ARGUMENTS.test(expression)
      ? this.scope.lookup("@")
      : list === undefined
        ? []
        : splitArguments(list)
            .slice(0, 20)
            .map((item) => this.value(item));
    this.#loops.set(name, items);
    this.variables.set(name, items[0] ?? this.value(expression));
  }

  assign(name: string, expression: string): void {
    this.#loops.delete(name);
    this.variables.set(name, this.value(expression));
  }

  /** Runs `follow` for each value of a loop's variable that `code` uses, or once. */
  eachPass(code: string, follow: () => void): void {
    const used = code.match(/[\w$]+/g)?.find((name) => (this.#loops.get(name)?.length ?? 0) > 1);
    for (const item of (used && this.#loops.get(used)) || [undefined]) {
      if (used && item) this.variables.set(used, item);
      follow();
    }
  }

  /** `separator` joins the parts: a slash for a path, a space for a command's words. */
  value(expression: string, separator = "/"): Value {
    this.scope.trace.spend(50 + 4 * expression.length);
    const value = this.#carried(expression, separator);
    return (value.secret || value.files) &&
      ((ONLY_ABOUT.test(expression) && !/^\s*Object\.entries\((?!.*\.(?:map|length))/.test(expression)) ||
        (AUTHENTICATES.test(expression) && !/\)\.(?:(?:get_)?secret|get_frozen)/.test(expression)))
      ? UNKNOWN
      : value;
  }

  #carried(expression: string, separator: string): Value {
    if (TEMPORARY.test(expression)) return { text: `/tmp/${HOLE}` };
    const argument = /^\s*(?:(sys\.argv)|(process\.argv)|ARGV)\[(\d)\]\s*$/.exec(expression);
    if (argument)
      return this.scope.lookup("@")[Number(argument[3]) - (argument[1] ? 1 : argument[2] ? 2 : 0)] ?? UNKNOWN;
    if (/\bstdin\b|\bSTDIN\b/.test(expression) && this.stdin) return filtered(this.stdin);
    if (WHOLE_ENVIRONMENT.test(expression) && !/\benv\s*[:=]/.test(expression)) return secretFrom("the environment");
    if (/(?<!\.)\bfetch\(|\b(?:urlopen|URI\.open|(?:requests|httpx|axios)\.\w+)\(/.test(expression)) return FETCHED;
    if (
      NAMES_SECRET.test(expression) ||
      (/^\s*config\(/.test(expression) && /secret|password/.test(this.#parts(expression, "").text))
    )
      return secretFrom("the application's settings");
    const read = READS.exec(expression);
    if (!read) return this.#parts(expression, separator);
    const inside = expressionAt(expression, read.index + read[0].length, ",");
    const path = this.#parts(
      read[0].startsWith("read_") && !inside.includes("§") ? expression.slice(0, read.index) : inside,
      "/",
    );
    return this.#picksHarmlessField(expression) ? UNKNOWN : filtered(readFile(this.scope, path.text));
  }

  #parts(expression: string, separator: string): Value {
    const encoding = /b64decode|atob|decode64/.test(expression)
      ? "base64"
      : expression.includes("fromhex")
        ? "hex"
        : undefined;
    const code = expression
      .replace(HOME, "¤HOME")
      .replace(ENVIRONMENT, (_, index, bare, dotted) => `¤${this.strings[Number(index)]?.text ?? bare ?? dotted}`)
      .replace(/(?:require|import)\(§\d+§\)|\b\w+\s*[=:](?![=:])/g, "");
    const parts: Value[] = [];
    for (const [, index, environment, name = "", calls] of code.matchAll(/§(\d+)§|¤(\w+)|([A-Za-z_$][\w$]*)([.(])?/g)) {
      const literal = index === undefined ? undefined : this.strings[Number(index)];
      const last = parts.at(-1);
      if (last && (literal?.text === "hex" || literal?.text === "base64"))
        parts[parts.length - 1] = { text: decoded(last.text, literal.text) ?? HOLE };
      else if (literal)
        parts.push(encoding ? { text: decoded(literal.text, encoding) ?? HOLE } : this.#literal(literal));
      else if (environment) parts.push(this.scope.lookup(environment)[0] ?? UNKNOWN);
      else if (!PLUMBING.test(name) || (!calls && this.variables.has(name)))
        parts.push(this.variables.get(name) ?? UNKNOWN);
    }
    this.scope.trace.spend(sizeOf(parts));
    const glue = code.includes("+") && separator === "/" ? "" : separator;
    const value = parts.reduce((all, part) => (all === EMPTY ? part : concat(all, part, glue)), EMPTY);
    if (value.secret && this.#picksHarmlessField(code)) return UNKNOWN;
    return /iterdir|listdir|readdir/.test(code) ? concat(value, { text: "/*" }) : value;
  }

  /** One harmless field of a file of credentials is no credential. */
  #picksHarmlessField(code: string): boolean {
    const field = /(?:\[§(\d+)§\]|\.get\(§(\d+)§\)?)\s*\)?\s*$/.exec(code);
    const key = field && this.strings[Number(field[1] ?? field[2])]?.text;
    return !!key && !isSecretName(key.replace(/([a-z])([A-Z])/g, "$1_$2")) && !/auth|access|refresh|data/i.test(key);
  }

  #literal({ text, interpolates }: Literal): Value {
    if (!interpolates) return { text };
    return text.split(/[$#]?\{([^{}]*)\}/).reduce((all: Value, piece, index) => {
      if (index % 2 === 0) return concat(all, { text: piece });
      const { code, strings } = mask(piece);
      const inner = new Evaluator(strings, this.scope, this.stdin);
      for (const name of code.match(/[\w$]+/g) ?? []) inner.variables.set(name, this.variables.get(name) ?? UNKNOWN);
      return concat(
        all,
        this.scope.trace.nested(() => inner.value(code)),
      );
    }, EMPTY);
  }
}
