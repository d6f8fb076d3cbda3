import { sum } from "./sum.ts";

/**
 * Cohen's kappa, unweighted. `table[i][j]` counts the items that one rater put in category i and the other in j.
 * Null when chance alone would give full agreement.
 */
export function cohenKappa(table: readonly (readonly number[])[]): number | null {
  const rowTotal = (row: readonly number[]) => sum(row, (count) => count);
  const total = sum(table, rowTotal);
  const agreed = sum(table.entries(), ([i, row]) => row[i] ?? 0);
  const byChance = sum(table.entries(), ([i, row]) => rowTotal(row) * sum(table, (other) => other[i] ?? 0));
  return byChance === total * total ? null : (agreed * total - byChance) / (total * total - byChance);
}
