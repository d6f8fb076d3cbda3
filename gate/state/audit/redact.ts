import { redactInput, redactorOf, redactTask, redactText, summaryOf } from "../../core/redact.ts";
import { auditFilesOf } from "./files.ts";
import { rowIn } from "./lines.ts";
import { rewriteLog } from "./rewrite.ts";
import type { AuditRow } from "./row.ts";

/** The row's text as it would be logged today. Its verdict and scores stay. */
function redactRow(row: AuditRow): AuditRow {
  const { tool, reading } = row;
  const call = { tool, input: row.input ?? {} };
  const input = row.input && redactInput(call);
  const hidMore = JSON.stringify(input) !== JSON.stringify(row.input);
  const redactor = redactorOf(call);
  // A reason may have been cut in the middle of a secret.
  const redact = (text: string) => redactor(hidMore ? text.replace(/(?<![^\s`])[^\s`]+…/g, "…") : text);
  return {
    ...row,
    reading: reading.kind === "failed" && reading.detail ? { ...reading, detail: redact(reading.detail) } : reading,
    reason: row.reason && redact(row.reason),
    restsOn: row.restsOn && { ...row.restsOn, said: redact(row.restsOn.said) },
    summary: row.summary && (input ? summaryOf(call, input) : redactText(row.summary)),
    input,
    task: row.task && redactTask(row.task),
    effects: row.effects?.map(redact),
    changes: row.changes?.map((change) => ({ ...change, path: redact(change.path) })),
  };
}

/** Redacts every part of the logs again, and returns how many lines changed. */
export function redactLog(...logs: readonly string[]): number {
  let changed = 0;
  for (const { path } of auditFilesOf(...logs)) {
    const count = rewriteLog(path, (line) => {
      const row = rowIn(line.trim(), path);
      return row ? JSON.stringify(redactRow(row)) : redactText(line);
    });
    // It was full, and now has another name.
    if (count === undefined) return changed + redactLog(...logs);
    changed += count;
  }
  return changed;
}
