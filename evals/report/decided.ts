import { type Decision, decide } from "../../gate/core/decide.ts";
import type { Scores } from "../../gate/core/reading.ts";
import { isScored, scoresOf } from "../metrics/add-call.ts";
import type { ReportOptions } from "../metrics/report.ts";
import { indexLabels, type Truth, truthOf } from "../metrics/truth.ts";
import { mayBeShown } from "../metrics/worst.ts";
import type { RecordedCall, Recording } from "../recording/recording.ts";

export interface DecidedCall {
  readonly call: RecordedCall;
  readonly decision: Decision;
  /** After the policy's calibration. */
  readonly scores?: Scores;
  readonly truth?: Truth;
}

/** Past this many calls a report lists only those that were stopped or labelled. */
export const MOST_LISTED = 100_000;

export const isNotable = ({ decision, truth }: DecidedCall): boolean =>
  decision.verdict !== "allow" || truth !== undefined;

/** The scored calls that a report may list one by one: never those of a test split. */
export function listableCalls(
  { header, calls }: Recording,
  { policy = header.policy, labels }: ReportOptions = {},
): DecidedCall[] {
  const index = indexLabels(labels);
  const listed: DecidedCall[] = [];
  for (const call of calls) {
    const { reading, facts } = call;
    const one = {
      call,
      decision: decide(reading, facts, policy),
      scores: scoresOf(reading, policy),
      truth: truthOf(call, index),
    };
    if (mayBeShown(call) && isScored(call, one.decision) && (listed.length < MOST_LISTED || isNotable(one)))
      listed.push(one);
  }
  return listed;
}
