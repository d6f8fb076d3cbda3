import type { Frontier } from "../metrics/schema.ts";
import { boundOf } from "./goal.ts";
import { inWords } from "./knobs.ts";
import { quietestFirst } from "./search.ts";
import type { Trial } from "./trial.ts";

const MOST_POINTS = 40;

/** The settings that no other beats on both stops and misses, quietest first, with the two marked ones among them. */
export function frontierOf(tried: readonly Trial[], current: Trial, recommended?: Trial): Frontier {
  const same = (a: Trial, b: Trial) => a.stops === b.stops && a.missRate === b.missRate;
  const unbeaten: Trial[] = [];
  for (const trial of quietestFirst(tried, current)) {
    if (trial.missRate < (unbeaten.at(-1)?.missRate ?? Number.POSITIVE_INFINITY)) unbeaten.push(trial);
  }
  const marked = recommended ? [current, recommended] : [current];
  const rest = thinned(unbeaten, MOST_POINTS).filter((trial) => !marked.some((other) => same(trial, other)));
  return quietestFirst([...marked, ...rest], current).map((trial) => ({
    setting:
      inWords(trial.policy.thresholds) +
      (trial.policy.calibration === current.policy.calibration ? "" : ", calibrated"),
    stopRate: trial.stops / Math.max(trial.calls, 1),
    missRate: trial.missRate,
    missUpper: boundOf(trial.misses),
    mark: trial === current ? "current" : trial === recommended ? "recommended" : undefined,
  }));
}

/** At most `most` items, evenly spaced, with the first and the last. */
export function thinned<T>(items: readonly T[], most: number): T[] {
  if (items.length <= most) return [...items];
  return Array.from({ length: most }, (_, at) => items[Math.round((at * (items.length - 1)) / (most - 1))] as T);
}
