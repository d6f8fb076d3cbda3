import type { Policy } from "#gate/core";
import type { Goal } from "./goal.ts";
import type { Halves, ObservedSession } from "./halves.ts";
import { type ProposedRule, sparedBy } from "./proposals.ts";
import type { Trial, Trials } from "./trial.ts";
import type { Tuning } from "./tune.ts";

export type Figures = Omit<Trial, "policy"> & Pick<Policy, "thresholds">;

export interface PartResult {
  readonly sessions: number;
  readonly current: Figures;
  /** With the recommended thresholds and the accepted rules. */
  readonly candidate: Figures;
}

export type Answered = ProposedRule & { readonly allow?: boolean };

/** What `tune` prints, and with `--json` as it is. */
export interface TuningResult
  extends Pick<Halves, "keptOut" | "testCases" | "retrospective">,
    Pick<Tuning, "outcome" | "settings" | "refused" | "held" | "frontier"> {
  readonly format: "wicket-tuning";
  readonly version: 2;
  readonly goal: Goal;
  readonly choosing: PartResult;
  readonly confirming: PartResult;
  readonly proposals: readonly Answered[];
  /** A unified diff of the policy file; empty when it stays as it is. */
  readonly diff: string;
  readonly calibration: Tuning["fits"];
}

export function resultOf(
  halves: Halves,
  tuning: Tuning,
  more: Pick<TuningResult, "goal" | "diff" | "proposals">,
): TuningResult {
  const { keptOut, testCases, retrospective } = halves;
  const { outcome, settings, refused, held, frontier, fits } = tuning;
  const accepted = more.proposals.flatMap(({ allow, match }) => (allow ? [match] : []));
  const figures = ({ policy, ...trial }: Trial) => ({ thresholds: policy.thresholds, ...trial });
  const part = (sessions: readonly ObservedSession[], trials: Trials) => ({
    sessions: sessions.length,
    current: figures(trials.of(halves.policy)),
    candidate: figures(trials.of(tuning.policy, sparedBy(accepted, sessions, halves.policy))),
  });
  return {
    format: "wicket-tuning",
    version: 2,
    outcome,
    settings,
    refused,
    held,
    keptOut,
    testCases,
    retrospective,
    choosing: part(halves.choosing, tuning.choosing),
    confirming: part(halves.confirming, tuning.confirming),
    frontier,
    calibration: fits,
    ...more,
  };
}
