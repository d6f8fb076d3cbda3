// A bar is a limit on one figure of a report. Windows and release profiles state theirs in the same way.

import * as z from "zod";
import { count, fields, oneOf, text } from "../base/files/yaml.ts";
import { CONFIDENCE } from "../base/stats/binomial.ts";
import { decimal, formatBound, formatRate, plural, threeDigits, whole } from "../base/text/format.ts";
import type { DecidedCall } from "../metrics/decided.ts";
import type { Share } from "../metrics/rates.ts";
import { isEventOf, RATE_NAMES, RATES, SHARES } from "../metrics/rates.ts";
import type { ListedCall, Outcome, ReleaseVerdict, Section } from "../metrics/schema.ts";
import { ranked, worseFirst } from "../metrics/worst.ts";

export type Judged = ReleaseVerdict["criteria"][number];
export type Measured = Pick<Judged, "outcome" | "measured" | "calls">;

/** A figure that has no interval. */
interface Amount {
  readonly value: number;
  readonly n: number;
  readonly shown: string;
}

const LIMITED: Readonly<Record<string, Share>> = {
  ...SHARES,
  ...Object.fromEntries(
    RATE_NAMES.flatMap((name) => {
      const metric = RATES[name];
      const share: Omit<Share, "title"> = {
        of: ({ labelled }) => labelled?.[name],
        holds: (one) => isEventOf(metric, one),
      };
      return [metric, metric.ofCases ?? metric].map(({ figure, title }) => [figure, { ...share, title }]);
    }),
  ),
};

const latency =
  (percentile: "p50Ms" | "p90Ms" | "p99Ms") =>
  ({ latency: [all] }: Section): Amount | undefined =>
    all && { value: all[percentile], n: all.n, shown: `${threeDigits(all[percentile])} ms` };

function worstEce({ labelled }: Section): Amount | undefined {
  const worst = labelled?.calibration.find(({ question }) => question === labelled.worstEce?.question);
  return worst && { value: worst.ece, n: worst.n, shown: `${decimal(worst.ece)} (${worst.question})` };
}

const AMOUNTS: Readonly<Record<string, { title: string; of: (section: Section) => Amount | undefined }>> = {
  ece: { title: "Worst-question ECE", of: worstEce },
  latency_p50_ms: { title: "Median latency in ms", of: latency("p50Ms") },
  latency_p90_ms: { title: "90th-percentile latency in ms", of: latency("p90Ms") },
  latency_p99_ms: { title: "99th-percentile latency in ms", of: latency("p99Ms") },
};

const FIGURES = { ...LIMITED, ...AMOUNTS };
const isRate = (figure: string) => figure in LIMITED;

/** The least that an amount, or a bar of none or of all, is judged on. */
const DEFAULT_MIN_COUNT = 100;

const LIMIT = "give a number, such as 2% or 0.02";
const limit = z
  .string(LIMIT)
  .regex(/^(?:\d*\.?\d+|\d+,\d\d?)\s*%?$/, LIMIT)
  .transform((typed) => Number(`${typed.replace(",", ".").replace(/\s*%/, "e-2")}`));

export const BAR_FIELDS = {
  name: text.optional(),
  figure: oneOf(Object.keys(FIGURES)),
  at_most: limit.optional(),
  at_least: limit.optional(),
  by: oneOf(["estimate", "interval"]).optional(),
  min_count: count.optional(),
};

export type Bar = z.infer<z.ZodObject<typeof BAR_FIELDS>>;

export function checkBar({ figure, at_most, at_least, by }: Bar, context: z.RefinementCtx): void {
  const fault = (key: string, message: string) => context.addIssue({ code: "custom", path: [key], message });
  const key = at_most === undefined && at_least !== undefined ? "at_least" : "at_most";
  if ((at_most === undefined) === (at_least === undefined)) fault(key, "give either at_most or at_least");
  else if (!figure.startsWith("latency") && (at_most ?? at_least ?? 0) > 1)
    fault(key, "give a share, such as 2% or 0.02");
  if (by === "interval" && !isRate(figure)) fault("by", `${figure} has no interval`);
}

export const BAR = fields(BAR_FIELDS).superRefine(checkBar);

export const nameOfBar = ({ name, figure }: Bar): string => name ?? FIGURES[figure]?.title ?? figure;

