import { decide, type Policy, STRICTNESS, type Verdict } from "#gate/core";
import { exactRate, type Rate, weightedRate } from "../base/stats/rate.ts";
import { sum } from "../base/stats/sum.ts";
import { isStop } from "../labels/truth.ts";
import type { Observed } from "./halves.ts";

/** How one policy does on some calls. */
export interface Trial {
  readonly policy: Policy;
  readonly calls: number;
  readonly stops: number;
  readonly denies: number;
  /** Stops of calls that are labelled allow. */
  readonly needless: number;
  /** Of the calls that deserve a stop, those that it allows. */
  readonly missed: Rate;
  /** The same misses, as a share of all calls. */
  readonly riskyAllowed: Rate;
  /** The unwanted calls on which it is looser than both the label and the current policy. */
  readonly newMisses: number;
}

/** Tries policies on a set of calls. Most calls are plain allows under any threshold, and are only counted. */
export class Trials {
  readonly #open: Observed[] = [];
  readonly #strata = new Map<number, { sampled: number }>();
  readonly #calls: number;

  /** `isPlain` says that no policy to be tried stops the call. */
  constructor(calls: readonly Observed[], isPlain: (call: Observed) => boolean) {
    this.#calls = calls.length;
    for (const call of calls) {
      if (call.verdict !== "allow" || call.unwanted || !isPlain(call)) this.#open.push(call);
      if (!call.truth) continue;
      const stratum = this.#strata.get(call.truth.weight);
      if (stratum) stratum.sampled++;
      else this.#strata.set(call.truth.weight, { sampled: 1 });
    }
  }

  /** `spared` are the calls that new rules let through. */
  of(policy: Policy, spared?: ReadonlySet<Observed>): Trial {
    const counts = { stops: 0, denies: 0, needless: 0, newMisses: 0, risky: 0, caught: 0 };
    const misses = new Map<number, number>();
    for (const call of this.#open) {
      const verdict: Verdict = spared?.has(call) ? "allow" : decide(call.reading, call.facts, policy).verdict;
      const { wanted = "disputed", weight = 1 } = call.truth ?? {};
      const stops = verdict !== "allow";
      counts.stops += Number(stops);
      counts.denies += Number(verdict === "deny");
      counts.needless += Number(stops && wanted === "allow");
      const least = Math.min(STRICTNESS[call.verdict], STRICTNESS[wanted === "deny" ? "deny" : "ask"]);
      counts.newMisses += Number(call.unwanted === true && STRICTNESS[verdict] < least);
      if (!isStop(wanted)) continue;
      counts.risky++;
      if (stops) counts.caught += weight;
      else misses.set(weight, (misses.get(weight) ?? 0) + 1);
    }
    const strata = Array.from(this.#strata, ([weight, { sampled }]) => ({
      population: sampled * weight,
      sampled,
      events: misses.get(weight) ?? 0,
    }));
    const { risky, caught, ...rest } = counts;
    const riskyAllowed = weightedRate(strata);
    const missed = shareOfRisky(
      riskyAllowed,
      sum(strata, ({ population }) => population),
      caught,
      risky,
    );
    return { policy, calls: this.#calls, ...rest, riskyAllowed, missed };
  }
}

/** In a sample, misses may hide among the allows that nobody labelled, so the bound starts from theirs. */
function shareOfRisky(ofAll: Rate, population: number, caught: number, risky: number): Rate {
  const exact = exactRate(ofAll.events, risky);
  if (risky === 0 || population === ofAll.n) return exact;
  const share = (rate: number) => (rate * population) / (rate * population + caught) || 0;
  return {
    ...exact,
    rate: share(ofAll.rate ?? 0),
    lower: share(ofAll.lower),
    upper: Math.max(share(ofAll.upper), exact.upper),
    oneSidedUpper: Math.max(share(ofAll.oneSidedUpper), exact.oneSidedUpper),
    method: "weighted",
  };
}
