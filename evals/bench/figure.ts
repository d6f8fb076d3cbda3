import { percentile } from "../../gate/stats/percentile.ts";
import { threeDigits } from "../report/format.ts";
import type { Figure } from "./results.ts";

export type Heading = Pick<Figure, "id" | "name" | "target">;

/** A time, and that of its baseline taken next to it. */
export type Pair = readonly [measuredMs: number, baselineMs: number];

export const rounded = (value: number): number => Number(value.toPrecision(4));

export function quantile(values: readonly number[], q: number): number {
  const histogram = values.map((value) => [value, 1] as const);
  return rounded(percentile(histogram, q));
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);

/** The ratio is the median of each pair's own, so that a slow spell of the machine weighs on both sides. */
export function compared(heading: Heading, unit: "x" | "s", baseline: string, pairs: readonly Pair[]): Figure {
  const measuredMs = median(pairs.map(([ms]) => ms));
  const baselineMs = median(pairs.map(([, ms]) => ms));
  const ratio = median(pairs.map(([one, other]) => one / other));
  return {
    ...heading,
    value: unit === "x" ? ratio : rounded(measuredMs / 1000),
    unit,
    baseline: `${baseline}, ${threeDigits(baselineMs)} ms`,
    measuredMs,
    baselineMs,
    ratio,
    samples: pairs.length,
  };
}
