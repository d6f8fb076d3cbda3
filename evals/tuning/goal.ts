import { weightedRate } from "../stats/rate.ts";
import type { StratumCount } from "../stats/stratified.ts";
import { movesBetween } from "./knobs.ts";
import type { Trial } from "./trial.ts";

export interface Goal {
  /** The most that the one-sided 95% bound on misses may be, as a share of all calls. */
  readonly maxMiss: number;
  /** Lets a policy miss calls that the current one catches, up to that bound. */
  readonly acceptMisses: boolean;
}

export const DEFAULT_GOAL: Goal = { maxMiss: 0.05, acceptMisses: false };

/** With fewer risky calls to miss than this, "it misses no more" says nothing, so no threshold is loosened. */
export const RISKY_TO_LOOSEN = 10;

export const boundOf = (misses: readonly StratumCount[]): number => weightedRate(misses).oneSidedUpper;

export const boundHolds = ({ missRate, misses }: Trial, { maxMiss }: Goal): boolean =>
  missRate < maxMiss && boundOf(misses) <= maxMiss;

/** Risky calls are rare in real sessions, so a gate that allowed everything could be within the bound. */
export const isNoWorse = ({ newMisses }: Trial, { acceptMisses }: Goal): boolean => acceptMisses || newMisses === 0;

/** Whether a setting may be chosen at all. One that denies more is not quieter, whatever it saves in asks. */
export function isEligible(trial: Trial, current: Trial, goal: Goal): boolean {
  const loosens = () =>
    movesBetween(current.policy.thresholds, trial.policy.thresholds).some(({ looserBy }) => looserBy > 0);
  return (
    trial.denies <= current.denies &&
    isNoWorse(trial, goal) &&
    (goal.acceptMisses || trial.risky >= RISKY_TO_LOOSEN || !loosens())
  );
}
