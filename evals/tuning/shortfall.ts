import { type StratumCount, stratifiedMean } from "../stats/stratified.ts";
import { boundOf } from "./goal.ts";

const MOST_LABELS = 1_000_000;
const NO_LABELS = { population: 1, sampled: 0, events: 0 };

/**
 * How many more labels would bring the bound down to `maxMiss`, if each stratum went on missing as often as it has.
 * They go to the strata where they narrow it most. Undefined when no number would.
 */
export function labelsNeeded(misses: readonly StratumCount[], maxMiss: number): number | undefined {
  if (misses.length > 0 && stratifiedMean(misses) >= maxMiss) return undefined;
  let strata = misses.length > 0 ? misses : [NO_LABELS];
  const grown = (at: number, by: number) =>
    strata.map((one, index) =>
      index === at
        ? { ...one, sampled: one.sampled + by, events: one.events && one.events * (1 + by / one.sampled) }
        : one,
    );
  let added = 0;
  for (let bound = boundOf(strata); bound > maxMiss; bound = boundOf(strata)) {
    const best = strata
      .map(({ sampled }, at) => {
        const by = Math.ceil(sampled / 10) || 1;
        return { at, by, gain: (bound - boundOf(grown(at, by))) / by };
      })
      .reduce((top, next) => (next.gain > top.gain ? next : top));
    // The last step goes no further than it must.
    let [tooFew, enough] = [0, best.by];
    while (enough - tooFew > 1) {
      const middle = (tooFew + enough) >> 1;
      if (boundOf(grown(best.at, middle)) > maxMiss) tooFew = middle;
      else enough = middle;
    }
    strata = grown(best.at, enough);
    added += enough;
    if (added > MOST_LABELS) return undefined;
  }
  return added;
}
