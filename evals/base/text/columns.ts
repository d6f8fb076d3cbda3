import CliTable from "cli-table3";
import { printable } from "#gate/core";

const BORDERS = ["top", "bottom", "left", "right", "mid"].flatMap((edge) =>
  ["", "-mid", "-left", "-right"].map((joint) => [edge + joint, ""]),
);
const CHARS = { ...Object.fromEntries(BORDERS), middle: "  " };

/** Columns without borders. */
export function renderColumns(rows: readonly (readonly string[])[]): string {
  const table = new CliTable({ chars: CHARS, style: { border: [], head: [], "padding-left": 0, "padding-right": 0 } });
  table.push(...rows.map((row) => row.map(printable)));
  return table.toString().replace(/ +$/gm, "");
}