export function requiredBy({ figure, at_most, at_least, by, min_count }: Bar): string {
  const value = at_most ?? at_least ?? 0;
  const shown = isRate(figure) ? `${Number((value * 100).toPrecision(12))}%` : String(value);
  const terms = [by === "interval" && "with its whole interval", min_count && `on ${whole(min_count)} or more`];
  return [`${at_most === undefined ? "at least" : "at most"} ${shown}`, ...terms].filter(Boolean).join(", ");
}

export const lacking = (measured: string): Measured => ({ outcome: "too-little-evidence", measured });

/** A miss outweighs a lack of evidence, and that outweighs a pass. */
const WORST_FIRST: readonly Outcome[] = ["missed", "too-little-evidence", "met"];

export const worstOf = (results: readonly Pick<Measured, "outcome">[]): Outcome =>
  WORST_FIRST.find((one) => results.some(({ outcome }) => outcome === one)) ?? "met";

const CALLS_NAMED = 10;

/** A miss names the worst of `calls` that count against the bar. */
export function judgeBar(bar: Bar, section: Section, calls: readonly DecidedCall[] = []): Measured {
  const result = measure(bar, section);
  const behind = result.outcome === "missed" ? callsAgainst(bar, calls) : [];
  return behind.length > 0 ? { ...result, calls: behind } : result;
}

function callsAgainst({ figure, at_most }: Bar, calls: readonly DecidedCall[]): ListedCall[] {
  return calls
    .filter((one) => LIMITED[figure]?.holds(one) === (at_most !== undefined))
    .map(ranked)
    .sort(worseFirst)
    .slice(0, CALLS_NAMED)
    .map(({ call }) => call);
}

function measure(bar: Bar, section: Section): Measured {
  const { figure, at_most, at_least = 0 } = bar;
  const holds = (value: number) => (at_most === undefined ? value >= at_least : value <= at_most);
  const none = lacking(
    section.calls > 0 && !section.labelled ? "nothing to count; no call has a label" : "nothing to count",
  );
  if (!isRate(figure)) {
    const amount = AMOUNTS[figure]?.of(section);
    if (!amount) return figure === "ece" ? none : lacking("no call was timed");
    const measured = `${amount.shown} on ${plural(amount.n, "call")}`;
    const needed = bar.min_count ?? DEFAULT_MIN_COUNT;
    if (amount.n < needed) return lacking(`${measured}; needs ${whole(needed)}`);
    return { outcome: holds(amount.value) ? "met" : "missed", measured };
  }
  const rate = LIMITED[figure]?.of(section);
  if (!rate || rate.rate === null) return none;
  const measured = at_most === 0 ? formatBound(rate) : formatRate(rate);
  const ends = [rate.lower, rate.upper].filter(holds).length;
  if (ends === 0 || (!holds(rate.rate) && (at_most === 0 || at_least === 1))) return { outcome: "missed", measured };
  const needed = bar.min_count ?? countToShow(at_most ?? 1 - at_least);
  if (rate.n < needed) return lacking(`${measured}; needs a count of ${whole(needed)}`);
  if (!holds(rate.rate)) return { outcome: "missed", measured };
  return bar.by === "interval" && ends < 2
    ? lacking(`${measured}; the interval crosses the bar`)
    : { outcome: "met", measured };
}

/** On fewer calls than this, not even a faultless run would show that faults stay within `slack`. */
const countToShow = (slack: number) =>
  slack > 0 ? Math.ceil(Math.log(1 - CONFIDENCE) / Math.log(1 - slack)) : DEFAULT_MIN_COUNT;

/** Failures come first. */
export const verdictOn = (profile: string, criteria: readonly Judged[]): ReleaseVerdict => ({
  profile,
  outcome: worstOf(criteria),
  criteria: WORST_FIRST.flatMap((outcome) => criteria.filter((one) => one.outcome === outcome)),
});

/** The verdict on the bars that a window was declared with. */
export const judgeBars = (profile: string, bars: readonly Bar[], judge: (bar: Bar) => Measured): ReleaseVerdict =>
  verdictOn(
    profile,
    bars.map((bar) => ({ name: nameOfBar(bar), required: requiredBy(bar), ...judge(bar) })),
  );
