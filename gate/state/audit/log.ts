import { renameSync, statSync } from "node:fs";
import { attempt } from "../../core/attempt.ts";
import { appendLine } from "../files.ts";
import { expireRowsDaily } from "./expiry.ts";
import type { AuditRow } from "./row.ts";

export const ROTATE_BYTES = 32 << 20;

/** Appends the row, and sets a full log aside under a name of its own. */
export function appendRow(path: string, row: AuditRow, keepDays?: number): void {
  const size = appendLine(path, JSON.stringify(row));
  if (keepDays !== undefined) attempt(() => expireRowsDaily(path, keepDays));
  if (size < ROTATE_BYTES) return;
  // A hook that still holds the old file open writes into the renamed one, so no row is lost.
  const part = `${path.replace(/\.jsonl$/, "")}.${new Date().toISOString().replace(/[-:.]/g, "")}-${process.pid}.jsonl`;
  attempt(() => statSync(path).size >= ROTATE_BYTES && renameSync(path, part));
}
