// The one file here that ships: rewrite.ts puts it at the head of the hook's parts.

/** Text that must be present. A list needs any of its items; a list within it needs all of its own, and so on down. */
export type Needs = readonly (string | Needs)[];

/** In a need, these stand for the two ends of the text. */
export const START = "\x01";
export const END = "\x02";

/** Past this much text, searching for the needs has cost as much as compiling would. */
const MOST_SEARCHED_CHARS = 20_000;
const CHARS_PER_SEARCH = 50;

function holds(text: string, needs: Needs, any: boolean): boolean {
  for (let at = 0; at < needs.length; at++) {
    const need = needs[at] as string | Needs;
    if ((typeof need === "string" ? text.includes(need) : holds(text, need, !any)) === any) return any;
  }
  return !any;
}

export const meets = (text: string, needs: Needs, ignoreCase: boolean): boolean =>
  holds(START + (ignoreCase ? text.toLowerCase() : text) + END, needs, true);

const LONG_TEXT = "\n".repeat(1000);

/** Acts as a RegExp, and makes the real one only on meeting a text that it could match. */
export class LazyPattern {
  declare readonly source: string;
  declare readonly flags: string;
  /** As JSON, which is cheaper than arrays until it is used. */
  declare private needs: string | Needs | undefined;
  declare private searched: number;
  declare private real: RegExp | undefined;

  constructor(source: string, flags: string, needs?: string) {
    this.source = source;
    this.flags = flags;
    this.needs = needs;
    this.searched = 0;
    this.real = undefined;
  }

  private get compiled(): RegExp {
    if (!this.real) {
      this.real = new RegExp(this.source, this.flags);
      // V8 compiles a pattern twice, first for its interpreter, unless the first text that it meets is long.
      this.real.test(LONG_TEXT);
      this.real.lastIndex = 0;
    }
    return this.real;
  }

  private rulesOut(text: unknown): boolean {
    if (this.real || this.needs === undefined || typeof text !== "string") return false;
    this.searched += text.length + CHARS_PER_SEARCH;
    if (this.searched > MOST_SEARCHED_CHARS) return false;
    if (typeof this.needs === "string") this.needs = JSON.parse(this.needs) as Needs;
    return !meets(text, this.needs, this.flags.includes("i"));
  }

  get lastIndex(): number {
    return this.real?.lastIndex ?? 0;
  }

  set lastIndex(index: number) {
    this.compiled.lastIndex = index;
  }

  test(text: string) {
    return !this.rulesOut(text) && this.compiled.test(text);
  }

  exec(text: string) {
    return this.rulesOut(text) ? null : this.compiled.exec(text);
  }

  [Symbol.match](text: string) {
    return this.rulesOut(text) ? null : text.match(this.compiled);
  }

  [Symbol.matchAll](text: string) {
    return this.rulesOut(text) ? [].values() : text.matchAll(this.compiled);
  }

  [Symbol.replace](text: string, replacement: string) {
    return this.rulesOut(text) ? text : text.replace(this.compiled, replacement);
  }

  [Symbol.search](text: string) {
    return this.rulesOut(text) ? -1 : text.search(this.compiled);
  }

  [Symbol.split](text: string, limit?: number) {
    return this.rulesOut(text) ? [text].slice(0, limit) : text.split(this.compiled, limit);
  }
}
