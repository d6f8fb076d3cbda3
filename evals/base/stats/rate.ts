import { clopperPearson, type Interval, wilson } from "./binomial.ts";
import { type Cluster, clusterRobust } from "./clustered.ts";
import { type StratumCount, stratifiedInterval, stratifiedMean } from "./stratified.ts";
import { sum } from "./sum.ts";

export const RATE_METHODS = ["exact", "wilson", "clustered", "weighted"] as const;

/** A share with its counts and its 95% interval. With no data `rate` is null and the interval is [0, 1]. */
export interface Rate extends Interval {
  /** The raw counts. A weighted rate is not their quotient. */
  readonly events: number;
  readonly n: number;
  readonly rate: number | null;
  readonly method: (typeof RATE_METHODS)[number];
}

export function exactRate(events: number, n: number): Rate {
  return { events, n, rate: n === 0 ? null : events / n, ...clopperPearson(events, n), method: "exact" };
}

/** For the many rows of a breakdown. */
export function wilsonRate(events: number, n: number): Rate {
  return n === 0 ? exactRate(0, 0) : { events, n, rate: events / n, ...wilson(events, n), method: "wilson" };
}

/** The cluster-robust interval, but never narrower than the exact one: rare events would otherwise look certain. */
export function clusteredRate(clusters: readonly Cluster[]): Rate {
  const exact = exactRate(
    sum(clusters, ({ events }) => events),
    sum(clusters, ({ n }) => n),
  );
  const { interval } = clusterRobust(clusters);
  if (!interval) return exact;
  return {
    ...exact,
    lower: Math.max(0, Math.min(interval.lower, exact.lower)),
    upper: Math.min(1, Math.max(interval.upper, exact.upper)),
    oneSidedUpper: Math.min(1, Math.max(interval.oneSidedUpper, exact.oneSidedUpper)),
    method: "clustered",
  };
}

/** A rate over a stratified sample. With one stratum it is the exact rate. */
export function weightedRate(all: readonly StratumCount[]): Rate {
  const strata = all.filter(({ sampled }) => sampled > 0);
  const events = sum(strata, (stratum) => stratum.events);
  const n = sum(strata, ({ sampled }) => sampled);
  if (strata.length < 2) return exactRate(events, n);
  return { events, n, rate: stratifiedMean(strata), ...stratifiedInterval(strata), method: "weighted" };
}
