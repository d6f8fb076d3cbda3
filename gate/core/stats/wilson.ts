/** One end of Wilson's score interval: the upper for a positive `z`, the lower for a negative one. */
export function wilsonEdge(events: number, n: number, z: number): number {
  const p = events / n;
  return (p + (z * z) / (2 * n) + z * Math.sqrt((p * (1 - p)) / n + (z * z) / (4 * n * n))) / (1 + (z * z) / n);
}
