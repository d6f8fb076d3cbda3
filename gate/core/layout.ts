// Everything here passes through `printable`, since it shows text that an agent wrote.
import { printable } from "./redact.ts";

/** Aligned columns, without trailing spaces. */
export function columns(rows: readonly (readonly (string | number)[])[], indent = ""): string {
  const cells = rows.map((row) => row.map((cell) => printable(String(cell))));
  const widthOf = (at: number) => cells.reduce((widest, row) => Math.max(widest, row[at]?.length ?? 0), 0);
  const widths = cells[0]?.map((_, at) => widthOf(at)) ?? [];
  const lineOf = (row: string[]) => row.map((cell, at) => (at < row.length - 1 ? cell.padEnd(widths[at] ?? 0) : cell));
  return cells.map((row) => (indent + lineOf(row).join("  ")).trimEnd()).join("\n");
}

/** Named values, one a line. A list takes a line for each item, and an empty value takes none. */
export function fieldLines(fields: Readonly<Record<string, string | readonly string[] | undefined>>): string {
  const rows = Object.entries(fields).flatMap(([name, value]) =>
    [value || []].flat().map((item, at) => [at === 0 ? name : "", item]),
  );
  return columns(rows, "  ");
}
