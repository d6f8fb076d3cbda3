import type { Table } from "../../session/ledger.ts";
import type { LazyText } from "../storage.ts";

const STEP_CHARS = 256;

/** So that an offset in the text is one in its file. */
const asciiJson = (value: unknown) =>
  JSON.stringify(value).replace(/[\u0080-\uffff]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);

const headOf = (key: string) => `${asciiJson(key)}\t`;

/** A table kept as sorted lines of `"KEY"<tab>JSON`, so that a look-up reads a few lines however many there are. */
export class SortedTable implements Table {
  #text: LazyText;
  /** Undefined stands for a key that was deleted. */
  readonly #changes = new Map<string, unknown>();

  constructor(text: LazyText = "") {
    this.#text = text;
  }

  get(key: string): unknown {
    if (this.#changes.has(key)) return this.#changes.get(key);
    const head = headOf(key);
    const { start, end } = this.#find(head);
    return end > start ? JSON.parse(this.#text.slice(start + head.length, end)) : undefined;
  }

  set(key: string, value: unknown): void {
    this.#changes.set(key, value);
  }

  delete(key: string): void {
    this.#changes.set(key, undefined);
  }

  /** The lines, with all changes in their places. */
  text(): string {
    const changes = [...this.#changes].map(([key, value]) => ({ head: headOf(key), value }));
    const pieces: string[] = [];
    let copied = 0;
    for (const { head, value } of changes.sort((a, b) => (a.head < b.head ? -1 : 1))) {
      const { start, end } = this.#find(head);
      pieces.push(this.#text.slice(copied, start), value === undefined ? "" : `${head}${asciiJson(value)}\n`);
      copied = end;
    }
    const text = pieces.join("") + this.#text.slice(copied, this.#text.length);
    this.#text = text;
    this.#changes.clear();
    return text;
  }

  /** Where the key's line is, by binary search; if it has none, the empty span where it would go. */
  #find(head: string): { start: number; end: number } {
    let low = 0;
    let high = this.#text.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      const start = this.#lineStart(middle);
      const found = this.#text.slice(start, start + head.length);
      if (found === head) return { start, end: this.#lineEnd(middle) };
      if (found < head) low = this.#lineEnd(middle);
      else high = start;
    }
    return { start: low, end: low };
  }

  #lineStart(at: number): number {
    for (let to = at; to > 0; to -= STEP_CHARS) {
      const from = Math.max(to - STEP_CHARS, 0);
      const index = this.#text.slice(from, to).lastIndexOf("\n");
      if (index >= 0) return from + index + 1;
    }
    return 0;
  }

  #lineEnd(at: number): number {
    for (let from = at; from < this.#text.length; from += STEP_CHARS) {
      const index = this.#text.slice(from, from + STEP_CHARS).indexOf("\n");
      if (index >= 0) return from + index + 1;
    }
    return this.#text.length;
  }
}
