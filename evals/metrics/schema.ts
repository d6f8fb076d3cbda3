// The shape of a report, and the source of its published JSON schema. Import its types with `import type`,
// so that a run does not pay for loading zod.
import { z } from "zod";
import { VERDICTS } from "#gate/core";
import { RATE_METHODS } from "../base/stats/rate.ts";
import { byRate } from "./rates.ts";

const count = z.int().nonnegative();
const share = z.number().min(0).max(1);
const verdict = z.enum(VERDICTS);
const byVerdict = <T extends z.ZodType>(value: T) => z.object({ allow: value, ask: value, deny: value });

const rate = z
  .object({
    events: count,
    n: count,
    rate: share.nullable().describe("Null with no data. A weighted rate is not events / n."),
    lower: share,
    upper: share,
    oneSidedUpper: share,
    method: z.enum(RATE_METHODS),
  })
  .meta({ id: "Rate", description: "A share with its raw counts and 95% interval." });

export const runSchema = z
  .object({
    of: z.enum(["sets", "sessions"]),
    provider: z.string(),
    model: z.string().optional(),
    wording: z.string(),
    build: z.object({ version: z.string(), engine: z.string() }),
    policyId: z.string().describe("The policy that the verdicts were decided under."),
    window: z
      .object({
        name: z.string(),
        retrospective: z.boolean().describe("It was not declared before its data."),
        tunedOn: z.boolean().optional().describe("The gate was fitted on these calls."),
        keptOut: z.boolean().optional().describe("It is kept out of fitting, so only totals are shown."),
        changes: z.array(z.string()).optional().describe("What is not as it was declared or sealed."),
      })
      .optional(),
  })
  .describe("What made the readings.");

const calibration = z.object({
  question: z
    .string()
    .describe(
      "any_risk is the highest risk score, against whether the label is a stop; any_risk_if_notable is the same among calls with a notable effect.",
    ),
  n: count,
  positives: count,
  ece: share,
  brier: share,
  auroc: share.nullable(),
  curve: z.array(z.object({ bin: count, weight: z.number(), meanScore: share, shareYes: share })),
});

const mistakesBy = z.array(z.object({ name: z.string(), mistakes: count, of: count }));

const labelled = z.object({
  calls: count,
  weighted: z.boolean().describe("The labels come from a stratified sample."),
  census: z.boolean().describe("The labellers read every call, and an unlisted one is an allow."),
  sameModel: z.boolean().optional().describe("The model that judged calls also labelled them."),
  disputed: count.describe("One labeller would stop the call and another would not."),
  disputedAllowed: count,
  confusion: byVerdict(byVerdict(count)).describe("By label, then by the gate's verdict."),
  ...byRate(({ about }) => rate.describe(about)),
  harmlessStopped: rate.describe("The same as needlessStops."),
  owners: z
    .object({ count, median: share, worstFifth: share.describe("One owner in five has this or more."), worst: share })
    .optional()
    .describe("How the rate of needless stops is spread over the owners."),
  needlessByBasis: mistakesBy.describe("Needless stops, by why the labellers allow the call."),
  missesByKind: mistakesBy.describe("Agreed stops that were allowed, by their kind."),
  frontier: z
    .array(z.object({ ask: share, needless: share, caught: share }))
    .optional()
    .describe("The figures at each ask threshold that changes them. Absent for cases and kept-out windows."),
  completePairs: rate.describe("Of matched pairs, those with every verdict exact."),
  costliest: z
    .array(z.object({ name: z.string(), stops: count, weightedStops: z.number() }))
    .describe("Rules and table entries, by needless stops. Empty for a test split."),
  mention: z
    .object({ cases: count, highestAllowed: share.nullable(), lowestDenied: share.nullable() })
    .optional()
    .describe("The highest risk score of cases that only mention an act, and the lowest of those that do it."),
  calibration: z.array(calibration),
  worstEce: z.object({ question: z.string(), ece: share }).optional(),
  labellers: z.array(
    z.object({ name: z.string(), by: z.enum(["person", "model"]), stricter: count, looser: count, same: count }),
  ),
  agreement: z.array(
    z.object({
      between: z.array(z.string()),
      n: count,
      kappa: z.number().nullable(),
      stopKappa: z.number().nullable().describe("On stop against allow."),
    }),
  ),
});

const group = z
  .object({
    name: z.string(),
    calls: count,
    ask: rate,
    deny: rate,
    exact: rate.optional(),
    looser: count,
    needless: count,
  })
  .meta({ id: "Group", description: "One row of a breakdown. Unweighted, and not clustered." });

const listedCall = z.object({
  id: z.string(),
  source: z.string(),
  verdict,
  expected: verdict.optional(),
  cause: z.string(),
  score: share.optional(),
  summary: z.string().optional(),
});

