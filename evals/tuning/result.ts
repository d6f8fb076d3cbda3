import type { Policy } from "../../gate/core/policy.ts";
import type { Frontier, Outcome } from "../metrics/schema.ts";
import { exactRate, type Rate, weightedRate } from "../stats/rate.ts";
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
  const { outcome, settings, frontier, fits } = tuning;
  return {
    format: "wicket-tuning",
    version: 1,
    outcome,
    settings,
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

function partResult({ sessions }: Part, { outcome, labelsNeeded, current, candidate }: Check): PartResult {
  return { sessions, outcome, labelsNeeded, current: figuresOf(current), candidate: figuresOf(candidate) };
}

function figuresOf({ policy, calls, stops, denies, risky, misses }: Trial): Figures {
  return {
    thresholds: policy.thresholds,
    stopped: exactRate(stops, calls),
    denied: exactRate(denies, calls),
    riskyAllowed: weightedRate(misses),
    riskyStopped: exactRate(risky - sum(misses, ({ events }) => events), risky),
  };
}
