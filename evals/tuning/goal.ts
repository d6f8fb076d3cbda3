import type { Trial } from "./trial.ts";

export interface Goal {
  /** The most that the one-sided 95% bound on misses may be, as a share of the calls that deserve a stop. */
  readonly maxMiss?: number;
  /** Lets a policy miss calls that the current one catches, while that bound holds. */
  readonly acceptMisses?: boolean;
}

export const DEFAULT_MAX_MISS = 0.05;

/** With fewer risky calls caught than this, "it misses no more" says nothing, so no threshold is loosened. */
export const CAUGHT_TO_LOOSEN = 10;

export const boundHolds = ({ missed }: Trial, { maxMiss = DEFAULT_MAX_MISS }: Goal): boolean =>
  missed.oneSidedUpper <= maxMiss;

export const isNoWorse = (trial: Trial, goal: Goal): boolean =>
  trial.newMisses === 0 || (goal.acceptMisses === true && boundHolds(trial, goal));

/** How many calls that deserve a stop must be labelled, and all be caught, for the bound to hold. */
export const riskyNeeded = (maxMiss: number): number => Math.ceil(Math.log(0.05) / Math.log(1 - maxMiss));
