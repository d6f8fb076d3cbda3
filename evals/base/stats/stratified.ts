import { CONFIDENCE, clopperPearson, type Interval } from "./binomial.ts";
import { sum } from "./sum.ts";

/** `sampled` items drawn at random from `population`, of which `events` showed the event. */
export interface StratumCount {
  readonly population: number;
  readonly sampled: number;
  readonly events: number;
}

/** The rate over the whole population, each sampled item weighing `population / sampled`. */
export function stratifiedMean(strata: readonly StratumCount[]): number {
  const events = sum(strata, ({ population, sampled, events }) => (population * events) / sampled);
  return Math.min(1, events / sum(strata, ({ population }) => population));
}

/**
 * Each stratum's exact interval, combined by the square-and-add method (Zou and Donner's MOVER).
 * A standard error would give a stratum with no events no width. A stratum that was labelled whole keeps its
 * width too, because the rate is a claim about calls to come.
 */
export function stratifiedInterval(strata: readonly StratumCount[], confidence = CONFIDENCE): Interval {
  const total = sum(strata, ({ population }) => population);
  const parts = strata.map(({ population, sampled, events }) => ({
    share: population / total,
    rate: events / sampled,
    interval: clopperPearson(events, sampled, confidence),
  }));
  const reach = (edge: keyof Interval) =>
    Math.sqrt(sum(parts, ({ share, rate, interval }) => (share * (interval[edge] - rate)) ** 2));
  const rate = stratifiedMean(strata);
  return {
    lower: Math.max(0, rate - reach("lower")),
    upper: Math.min(1, rate + reach("upper")),
    oneSidedUpper: Math.min(1, rate + reach("oneSidedUpper")),
  };
}
