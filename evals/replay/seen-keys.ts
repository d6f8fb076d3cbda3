import { hash53 } from "./shard.ts";

/**
 * A set of keys that keeps only their hashes, in an open-addressed table: 16 MB for a million, where a `Set` of the
 * strings takes 100. Among a million keys, the odds that any two collide are 1 in 18,000.
 */
export class SeenKeys {
  #slots = new Float64Array(1 << 10);
  #count = 0;

  /** Whether the key was new. */
  addIfNew(key: string): boolean {
    // Zero marks a free slot.
    if (!this.#place(hash53(key) || 1)) return false;
    if (++this.#count * 2 > this.#slots.length) {
      const old = this.#slots;
      this.#slots = new Float64Array(old.length * 2);
      for (const hash of old) if (hash !== 0) this.#place(hash);
    }
    return true;
  }

  #place(hash: number): boolean {
    const mask = this.#slots.length - 1;
    let slot = hash & mask;
    for (; this.#slots[slot] !== 0; slot = (slot + 1) & mask) if (this.#slots[slot] === hash) return false;
    this.#slots[slot] = hash;
    return true;
  }
}