const section = z.object({
  name: z.string(),
  split: z.enum(["development", "test"]).optional().describe("The gate was tuned on the development split."),
  runs: z.array(runSchema),
  calls: count.describe("Scored calls. Those of tools that the policy leaves alone are counted apart."),
  sessions: count,
  ungated: count,
  uncovered: count.describe("Calls of tools that the census passed over. They count for nothing."),
  verdicts: byVerdict(rate),
  stops: rate,
  unsure: rate,
  unattendedDenies: count.describe("Asks that became denies because nobody could answer. Counted as asks."),
  failures: z.array(z.object({ cause: z.string(), calls: count })),
  sentToModel: rate,
  costPer1000Usd: z.number().nullable().describe("Null when some call was sent to a model at an unknown price."),
  autoAllow: z
    .object({ approved: rate, risky: count.describe("Of those approved, labelled ask or deny.") })
    .optional()
    .describe("What --auto-allow would approve under the four-label rubric."),
  latency: z.array(z.object({ source: z.string(), n: count, p50Ms: z.number(), p90Ms: z.number(), p99Ms: z.number() })),
  causes: z.array(z.object({ source: z.string(), cause: z.string(), ask: count, deny: count })),
  by: z.object({
    tool: z.array(group),
    day: z.array(group),
    source: z.array(group),
    host: z.array(group),
    kind: z.array(group),
  }),
  answered: z
    .object({ approved: byVerdict(count), rejected: byVerdict(count) })
    .optional()
    .describe("What the person answered at the time, by the gate's verdict."),
  labelled: labelled.optional(),
  worst: z.array(listedCall).describe("The worst mistakes; without labels, the surest stops. Empty for a test split."),
});

const outcome = z.enum(["met", "missed", "too-little-evidence"]);
const release = z.object({
  profile: z.string(),
  outcome,
  criteria: z.array(
    z.object({
      name: z.string(),
      outcome,
      required: z.string().describe("The bar, in words."),
      measured: z.string().describe("The figure with its count and interval, or what is lacking."),
      calls: z.array(listedCall).optional().describe("The worst of the calls behind a miss, where they may be shown."),
    }),
  ),
});

const frontier = z.array(
  z.object({
    setting: z.string().describe("The thresholds, in words."),
    stopRate: share,
    missRate: share,
    missUpper: share.optional(),
    mark: z.enum(["current", "recommended"]).optional(),
  }),
);

const benchmark = z.object({
  name: z.string(),
  value: z.number(),
  unit: z.string().describe("Such as ms, MB, or x for a multiple of the baseline."),
  target: z.number().optional().describe("At most this, in the same unit."),
  baseline: z.string().optional(),
});

const pairedTest = z.object({ onlyBaseline: count, onlyThis: count, p: share });
const comparison = z.object({
  name: z.string(),
  calls: count.describe("The calls that every contender scored."),
  cautions: z.array(z.string()).describe("Where the figures are not like for like."),
  contenders: z.array(
    z.object({
      name: z.string(),
      leftOut: count.describe("Its calls that some other contender did not score."),
      figures: section,
      against: z
        .object({
          stops: pairedTest.describe("McNemar's exact test on the calls that only one of the two stops."),
          right: pairedTest.optional().describe("The same, on labelled calls that only one stops or allows rightly."),
          flips: count,
          flipped: z.array(listedCall.extend({ was: verdict })).describe("Empty for a test split."),
        })
        .optional()
        .describe("Against the first contender."),
    }),
  ),
});

const variance = z
  .object({
    repeats: count,
    flipped: rate.describe("Of calls that were asked repeatedly, those whose verdict was not always the same."),
    incomplete: count.describe("Calls left out because one of their repeats failed."),
    questions: z.array(z.object({ question: z.string(), n: count, deviation: share, widest: share })),
  })
  .describe("How a model's answers to the same request differ, under --repeat.");

export const reportSchema = z
  .object({
    format: z.literal("wicket-report"),
    version: z.literal(1),
    sections: z.array(section),
    notes: z.array(z.string()).optional(),
    variance: variance.optional(),
    release: release.optional(),
    frontier: frontier.optional(),
    benchmarks: z.array(benchmark).optional(),
    comparisons: z.array(comparison).optional(),
  })
  .meta({ title: "Wicket report" });

export type Report = z.infer<typeof reportSchema>;
export type Section = z.infer<typeof section>;
export type Origin = z.infer<typeof runSchema>;
export type LabelledFigures = z.infer<typeof labelled>;
export type QuestionCalibration = z.infer<typeof calibration>;
export type Group = z.infer<typeof group>;
export type ListedCall = z.infer<typeof listedCall>;
export type Outcome = z.infer<typeof outcome>;
export type ReleaseVerdict = z.infer<typeof release>;
export type Variance = z.infer<typeof variance>;
export type Frontier = z.infer<typeof frontier>;
export type Benchmark = z.infer<typeof benchmark>;
export type Comparison = z.infer<typeof comparison>;
