/** Part `index` of `count`, counting from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

/** A 53-bit hash (cyrb53, public domain): quick, the same on every machine, and exact as a number. */
export function hash53(text: string): number {
  let low = 0xdeadbeef;
  let high = 0x41c6ce57;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    low = Math.imul(low ^ code, 2654435761);
    high = Math.imul(high ^ code, 1597334677);
  }
  low = Math.imul(low ^ (low >>> 16), 2246822507) ^ Math.imul(high ^ (high >>> 13), 3266489909);
  high = Math.imul(high ^ (high >>> 16), 2246822507) ^ Math.imul(low ^ (low >>> 13), 3266489909);
  return 2 ** 32 * (high & 0x1fffff) + (low >>> 0);
}

/** Whole sessions and whole pairs go to one shard, whatever their order in the input. */
export const isInShard = (session: string, shard?: Shard): boolean =>
  shard === undefined || hash53(session) % shard.count === shard.index - 1;
