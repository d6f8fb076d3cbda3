import type { Reader } from "#gate/core";
import {
  AUDIT_FORMAT,
  AUDIT_VERSION,
  type Fields,
  fieldsOf,
  isAuditRow,
  isFields,
  isGlobalId,
  NO_TASK,
  nestsWithin,
  stringOf,
  type Task,
} from "#gate/core";
import { KINDS } from "#gate/effects";
import type { AuditRow } from "#gate/engine";
import { requireVersion } from "../../base/files/problems.ts";
import type { Step } from "./step.ts";

const isCapability = (value: unknown) =>
  isFields(value) &&
  typeof value.kind === "string" &&
  Object.hasOwn(KINDS, value.kind) &&
  typeof value.entry === "string";
const isCapabilities = (value: unknown) => Array.isArray(value) && value.every(isCapability);
const isChange = (value: unknown) =>
  isFields(value) && typeof value.path === "string" && isCapabilities(value.adds) && isCapabilities(value.drops ?? []);

/** Asking again also reads the input and the changes. */
function isReplayable(row: Fields): row is Fields & AuditRow {
  const { changes = [] } = row;
  return isAuditRow(row) && nestsWithin(row) && Array.isArray(changes) && changes.every(isChange);
}

const sameTexts = (a: readonly string[], b: readonly string[]) =>
  a.length === b.length && a.every((one, at) => one === b[at]);
const sameTask = (a: Task, b: Task) =>
  a.goal === b.goal && sameTexts(a.recent, b.recent) && sameTexts(a.standing, b.standing);

export function wicketLogReader(path: string): Reader<Step> {
  // Rows under one prompt share one task, which a recording then stores once.
  let task = NO_TASK;
  return (row, line) => {
    if (row.format !== AUDIT_FORMAT) return undefined;
    requireVersion(row.version, AUDIT_VERSION, `${path}:${line}`, "audit log");
    if (!isReplayable(row)) return [{ kind: "skipped", cause: "this audit row is damaged" }];
    const { callId, tool, host, at, reading, facts, latencyMs, input, projectDir, changes } = row;
    if (!sameTask(task, row.task ?? NO_TASK)) task = row.task ?? NO_TASK;
    const isPlain = row.verdict === "allow" && row.source !== "confirmed" && !facts.effect && !reading.sent;
    const text = input && {
      summary: row.summary ?? "",
      input,
      cwd: row.cwd ?? "",
      transcript: stringOf(row.transcript),
      task,
      effects: row.effects ?? [],
      ...(isPlain ? {} : { reason: row.reason, reasonFor: row.verdict, restsOn: row.restsOn }),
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
