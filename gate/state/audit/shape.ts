// Checked by hand, because these run once for each of up to millions of lines that Wicket wrote itself.

import { fieldsOf, isFields } from "../../core/fields.ts";
import type { Facts, Reading } from "../../core/reading.ts";
import { VERDICTS } from "../../core/verdict.ts";
import type { AuditRow } from "./row.ts";

export const isVerdict = (value: unknown) => VERDICTS.some((verdict) => verdict === value);

const isText = (value: unknown) => typeof value === "string";
const isTextOrAbsent = (value: unknown) => value === undefined || typeof value === "string";
const isTexts = (value: unknown) => Array.isArray(value) && value.every(isText);

export function isScores(value: unknown): boolean {
  if (!isFields(value)) return false;
  for (const question in value) {
    const score = value[question];
    if (!(typeof score === "number" && score >= 0 && score <= 1)) return false;
  }
  return true;
}

export function isReading(value: unknown): value is Reading {
  const { kind, provider, model, scores, cause, detail, fallback, verdict } = fieldsOf(value);
  if (!isText(provider) || !isTextOrAbsent(model)) return false;
  if (kind === "failed")
    return isText(cause) && isTextOrAbsent(detail) && (fallback === undefined || isScores(fallback));
  return kind === "scored" ? isScores(scores) : kind === "verdict" && isVerdict(verdict);
}

export function isFacts(value: unknown): value is Facts {
  const facts = fieldsOf(value);
  const { guesses = [] } = facts;
  for (const name in facts) if (name !== "rule" && name !== "guesses" && typeof facts[name] === "object") return false;
  if (!Array.isArray(guesses) || !guesses.every(isText)) return false;
  if (![facts.floor, facts.entry, facts.permissionMode].every(isTextOrAbsent)) return false;
  const { action, id } = fieldsOf(facts.rule);
  return typeof facts.gated === "boolean" && (facts.rule === undefined || (isVerdict(action) && isText(id)));
}

function isTask(value: unknown): boolean {
  const { recent, standing, goal } = fieldsOf(value);
  return isTexts(recent) && isTexts(standing) && isTextOrAbsent(goal);
}

/** Whether every reader of the log can rely on the row's fields. */
export function isAuditRow(value: unknown): value is AuditRow {
  const row = fieldsOf(value);
  const { version, engine } = fieldsOf(row.build);
  const { basis, said } = fieldsOf(row.restsOn);
  return (
    [row.id, row.at, row.tool, row.host, row.source, row.cause, row.mode, row.policyId, version, engine].every(
      isText,
    ) &&
    [row.callId, row.session, row.agent, row.cwd, row.projectDir, row.summary, row.reason].every(isTextOrAbsent) &&
    isVerdict(row.verdict) &&
    typeof row.latencyMs === "number" &&
    isReading(row.reading) &&
    isFacts(row.facts) &&
    (row.input === undefined || isFields(row.input)) &&
    (row.task === undefined || isTask(row.task)) &&
    (row.restsOn === undefined || [basis, said].every(isText)) &&
    (row.effects === undefined || isTexts(row.effects))
  );
}
