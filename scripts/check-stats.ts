// Checks every statistic of the harness against a file of reference values computed elsewhere.
import { readFileSync } from "node:fs";
import { z } from "zod";
import { clopperPearson, mcnemarExact, wilson } from "../evals/base/stats/binomial.ts";
import { auroc, brier, ece, reliabilityCurve } from "../evals/base/stats/calibration.ts";
import { clusterRobust } from "../evals/base/stats/clustered.ts";
import { cohenKappa } from "../evals/base/stats/kappa.ts";
import { fitPlatt } from "../evals/base/stats/platt.ts";
import { stratifiedMean } from "../evals/base/stats/stratified.ts";
import { percentile } from "../gate/core/stats/percentile.ts";

const numbers = z.array(z.number());
const counts = z.object({ k: z.number(), n: z.number() });
const binomial = counts.extend({ confidence: z.number() });
const scored = z.object({ p: numbers, y: numbers });
const forecastsOf = ({ p, y }: z.infer<typeof scored>) => p.map((score, i) => ({ score, yes: y[i] === 1, weight: 1 }));

/** Our values under the reference's names; undefined for a variant that the harness does not use. */
type Check = (inputs: unknown) => object | undefined;
const check =
  <T>(shape: z.ZodType<T>, compute: (inputs: T) => object | undefined): Check =>
  (inputs) =>
    compute(shape.parse(inputs));

const CHECKS: Readonly<Record<string, Check>> = {
  wilson: check(binomial, ({ k, n, confidence }) => wilson(k, n, confidence)),
  "clopper-pearson": check(binomial, ({ k, n, confidence }) => clopperPearson(k, n, confidence)),
  brier: check(scored, (inputs) => ({ brier: brier(forecastsOf(inputs)) })),
  "ece-equal-width": check(scored, (inputs) => {
    const curve = reliabilityCurve(forecastsOf(inputs));
    const bins = curve.map(({ bin, weight, meanScore, shareYes }) => ({
      bin,
      n: weight,
      meanP: meanScore,
      meanY: shareYes,
    }));
    return { rightClosed: { ece: ece(curve), bins } };
  }),
  "auroc-and-average-precision": check(scored, (inputs) => ({ auroc: auroc(forecastsOf(inputs)) })),
  "cohen-kappa": check(z.object({ table: z.array(numbers) }), ({ table }) => ({ plain: cohenKappa(table) })),
  "mcnemar-exact": check(z.object({ b: z.number(), c: z.number() }), ({ b, c }) => ({ p: mcnemarExact(b, c) })),
  "percentile-type-7": check(z.object({ x: numbers, q: numbers }), ({ x, q }) => {
    const histogram = x.map((value) => [value, 1] as const);
    return { values: q.map((share) => percentile(histogram, share)) };
  }),
  platt: check(scored.extend({ feature: z.string(), targets: z.string(), eps: z.number() }), (inputs) => {
    if (inputs.targets !== "smoothed") return undefined;
    const clipped = (score: number) => Math.min(Math.max(score, inputs.eps), 1 - inputs.eps);
    const logOdds = (score: number) => Math.log(clipped(score) / (1 - clipped(score)));
    return fitPlatt(forecastsOf(inputs), inputs.feature === "raw" ? (score) => score : logOdds);
  }),
  "cluster-robust-rate": check(z.object({ clusters: z.array(counts) }), ({ clusters }) => {
    const { rate, se, interval } = clusterRobust(clusters.map(({ k, n }) => ({ events: k, n })));
    return { rate, se: se ?? null, lower: interval?.lower ?? null, upper: interval?.upper ?? null };
  }),
  "stratified-rate": check(
    z.object({ strata: z.array(z.object({ population: z.number(), sampled: z.number(), k: z.number() })) }),
    ({ strata }) => ({ rate: stratifiedMean(strata.map((stratum) => ({ ...stratum, events: stratum.k }))) }),
  ),
};

const Reference = z.object({
  entries: z.array(
    z.object({
      id: z.string(),
      tolerance: z.number(),
      cases: z.array(z.object({ name: z.string(), inputs: z.unknown(), expected: z.unknown() })),
    }),
  ),
});

/** Where any value of ours departs from the reference's value of the same name. */
function differences(ours: unknown, theirs: unknown, allowed: (value: number) => number, path: string): string[] {
  const mismatch = [`${path}: ${JSON.stringify(ours)}, expected ${JSON.stringify(theirs)}`];
  if (typeof ours === "number" && typeof theirs === "number") {
    return Math.abs(ours - theirs) <= allowed(theirs) ? [] : mismatch;
  }
  if (!(ours instanceof Object && theirs instanceof Object)) return ours === theirs ? [] : mismatch;
  if (Array.isArray(ours) && ours.length !== Object.keys(theirs).length) return mismatch;
  return Object.entries(ours).flatMap(([key, value]) =>
    differences(value, Reflect.get(theirs, key), allowed, `${path}.${key}`),
  );
}

const path = process.argv[2];
if (!path) {
  console.error("Usage: tsx scripts/check-stats.ts REFERENCE.json");
  process.exit(2);
}
const { entries } = Reference.parse(JSON.parse(readFileSync(path, "utf8")));
const faults = Object.keys(CHECKS)
  .filter((id) => !entries.some((entry) => entry.id === id))
  .map((id) => `${id}: no reference values`);
for (const { id, tolerance, cases } of entries) {
  // A p-value can be tiny, so its tolerance is relative.
  const allowed = (value: number) => (id === "mcnemar-exact" ? tolerance * value : tolerance);
  const results = cases.flatMap(({ name, inputs, expected }) => {
    const ours = CHECKS[id]?.(inputs);
    return ours ? [differences(ours, expected, allowed, `${id}, ${name}`)] : [];
  });
  const agreeing = results.filter((found) => found.length === 0).length;
  console.log(
    `${id.padEnd(30)}${results.length ? `${agreeing} of ${results.length} cases agree` : "not used by the harness"}`,
  );
  faults.push(...results.flat());
}
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
