/** Each value with the number of times that it occurred, in any order. */
export type Histogram = readonly (readonly [value: number, count: number])[];

/** Type 7, as in R and numpy: linear between the two nearest ranks. NaN with no values. */
export function percentile(histogram: Histogram, q: number): number {
  const sorted = histogram.toSorted(([a], [b]) => a - b);
  const atRank = (rank: number) => {
    let seen = 0;
    for (const [value, count] of sorted) {
      seen += count;
      if (seen > rank) return value;
    }
    return Number.NaN;
  };
  const rank = (sorted.reduce((total, [, count]) => total + count, 0) - 1) * q;
  const below = atRank(Math.floor(rank));
  return below + (rank - Math.floor(rank)) * (atRank(Math.ceil(rank)) - below);
}
