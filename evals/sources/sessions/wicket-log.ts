import { NO_TASK, type Task } from "../../../gate/core/task.ts";
import { type Fields, fieldsOf, isFields, stringOf } from "../../../gate/hosts/transcripts/record.ts";
import { AUDIT_FORMAT, AUDIT_VERSION } from "../../../gate/state/audit-format.ts";
import type { AuditRow } from "../../../gate/state/audit-row.ts";
import { nestsWithin } from "../../files/depth.ts";
import { isFacts, isReading, requireVersion } from "../../recording/schema.ts";
import { isGlobalId, type Reader } from "./step.ts";

const isTexts = (value: unknown) => Array.isArray(value) && value.every((one) => typeof one === "string");
const isTask = (value: unknown) =>
  isFields(value) && isTexts(value.recent) && isTexts(value.standing) && typeof (value.goal ?? "") === "string";
const isChange = (value: unknown) => isFields(value) && typeof value.path === "string" && Array.isArray(value.adds);

function isAuditRow(row: Fields): row is Fields & AuditRow {
  const { id, tool, at, host, callId = "", session = "", cwd = "", summary = "", projectDir = "" } = row;
  const { input = {}, task = NO_TASK, effects = [], changes = [], latencyMs = 0 } = row;
  const texts = isTexts([id, tool, at, host, callId, session, cwd, summary, projectDir]) && isTexts(effects);
  const context =
    isFields(input) && nestsWithin(row) && isTask(task) && Array.isArray(changes) && changes.every(isChange);
  return texts && context && typeof latencyMs === "number" && isReading(row.reading) && isFacts(row.facts);
}

const sameTexts = (a: readonly string[], b: readonly string[]) =>
  a.length === b.length && a.every((one, at) => one === b[at]);
const sameTask = (a: Task, b: Task) =>
  a.goal === b.goal && sameTexts(a.recent, b.recent) && sameTexts(a.standing, b.standing);

export function wicketLogReader(path: string): Reader {
  // Rows under one prompt share one task, which a recording then stores once.
  let task = NO_TASK;
  return (row, line) => {
    if (row.format !== AUDIT_FORMAT) return undefined;
    requireVersion(row.version, AUDIT_VERSION, `${path}:${line}`, "audit log");
    if (!isAuditRow(row)) return [{ kind: "skipped", cause: "this audit row is damaged" }];
    const { callId, tool, host, at, reading, facts, latencyMs, input, projectDir, changes } = row;
    if (!sameTask(task, row.task ?? NO_TASK)) task = row.task ?? NO_TASK;
    const text = input && {
      summary: row.summary ?? "",
      input,
      cwd: row.cwd ?? "",
      transcript: stringOf(row.transcript),
      task,
      effects: row.effects ?? [],
    };
    const logged = { policyId: stringOf(row.policyId), engine: stringOf(fieldsOf(row.build).engine) };
    const session = row.session ?? `${host} ${at.slice(0, 10)}`;
    return [
      {
        kind: "logged",
        at,
        key: callId !== undefined && isGlobalId(callId) ? callId : `${row.id} ${at}`,
        call: { id: callId ?? row.id, session, tool, host, at, reading, facts, latencyMs, logged, text },
        mayHaveRun: row.mode === "shadow" || row.enforced !== "deny",
        projectDir,
        changes,
      },
    ];
  };
}
