import { type Policy, policyId } from "#gate/core";
import type { Label } from "../labels/label.ts";
import { indexLabels } from "../labels/truth.ts";
import type { Recording, RecordingHeader } from "../sources/recordings/recording.ts";
import { addCall } from "./add-call.ts";
import type { DecidedCall } from "./decided.ts";
import { listCall } from "./decided.ts";
import type { Origin, Report } from "./schema.ts";
import { sectionOf } from "./section.ts";
import { newTally, SPLITS, type Tally } from "./tally.ts";

export interface ReportOptions {
  /** Decide under this policy, not the one that the recording was made with. */
  readonly policy?: Policy;
  readonly labels?: readonly Label[];
  /** Is given the calls that a report lists one by one. */
  readonly listed?: DecidedCall[];
}

export function originOf(header: RecordingHeader, policy: Policy = header.policy): Origin {
  const { of, provider, model, wording, build, window } = header;
  return {
    of,
    provider,
    model,
    wording,
    build: { version: build.version, engine: build.engine },
    policyId: policy === header.policy ? header.policyId : policyId(policy),
    window,
  };
}

export function tallyOf(
  { header, calls }: Recording,
  { policy = header.policy, labels, listed = [] }: ReportOptions = {},
): Tally {
  const tally = newTally([originOf(header, policy)]);
  const index = indexLabels(labels);
  for (const call of calls) listCall(listed, addCall(tally, call, policy, index));
  return tally;
}

/** One section for each split that has calls. Splits are never pooled. */
export function finishReport(tally: Tally): Report {
  const used = SPLITS.filter((split) => tally.splits[split].tables.sessions.root.size > 0);
  const sections = (used.length > 0 ? used : (["none"] as const)).map((split) => sectionOf(tally, split));
  return { format: "wicket-report", version: 1, sections };
}

/** For a recording in memory. `gather` streams one from disk. */
export function buildReport(recording: Recording, options?: ReportOptions): Report {
  return finishReport(tallyOf(recording, options));
}
