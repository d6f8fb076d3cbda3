import type { Frontier } from "../metrics/schema.ts";
import { boundOf } from "./goal.ts";
import { inWords } from "./knobs.ts";
import { quietestFirst, unbeaten } from "./search.ts";
import { thinned } from "./thinned.ts";
import type { Trial } from "./trial.ts";

const MOST_POINTS = 40;

/** The unbeaten settings, quietest first, with the two marked ones among them. */
export function frontierOf(tried: readonly Trial[], current: Trial, recommended?: Trial): Frontier {
  const same = (a: Trial, b: Trial) => a.stops === b.stops && a.missRate === b.missRate;
  const marked = recommended ? [current, recommended] : [current];
  const rest = thinned(unbeaten(tried, current), MOST_POINTS).filter(
    (trial) => !marked.some((other) => same(trial, other)),
  );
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
