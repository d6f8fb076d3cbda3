import { CONFIDENCE, type Interval } from "./binomial.ts";
import { tQuantile } from "./distributions.ts";
import { sum } from "./sum.ts";

export interface Cluster {
  readonly events: number;
  readonly n: number;
}

export interface ClusteredEstimate {
  readonly rate: number;
  /** Undefined with a single cluster. It is 0 with no events, which is no evidence of safety. */
  readonly se?: number;
  /** Not clipped to [0, 1]. */
  readonly interval?: Interval;
}

/** A rate with its cluster-robust (CR1) standard error, and a t interval on one degree fewer than the clusters. */
export function clusterRobust(clusters: readonly Cluster[], confidence = CONFIDENCE): ClusteredEstimate {
  const total = sum(clusters, ({ n }) => n);
  const rate = sum(clusters, ({ events }) => events) / total;
  const degrees = clusters.length - 1;
  if (degrees < 1) return { rate };
  const spread = sum(clusters, ({ events, n }) => (events - n * rate) ** 2);
  const se = Math.sqrt((clusters.length / degrees) * spread) / total;
  const margin = tQuantile((1 + confidence) / 2, degrees) * se;
  const oneSidedUpper = rate + tQuantile(confidence, degrees) * se;
  return { rate, se, interval: { lower: rate - margin, upper: rate + margin, oneSidedUpper } };
}
