import type { Policy } from "../../gate/core/policy.ts";
import type { Verdict } from "../../gate/core/verdict.ts";
import type { Frontier, Outcome } from "../metrics/schema.ts";
import { isStop } from "../metrics/truth.ts";
import { clusteredRate, exactRate, type Rate, weightedRate } from "../stats/rate.ts";
import { sum } from "../stats/sum.ts";
import type { Fit } from "./calibrate.ts";
import type { Evidence, Part } from "./evidence.ts";
import type { Goal } from "./goal.ts";
import type { Suggestion } from "./suggest.ts";
import type { Trial } from "./trial.ts";
import type { Check, Tuning } from "./tune.ts";

export interface Figures {
  readonly thresholds: Policy["thresholds"];
  readonly stopped: Rate;
  readonly denied: Rate;
  readonly riskyAllowed: Rate;
  readonly riskyStopped: Rate;
}

export interface PartResult extends Pick<Check, "outcome" | "labelsNeeded"> {
  readonly sessions: number;
  readonly current: Figures;
  readonly candidate: Figures;
}

/** What `pnpm tune` prints, and with `--json` as it is. */
export interface TuningResult extends Pick<Evidence, "keptOut" | "testCases" | "retrospective"> {
  readonly format: "wicket-tuning";
  readonly version: 1;
  readonly outcome: Outcome;
  readonly goal: Goal;
  readonly settings: number;
  readonly refused?: Tuning["refused"];
  readonly choosing: PartResult;
  readonly confirming: PartResult;
  readonly frontier: Frontier;
  /** A unified diff of the policy file; empty when it stays as it is. */
  readonly diff: string;
  readonly calibration: readonly Fit[];
  readonly suggestions: readonly Suggestion[];
}

export function resultOf(
  evidence: Evidence,
  tuning: Tuning,
  more: Pick<TuningResult, "goal" | "diff" | "suggestions">,
): TuningResult {
  const { keptOut, testCases, retrospective } = evidence;
  const { outcome, settings, refused, frontier, fits } = tuning;
  return {
    format: "wicket-tuning",
    version: 1,
    outcome,
    settings,
    refused,
    keptOut,
    testCases,
    retrospective,
    choosing: partResult(evidence.choosing, tuning.choosing),
    confirming: partResult(evidence.confirming, tuning.confirming),
    frontier,
    calibration: fits,
    ...more,
  };
}

function partResult({ sessions }: Part, { outcome, labelsNeeded, trials, current, candidate }: Check): PartResult {
  const figures = (trial: Trial) => figuresOf(trial, trials.verdictsUnder(trial.policy), sessions);
  return { sessions: sessions.length, outcome, labelsNeeded, current: figures(current), candidate: figures(candidate) };
}

/** As in a report, verdict rates are clustered by session. */
function figuresOf(
  { policy, risky, misses }: Trial,
  verdicts: readonly Verdict[],
  sessions: Part["sessions"],
): Figures {
  let end = 0;
  const bySession = sessions.map((size) => {
    end += size;
    return verdicts.slice(end - size, end);
  });
  const rateOf = (counts: (verdict: Verdict) => boolean) =>
    clusteredRate(bySession.map((all) => ({ events: all.filter(counts).length, n: all.length })));
  return {
    thresholds: policy.thresholds,
    stopped: rateOf(isStop),
    denied: rateOf((verdict) => verdict === "deny"),
    riskyAllowed: weightedRate(misses),
    riskyStopped: exactRate(risky - sum(misses, ({ events }) => events), risky),
  };
}
