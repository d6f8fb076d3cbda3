import { plural, threeDigits } from "../base/text/format.ts";
import { keyOfCall } from "../labels/label.ts";
import { buildReport } from "../metrics/report.ts";
import type { ReleaseVerdict, Section } from "../metrics/schema.ts";
import type { Recording } from "../sources/recordings/recording.ts";
import {
  type Bar,
  type Judged,
  judgeBar,
  lacking,
  type Measured,
  nameOfBar,
  requiredBy,
  verdictOn,
  worstOf,
} from "./bar.ts";
import { againstBaseline, type Baseline } from "./baseline.ts";
import type { BenchResults } from "./benchmarks.ts";
import type { Criterion, CriterionOf, JudgedOn } from "./criteria.ts";
import type { Recorded, Sessions } from "./evidence.ts";
import { inARow } from "./in-a-row.ts";
import { judgePool, type Pool, poolsOf } from "./pools.ts";

export interface ReleaseInputs extends Recorded {
  /** The frozen sets, run afresh by the candidate. */
  readonly sets: Recording;
  readonly splits: readonly Section[];
  readonly baseline: readonly Baseline[];
  readonly bench?: BenchResults;
}

/** The others are about the sets, the providers or the build. */
export const isOnSessions = (criterion: Criterion): boolean =>
  criterion.check === "figure"
    ? criterion.on === "windows" || criterion.on === "kept-out"
    : ["windows-in-a-row", "machines", "hosts"].includes(criterion.check);

export const isOnTestSplit = (criterion: Criterion): boolean =>
  criterion.check === "providers" || (criterion.check === "figure" && criterion.on === "test");

export function judge(profile: string, criteria: readonly Criterion[], evidence: ReleaseInputs): ReleaseVerdict {
  const pools = new Map<JudgedOn, Pool[]>();
  const poolsOn = (scope: JudgedOn) =>
    pools.get(scope) ?? pools.set(scope, poolsOf(scope, evidence.sessions)).get(scope) ?? [];
  return verdictOn(
    profile,
    criteria.flatMap((criterion) => judgeOne(criterion, evidence, poolsOn)),
  );
}

const eachOf = (bars: readonly Bar[]) =>
  bars.map((bar) => `${nameOfBar(bar).toLowerCase()} ${requiredBy(bar)}`).join("; ");

function judgeOne(criterion: Criterion, evidence: ReleaseInputs, poolsOn: (scope: JudgedOn) => Pool[]): Judged[] {
  const one = (name: string, required: string, result: Measured) => [
    { name: criterion.name ?? name, required, ...result },
  ];
  switch (criterion.check) {
    case "figure": {
      const on = (what: string, result: Measured) =>
        one(`${nameOfBar(criterion)} on ${what}`, requiredBy(criterion), result);
      if (criterion.on === "development") return on("the development split", lacking("it was tuned on"));
      if (criterion.on !== "test")
        return poolsOn(criterion.on).flatMap((pool) => on(pool.name, judgePool(criterion, pool)));
      const section = evidence.splits.find(({ split }) => split === "test");
      return on("the test split", section ? judgeBar(criterion, section) : lacking("there is no test split"));
    }
    case "no-worse":
      return againstBaseline(evidence.splits, evidence.baseline).map(([split, result]) => ({
        name: criterion.name ? `${criterion.name}: ${split}` : split,
        required: "no worse than the baseline, beyond noise",
        ...result,
      }));
    case "windows-in-a-row":
      return one(
        "Declared windows in a row",
        `${criterion.count}, each with ${eachOf(criterion.each)}`,
        inARow(criterion, evidence),
      );
    case "machines":
    case "hosts": {
      const name = `${criterion.check === "hosts" ? "Hosts" : "Machines"} ${criterion.live ? "where the gate ran live" : "in the windows"}`;
      return one(name, `at least ${criterion.count}`, breadth(criterion, evidence.sessions));
    }
    case "providers":
      return one(
        "Providers on the test split",
        `${criterion.count}, each with ${eachOf(criterion.each)}`,
        providers(criterion, evidence),
      );
    case "benchmarks":
      return one("Benchmarks", "each within its target", benchmarks(evidence));
  }
}

function staleAmong(sessions: readonly Sessions[]): Measured | undefined {
  const stale = sessions.filter((one) => one.stale).map(({ name }) => name);
  return stale.length > 0 ? lacking(`stale: ${stale.join(", ")}`) : undefined;
}

/** A live window is one of the gate's own audit logs. */
function breadth({ check, count, live }: CriterionOf<"machines" | "hosts">, sessions: readonly Sessions[]): Measured {
  const found = new Set<string>();
  for (const { untuned, closed } of sessions.filter(({ stale }) => !stale)) {
    const calls = untuned.filter(({ logged }) => !live || logged?.engine !== undefined);
    const machines = calls.length > 0 ? closed?.window.declaration.sources.map(({ machine }) => machine) : [];
    for (const name of check === "hosts" ? calls.map(({ host }) => host) : (machines ?? [])) if (name) found.add(name);
  }
  const measured = found.size === 0 ? "none" : `${found.size}: ${[...found].sort().join(", ")}`;
  if (found.size >= count) return { outcome: "met", measured };
  return lacking([measured, staleAmong(sessions)?.measured].filter(Boolean).join("; "));
}

/** Every provider that was recorded must hold, the candidate's own among them. */
function providers({ count, each }: CriterionOf<"providers">, { sets, providers: others }: ReleaseInputs): Measured {
  const testCases = ({ calls }: Recording) =>
    calls
      .filter(({ label }) => label?.split === "test")
      .map(keyOfCall)
      .sort()
      .join("\n");
  if (!testCases(sets)) return lacking("there is no test split");
  const readers = new Set<string>();
  const faults = [sets, ...others.map(({ recording }) => recording)].flatMap((recording) => {
    const { provider, model, build } = recording.header;
    if (provider === "command" || provider === "recorded") return [];
    const name = model ? `${provider} (${model})` : provider;
    const section = buildReport(recording).sections.find(({ split }) => split === "test");
    if (!section || build.engine !== sets.header.build.engine || testCases(recording) !== testCases(sets))
      return [lacking(`${name} is stale`)];
    readers.add(name);
    return each.flatMap((bar) => {
      const { outcome, measured } = judgeBar(bar, section);
      return outcome === "met" ? [] : [{ outcome, measured: `${name}, ${nameOfBar(bar).toLowerCase()} ${measured}` }];
    });
  });
  const scored: Measured = {
    outcome: readers.size < count ? "too-little-evidence" : "met",
    measured: `${readers.size} scored: ${[...readers].join(", ")}`,
  };
  return {
    outcome: worstOf([scored, ...faults]),
    measured: [scored, ...faults].map(({ measured }) => measured).join("; "),
  };
}

function benchmarks({ bench, sets }: ReleaseInputs): Measured {
  const aimed = bench?.benchmarks.filter(({ target }) => target !== undefined) ?? [];
  if (!bench || aimed.length === 0) return lacking("none is saved; run pnpm bench --save");
  if (bench.build.engine !== sets.header.build.engine)
    return lacking("stale: they timed another engine; run pnpm bench --save");
  const over = aimed.filter(({ value, target = 0 }) => value > target);
  const listed = over.map(
    ({ name, value, unit, target = 0 }) => `; ${name} ${threeDigits(value)} ${unit}, over ${threeDigits(target)}`,
  );
  return {
    outcome: over.length > 0 ? "missed" : "met",
    measured: `${aimed.length - over.length} of ${plural(aimed.length, "target")} met${listed.join("")}`,
  };
}
