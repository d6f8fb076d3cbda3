import type { Policy } from "../../gate/core/policy.ts";
import { sum } from "../stats/sum.ts";
import { boundHolds, type Goal, isEligible } from "./goal.ts";
import { GENERAL_KNOBS, movesBetween } from "./knobs.ts";
import type { Trial, Trials } from "./trial.ts";

export interface Search {
  readonly tried: readonly Trial[];
  /** The quietest setting whose bound holds or, if there is none, the quietest that more labels could support. */
  readonly best: Trial;
}

/** Tries every combination of the general thresholds, then each question's own ask threshold on top of the best so far. */
export function search(trials: Trials, base: Policy, questions: readonly string[], current: Trial, goal: Goal): Search {
  const [ask, ...others] = GENERAL_KNOBS;
  const tried = trials.sweep(base, ask, others);
  let best = bestOf(tried, current, goal);
  for (const question of questions) {
    const line = trials.sweep({ ...best.policy, calibration: base.calibration }, { key: "ask", question });
    tried.push(...line);
    best = bestOf([best, ...line], current, goal);
  }
  return { tried, best };
}

function bestOf(trials: readonly Trial[], current: Trial, goal: Goal): Trial {
  const eligible = quietestFirst(
    trials.filter((trial) => isEligible(trial, current, goal)),
    current,
  );
  return (
    eligible.find((trial) => boundHolds(trial, goal)) ??
    eligible.find((trial) => trial.missRate < goal.maxMiss && trial.missRate <= current.missRate) ??
    eligible.reduce((top, next) => (next.missRate < top.missRate ? next : top), current)
  );
}

/** Between equals the smallest change wins, so that no threshold moves further than the data asks. */
export function quietestFirst(trials: readonly Trial[], current: Trial): Trial[] {
  const changeOf = ({ policy }: Trial) =>
    sum(movesBetween(current.policy.thresholds, policy.thresholds), ({ looserBy }) => 1 + Math.abs(looserBy));
  return trials
    .map((trial) => ({ trial, change: changeOf(trial) }))
    .sort((a, b) => a.trial.stops - b.trial.stops || a.trial.missRate - b.trial.missRate || a.change - b.change)
    .map(({ trial }) => trial);
}
