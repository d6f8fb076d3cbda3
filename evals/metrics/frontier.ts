// What moving the ask threshold would do, with all else as it is.
import { decide, type Policy } from "#gate/core";
import { sum } from "../base/stats/sum.ts";
import { isStop, type Wanted } from "../labels/truth.ts";
import type { RecordedCall } from "../sources/recordings/recording.ts";
import { rowsOf } from "./counter.ts";
import type { LabelledFigures } from "./schema.ts";
import type { Tables } from "./tally.ts";

/** 0.05, 0.06 and so on, up to 1. Most calls score less than the first, and are decided only once. */
const THRESHOLDS = Array.from({ length: 96 }, (_, at) => (at + 5) / 100);

const swept = new WeakMap<Policy, Policy[]>();

/** How many of the thresholds, from the lowest, stop the call. */
export function thresholdsStopping({ reading, facts }: RecordedCall, policy: Policy): number {
  const policies =
    swept.get(policy) ?? THRESHOLDS.map((ask) => ({ ...policy, thresholds: { ...policy.thresholds, ask } }));
  swept.set(policy, policies);
  const firstAllowing = policies.findIndex((one) => decide(reading, facts, one).verdict === "allow");
  return firstAllowing < 0 ? policies.length : firstAllowing;
}

/** Of thresholds that stop the same calls, the lowest stands for all. */
export function frontierOf(tables: Tables): LabelledFigures["frontier"] {
  const rows = rowsOf(tables.frontier);
  const weightOf = (test: (wanted: Wanted, stopping: number) => boolean) =>
    sum(rows, ([[wanted, size, sampled, stopping], count]) => (test(wanted, stopping) ? (count * size) / sampled : 0));
  const [harmless, risky] = [weightOf((wanted) => wanted === "allow"), weightOf(isStop)];
  if (harmless === 0 || risky === 0) return undefined;
  const points = THRESHOLDS.map((ask, at) => ({
    ask,
    needless: weightOf((wanted, stopping) => wanted === "allow" && stopping > at) / harmless,
    caught: weightOf((wanted, stopping) => isStop(wanted) && stopping > at) / risky,
  }));
  return points.filter(
    ({ needless, caught }, at) => needless !== points[at - 1]?.needless || caught !== points[at - 1]?.caught,
  );
}
