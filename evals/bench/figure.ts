import type { Task } from "tinybench";
import { percentile } from "../../gate/core/stats/percentile.ts";
import { threeDigits } from "../base/text/format.ts";
import type { Figure } from "../release/benchmarks.ts";

export type Heading = Pick<Figure, "id" | "name" | "target">;

/** A time, and that of its baseline taken next to it. */
export type Pair = readonly [measuredMs: number, baselineMs: number];

export const rounded = (value: number): number => Number(value.toPrecision(4));

function median(values: readonly number[]): number {
  const histogram = values.map((value) => [value, 1] as const);
  return rounded(percentile(histogram, 0.5));
}

/** Of a run of one task. */
export function latencyOf([task]: readonly Task[]) {
  if (task?.result.state !== "completed") throw new Error(`${task?.name} was not timed.`);
  return task.result.latency;
}

/**
 * A figure in `x` is the ratio, in `ms` the time added, and in `s` the whole time. The first two are medians of each
 * pair's own, so that a slow spell of the machine weighs on both sides.
 */
export function compared(heading: Heading, unit: "x" | "s" | "ms", baseline: string, pairs: readonly Pair[]): Figure {
  const measuredMs = median(pairs.map(([ms]) => ms));
  const baselineMs = median(pairs.map(([, ms]) => ms));
  const ratio = median(pairs.map(([one, other]) => one / other));
  return {
    ...heading,
    value: { x: ratio, ms: median(pairs.map(([one, other]) => one - other)), s: rounded(measuredMs / 1000) }[unit],
    unit,
    baseline: `${baseline}, ${threeDigits(baselineMs)} ms`,
    measuredMs,
    baselineMs,
    ratio,
    samples: pairs.length,
  };
}
