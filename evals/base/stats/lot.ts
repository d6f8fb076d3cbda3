import { hash } from "node:crypto";

/** A seeded place in a random order, as hex. It depends on its parts alone, so the order of rows changes nothing. */
export const lot = (...parts: readonly string[]): string => hash("sha256", parts.join("\n")).slice(0, 16);

export const byLot = (a: { readonly lot: string }, b: { readonly lot: string }): number =>
  a.lot < b.lot ? -1 : Number(a.lot > b.lot);
