import type { Table } from "../session/ledger.ts";

/** A table kept as sorted lines of `"KEY"<tab>JSON`, so that a look-up parses one line however many there are. */
export class SortedTable implements Table {
  #text: string;
  /** Undefined stands for a key that was deleted. */
  readonly #changes = new Map<string, unknown>();

  constructor(text = "") {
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
      pieces.push(this.#text.slice(copied, start), value === undefined ? "" : `${head}${JSON.stringify(value)}\n`);
      copied = end;
    }
    this.#text = pieces.join("") + this.#text.slice(copied);
    this.#changes.clear();
    return this.#text;
  }

  /** Where the key's line is, by binary search; if it has none, the empty span where it would go. */
  #find(head: string): { start: number; end: number } {
    const text = this.#text;
    let [low, high] = [0, text.length];
    while (low < high) {
      const start = text.lastIndexOf("\n", ((low + high) >> 1) - 1) + 1;
      const end = text.indexOf("\n", start) + 1 || text.length;
      const found = text.slice(start, start + head.length);
      if (found === head) return { start, end };
      if (found < head) low = end;
      else high = start;
    }
    return { start: low, end: low };
  }
}

const headOf = (key: string) => `${JSON.stringify(key)}\t`;
