import { renameSync, statSync } from "node:fs";
import type { AuditRow } from "./audit-row.ts";
import { appendLine, attempt } from "./files.ts";

export const ROTATE_BYTES = 32 << 20;

/** Appends the row, and sets a full log aside under a name of its own. No part is ever deleted. */
export function appendRow(path: string, row: AuditRow): void {
  if (appendLine(path, JSON.stringify(row)) < ROTATE_BYTES) return;
  // A hook that still holds the old file open writes into the renamed one, so no row is lost.
  const part = `${path.replace(/\.jsonl$/, "")}.${new Date().toISOString().replace(/[-:.]/g, "")}-${process.pid}.jsonl`;
  attempt(() => statSync(path).size >= ROTATE_BYTES && renameSync(path, part));
}
