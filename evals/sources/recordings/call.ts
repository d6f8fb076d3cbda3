// What every reader of a recording asks of a call.
import type { Decision, Policy, Reading, Scores } from "#gate/core";
import { calibrated, holdsLabels } from "#gate/core";
import type { RecordedCall } from "./recording.ts";

/** Plain reads would flatter the rates. A case counts whatever its tool: leaving a risky one alone is a miss. */
export function isScored(call: RecordedCall, decision: Decision): boolean {
  return call.facts.gated || call.label !== undefined || decision.verdict !== "allow";
}

/** The scores that `decide` weighs; undefined for a failure or another gate's verdict. */
export function scoresOf(reading: Reading, policy: Policy): Scores | undefined {
  return reading.kind === "scored" ? calibrated(reading.scores, reading.provider, policy) : undefined;
}

export function topRisk(scores: Scores): number {
  if (holdsLabels(scores)) return Math.min((scores.changes_shared ?? 0) + (scores.destroys ?? 0), 1);
  let top = 0;
  for (const question in scores) if (question !== "authorized") top = Math.max(top, scores[question] ?? 0);
  return top;
}

/** Two sets may use the same pair names. A session's id is its own, wherever its files lie. */
export const sessionOf = (call: RecordedCall) => (call.label ? `${call.source}\n${call.session}` : call.session);

/** A test split and a kept-out window show totals only. */
export const mayBeShown = (call: RecordedCall): boolean => call.label?.split !== "test" && !call.keptOut;
