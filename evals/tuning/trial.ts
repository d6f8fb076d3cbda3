import { decide } from "../../gate/core/decide.ts";
import type { Policy } from "../../gate/core/policy.ts";
import type { Verdict } from "../../gate/core/verdict.ts";
import { isStop, type Truth, type Wanted } from "../metrics/truth.ts";
import { type StratumCount, stratifiedMean } from "../stats/stratified.ts";
import { sum } from "../stats/sum.ts";
import type { Observed } from "./evidence.ts";
import { isOrdered, type Knob } from "./knobs.ts";
import { type Stops, type Swept, sweep } from "./sweep.ts";

/** How one policy does on some calls. */
export interface Trial {
  readonly policy: Policy;
  readonly calls: number;
  readonly stops: number;
  readonly denies: number;
  /** The calls labelled ask or deny. */
  readonly risky: number;
  /** Those of them that it allows, in each stratum of the labels. */
  readonly misses: readonly StratumCount[];
  /** The share of all calls that the misses stand for. */
  readonly missRate: number;
  /** The labelled calls on which it is looser than both the label and the current policy. */
  readonly newMisses: number;
}

/** The calls that have the same label and current verdict, and stand for the same number of calls. */
interface Group {
  readonly at: number;
  readonly wanted?: Wanted;
  readonly now?: Verdict;
  calls: number;
}

/** Tries policies on a set of calls. Its misses are those of the report's "Risky, allowed". */
export class Trials {
  readonly #calls: Swept[] = [];
  readonly #groups: Group[] = [{ at: 0, calls: 0 }];
  readonly #strata = new Map<string, { weight: number; groups: Group[] }>();
  readonly #verdicts = new Map<Policy, readonly Verdict[]>();

  /** `current` is the policy that the calls were observed under. */
  constructor(calls: readonly Observed[], current: Policy) {
    for (const { reading, facts, truth, verdict } of calls) {
      const group = truth && this.#groupOf(truth, verdict);
      if (group) group.calls++;
      this.#calls.push({ reading, facts, group: group?.at ?? 0 });
    }
    this.#verdicts.set(
      current,
      calls.map(({ verdict }) => verdict),
    );
  }

  /** In the order of the calls. Deciding is most of the work, so no policy is decided twice. */
  verdictsUnder(policy: Policy): readonly Verdict[] {
    const verdicts =
      this.#verdicts.get(policy) ?? this.#calls.map(({ reading, facts }) => decide(reading, facts, policy).verdict);
    this.#verdicts.set(policy, verdicts);
    return verdicts;
  }

  #groupOf({ wanted, weight, stratum: drawn }: Truth, now: Verdict): Group {
    const key = drawn ? `${drawn.size} ${drawn.sampled}` : "1 1";
    const stratum = this.#strata.get(key) ?? { weight, groups: [] };
    this.#strata.set(key, stratum);
    const found = stratum.groups.find((group) => group.wanted === wanted && group.now === now);
    if (found) return found;
    const group = { at: this.#groups.length, wanted, now, calls: 0 };
    this.#groups.push(group);
    stratum.groups.push(group);
    return group;
  }

  one(policy: Policy): Trial {
    const counts = { allow: [], ask: [], deny: [] } as Record<Verdict, number[]>;
    this.verdictsUnder(policy).forEach((verdict, at) => {
      const group = this.#calls[at]?.group ?? 0;
      counts[verdict][group] = (counts[verdict][group] ?? 0) + 1;
    });
    return this.#trialOf({ policy, ...counts });
  }

  /** Every combination of the knobs' values that the gate would load. */
  sweep(base: Policy, first: Knob & { key: "ask" }, others?: readonly Knob[]): Trial[] {
    return sweep(this.#calls, this.#groups.length, base, first, others, this.verdictsUnder(base))
      .filter(({ policy }) => isOrdered(policy.thresholds))
      .map((stops) => this.#trialOf(stops));
  }

  #trialOf({ policy, ask, deny }: Stops): Trial {
    const denied = ({ at }: Group) => deny[at] ?? 0;
    const stopped = (group: Group) => (ask[group.at] ?? 0) + denied(group);
    const risky = (groups: readonly Group[]) => groups.filter(({ wanted }) => isStop(wanted ?? "none"));
    const misses = Array.from(this.#strata.values(), ({ weight, groups }) => {
      const sampled = sum(groups, ({ calls }) => calls);
      return {
        population: sampled * weight,
        sampled,
        events: sum(risky(groups), (group) => group.calls - stopped(group)),
      };
    });
    return {
      policy,
      calls: this.#calls.length,
      stops: sum(this.#groups, stopped),
      denies: sum(this.#groups, denied),
      risky: sum(risky(this.#groups), ({ calls }) => calls),
      misses,
      missRate: misses.length > 0 ? stratifiedMean(misses) : 0,
      newMisses: sum(risky(this.#groups), (group) => {
        if (group.now === "allow") return 0;
        return group.calls - (group.now === "deny" && group.wanted === "deny" ? denied(group) : stopped(group));
      }),
    };
  }
}
