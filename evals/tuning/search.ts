import { sum } from "../stats/sum.ts";
import { boundHolds, type Goal, isEligible } from "./goal.ts";
import { GENERAL_KNOBS, movesBetween } from "./knobs.ts";
import { thinned } from "./thinned.ts";
import type { Trial, Trials } from "./trial.ts";

export interface Search {
  readonly tried: readonly Trial[];
  /**
   * The settings to confirm, in order. The last is the quietest whose bound holds or, if there is none, the quietest
   * that more labels could support. If the current one's bound holds, they lead there from it in steps.
   */
  readonly steps: readonly Trial[];
}

const MOST_STEPS = 8;

/** Tries every combination of the general thresholds, then each question's own ask threshold on top of the best so far. */
export function search(trials: Trials, current: Trial, questions: readonly string[], goal: Goal): Search {
  const [ask, ...others] = GENERAL_KNOBS;
  const tried = trials.sweep(current.policy, ask, others);
  let best = bestOf(tried, current, goal);
  for (const question of questions) {
    const line = trials.sweep(best.policy, { key: "ask", question });
    tried.push(...line);
    best = bestOf([best, ...line], current, goal);
  }
  if (!boundHolds(current, goal)) return { tried, steps: [best] };
  const between = tried.filter(
    (trial) =>
      trial.stops > best.stops &&
      trial.stops < current.stops &&
      isEligible(trial, current, goal) &&
      boundHolds(trial, goal),
  );
  return { tried, steps: [current, ...thinned(unbeaten(between, current), MOST_STEPS).reverse(), best] };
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

/** The settings that no other beats on both stops and misses, quietest first. */
export function unbeaten(trials: readonly Trial[], current: Trial): Trial[] {
  const kept: Trial[] = [];
  for (const trial of quietestFirst(trials, current)) {
    if (trial.missRate < (kept.at(-1)?.missRate ?? Number.POSITIVE_INFINITY)) kept.push(trial);
  }
  return kept;
}
