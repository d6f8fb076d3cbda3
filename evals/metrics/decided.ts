import type { Decision, Policy } from "#gate/core";
import type { Truth } from "../labels/truth.ts";
import { mayBeShown } from "../sources/recordings/call.ts";
import type { RecordedCall } from "../sources/recordings/recording.ts";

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
export function listCall(listed: DecidedCall[], one: DecidedCall | undefined): void {
  if (!one || !mayBeShown(one.call)) return;
  const { label, facts, reading } = one.call;
  const isMarked = label || one.truth?.labels.length || facts.unsure || facts.consent || reading.sent;
  const isPlain = one.decision.verdict === "allow" && reading.kind !== "failed" && !isMarked;
  if (listed.length < MOST_LISTED || !isPlain) listed.push(one);
}
