import { wilsonEdge } from "#gate/core";
import { betaCdf, betaQuantile, normalQuantile } from "./distributions.ts";

export const CONFIDENCE = 0.95;

export interface Interval {
  readonly lower: number;
  readonly upper: number;
  /** The upper bound when all the doubt is spent on that side: the "at most" of a miss rate. */
  readonly oneSidedUpper: number;
}

/** Wilson's score interval, without continuity correction. */
export function wilson(events: number, n: number, confidence = CONFIDENCE): Interval {
  const edge = (z: number) => wilsonEdge(events, n, z);
  const z = normalQuantile((1 + confidence) / 2);
  return {
    lower: events === 0 ? 0 : edge(-z),
    upper: events === n ? 1 : edge(z),
    oneSidedUpper: events === n ? 1 : edge(normalQuantile(confidence)),
  };
}

/** The exact one-sided upper bound. With no trials it is 1. */
export function exactUpperBound(events: number, n: number, confidence = CONFIDENCE): number {
  return events >= n ? 1 : betaQuantile(confidence, events + 1, n - events);
}

/** The exact interval of Clopper and Pearson. */
export function clopperPearson(events: number, n: number, confidence = CONFIDENCE): Interval {
  return {
    lower: events === 0 ? 0 : betaQuantile((1 - confidence) / 2, events, n - events + 1),
    upper: exactUpperBound(events, n, (1 + confidence) / 2),
    oneSidedUpper: exactUpperBound(events, n, confidence),
  };
}

/** McNemar's exact test on the two counts of discordant pairs: two-sided, not mid-p. */
export function mcnemarExact(b: number, c: number): number {
  return b === c ? 1 : Math.min(1, 2 * betaCdf(0.5, Math.max(b, c), Math.min(b, c) + 1));
}
