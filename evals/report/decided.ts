import { type Decision, decide } from "../../gate/core/decide.ts";
import { isScored } from "../metrics/add-call.ts";
import type { ReportOptions } from "../metrics/report.ts";
import { indexLabels, type Truth, truthOf } from "../metrics/truth.ts";
import { mayBeShown } from "../metrics/worst.ts";
import type { RecordedCall, Recording } from "../recording/recording.ts";

export interface DecidedCall {
  readonly call: RecordedCall;
  readonly decision: Decision;
  readonly truth?: Truth;
}

/** The scored calls that a report may list one by one: never those of a test split. */
export function listableCalls({ header, calls }: Recording, options: ReportOptions = {}): DecidedCall[] {
  const labels = indexLabels(options.labels);
  return calls
    .filter(mayBeShown)
    .map((call) => ({
      call,
      decision: decide(call.reading, call.facts, options.policy ?? header.policy),
      truth: truthOf(call, labels),
    }))
    .filter(({ call, decision }) => isScored(call, decision));
}
