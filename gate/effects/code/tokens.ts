/** Source with its comments gone and each string literal replaced by `§index§`, so that text cannot pass for code. */
export interface Masked {
  readonly code: string;
  readonly strings: readonly Literal[];
}

export interface Literal {
  readonly text: string;
  /** It may hold `{expression}` parts. */
  readonly interpolates: boolean;
  readonly backticks: boolean;
}

const TOKEN =
  /(?:\b([fFrRbB]{1,2}))?(?<!\\)(?:"""([\s\S]*?)"""|'''([\s\S]*?)'''|"((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'|`((?:[^`\\]|\\.)*)`)|(?<=^|\s)(?:#|\/\/ ).*|^[ \t]{0,80}\/\/.*|(?<=^|\s)\/\*[^*]*(?:\*(?!\/)[^*]*)*/gm;

export function mask(source: string): Masked {
  const strings: Literal[] = [];
  const code = source
    .replaceAll("§", "")
    // Ruby's `each(&:purge)` calls that method.
    .replace(/\(&:(\w+!?)\)/g, "().$1()")
    .replace(TOKEN, (_, prefix = "", long, longSingle, double, single, backticks) => {
      const raw: string | undefined = long ?? longSingle ?? double ?? single ?? backticks;
      if (raw === undefined) return "";
      const text = /r/i.test(prefix) ? raw : raw.replace(/\\(["'\\n])/g, (_all, char) => (char === "n" ? "\n" : char));
      const interpolates =
        /f/i.test(prefix) || backticks !== undefined || (double !== undefined && /#\{|\$ENV\{/.test(text));
      return `§${strings.push({ text, interpolates, backticks: backticks !== undefined }) - 1}§`;
    });
  // Padding must not push a call's arguments past `LONGEST_EXPRESSION`.
  return { code: code.replace(/\s{40,}/g, (gap) => (gap.includes("\n") ? "\n" : " ")), strings };
}

const LONGEST_EXPRESSION = 2000;

/** The code from `start` up to the bracket that closes around it, or up to one of `stops` outside any bracket. */
export function expressionAt(code: string, start: number, stops = ""): string {
  let depth = 0;
  let end = start;
  for (const limit = Math.min(code.length, start + LONGEST_EXPRESSION); end < limit; end++) {
    const char = code.charAt(end);
    if (char === "(" || char === "[" || char === "{") depth++;
    else if (char === ")" || char === "]" || char === "}") depth--;
    if (depth < 0 || (depth === 0 && stops.includes(char))) break;
  }
  return code.slice(start, end);
}

export function splitArguments(list: string): string[] {
  const found: string[] = [];
  for (let at = 0; at < list.length; at += (found.at(-1)?.length ?? 0) + 1) found.push(expressionAt(list, at, ","));
  return found;
}

/** The dotted name that ends just before `end`, with `()` for each inner call, and where it starts. */
export function calleeBefore(code: string, end: number): { name: string; start: number } {
  let name = "";
  let depth = 0;
  let start = end;
  for (; start > 0 && end - start < 400; start--) {
    const char = code.charAt(start - 1);
    if (char === ")" && depth++ === 0) name = `()${name}`;
    else if (char === "(" && depth > 0) depth--;
    else if (depth === 0 && !/[\w.:$!]/.test(char)) break;
    else if (depth === 0) name = char + name;
  }
  return { name, start };
}
