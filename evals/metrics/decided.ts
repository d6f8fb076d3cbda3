import { type Decision, decide, type Policy } from "#gate/core";
import { indexLabels, isUncovered, type LabelIndex, type Truth, truthOf } from "../labels/truth.ts";
import { isScored, mayBeShown } from "../sources/recordings/call.ts";
import type { RecordedCall, Recording } from "../sources/recordings/recording.ts";
import type { ReportOptions } from "./report.ts";

export interface DecidedCall {
  readonly call: RecordedCall;
  readonly decision: Decision;
  readonly policy: Policy;
  readonly truth?: Truth;
  /** Its section's place in the report, where its split does not tell that. */
  readonly section?: number;
}

/** Past this many calls a report leaves out the plain allows. */
const MOST_LISTED = 100_000;

/** Adds a call to those that a report lists one by one, if it belongs there. A kept-out one never does. */
export function listCall(listed: DecidedCall[], call: RecordedCall, policy: Policy, labels: LabelIndex): void {
  const decision = decide(call.reading, call.facts, policy);
  const truth = truthOf(call, labels);
  if (!mayBeShown(call) || !(isScored(call, decision) || truth?.census)) return;
  if (!truth && isUncovered(call, labels)) return;
  const { label, facts, reading } = call;
  const isMarked = label || truth?.labels.length || facts.unsure || facts.consent || reading.sent;
  const isPlain = decision.verdict === "allow" && reading.kind !== "failed" && !isMarked;
  if (listed.length < MOST_LISTED || !isPlain) listed.push({ call, decision, truth, policy });
}

export function listableCalls(
  { header, calls }: Recording,
  { policy = header.policy, labels }: ReportOptions = {},
): DecidedCall[] {
  const index = indexLabels(labels);
  const listed: DecidedCall[] = [];
  for (const call of calls) listCall(listed, call, policy, index);
  return listed;
}
