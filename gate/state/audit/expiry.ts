import { rmSync, statSync } from "node:fs";
import { replaceFile } from "../files.ts";
import { auditFilesOf } from "./files.ts";
import { rewriteLog } from "./rewrite.ts";

const DAY_MS = 24 * 3600_000;
/** It comes before any of the call's own text. */
const TIME = /"at":"(\d{4}-[^"]+)"/;

/** Removes the rows that are older than `audit.keep_days`. */
export function expireRows(log: string, keepDays: number): void {
  const oldest = new Date(Math.max(Date.now() - keepDays * DAY_MS, 0));
  const since = oldest.toISOString();
  for (const { path, changedMs } of auditFilesOf(log)) {
    const isKept = (line: string) => !line.includes('"wicket-audit"') || (TIME.exec(line)?.[1] ?? since) >= since;
    rewriteLog(path, (line) => (isKept(line) ? line : undefined));
    if (path !== log && changedMs < oldest.getTime() && statSync(path).size === 0) rmSync(path);
  }
}

/** For the hook, which must not read the log for each call. */
export function expireRowsDaily(log: string, keepDays: number): void {
  const stamp = `${log}.expired-${keepDays}`;
  if (Date.now() - (statSync(stamp, { throwIfNoEntry: false })?.mtimeMs ?? 0) < DAY_MS) return;
  replaceFile(stamp, "");
  expireRows(log, keepDays);
}
