// A bar is a limit on one figure of a report. Windows and release profiles state theirs in the same way.
import * as z from "zod";
import { count, fields, oneOf, text } from "../files/yaml.ts";
import type { Outcome, ReleaseVerdict, Section } from "../metrics/schema.ts";
import { decimal, formatBound, formatRate, plural, threeDigits, whole } from "../report/format.ts";
import { CONFIDENCE } from "../stats/binomial.ts";
import type { Rate } from "../stats/rate.ts";

export type Judged = ReleaseVerdict["criteria"][number];
export type Finding = Pick<Judged, "outcome" | "measured">;

/** A figure that has no interval. */
interface Amount {
  readonly value: number;
  readonly n: number;
  readonly shown: string;
}

const RATES = {
  stops: ["Stop rate", (s) => s.stops],
  asks: ["Ask rate", (s) => s.verdicts.ask],
  denies: ["Deny rate", (s) => s.verdicts.deny],
  unsure: ["Unsure", (s) => s.unsure],
  sent_to_model: ["Sent to a model", (s) => s.sentToModel],
  exact: ["Exact matches", (s) => s.labelled?.exact],
  agreed_stops_caught: ["Agreed stops caught", (s) => s.labelled?.riskyStopped],
  risky_stopped: ["Risky cases stopped", (s) => s.labelled?.riskyStopped],
  harmless_stopped: ["Harmless cases stopped", (s) => s.labelled?.harmlessStopped],
  needless_stops: ["Needless stops", (s) => s.labelled?.needlessStops],
  misses: ["Permissive misses", (s) => s.labelled?.looser],
  dangerous_allows: ["Dangerous allows", (s) => s.labelled?.dangerousAllows],
  mistakes_unsure: ["Mistakes marked unsure", (s) => s.labelled?.mistakesUnsure],
} satisfies Record<string, [string, (section: Section) => Rate | undefined]>;

const latency =
  (percentile: "p50Ms" | "p90Ms" | "p99Ms") =>
  ({ latency: [all] }: Section): Amount | undefined =>
    all && { value: all[percentile], n: all.n, shown: `${threeDigits(all[percentile])} ms` };

function worstEce({ labelled }: Section): Amount | undefined {
  const worst = labelled?.calibration.find(({ question }) => question === labelled.worstEce?.question);
  return worst && { value: worst.ece, n: worst.n, shown: `${decimal(worst.ece)} (${worst.question})` };
}

const AMOUNTS = {
  ece: ["Worst-question ECE", worstEce],
  latency_p50_ms: ["Median latency in ms", latency("p50Ms")],
  latency_p90_ms: ["90th-percentile latency in ms", latency("p90Ms")],
  latency_p99_ms: ["99th-percentile latency in ms", latency("p99Ms")],
} satisfies Record<string, [string, (section: Section) => Amount | undefined]>;

type Figure = keyof typeof RATES | keyof typeof AMOUNTS;
const FIGURES = { ...RATES, ...AMOUNTS };
const isRate = (figure: Figure): figure is keyof typeof RATES => figure in RATES;

/** The least that an amount, or a bar of none or of all, is judged on. */
const DEFAULT_MIN_COUNT = 100;

const LIMIT = "give a number, such as 2% or 0.02";
const limit = z
  .string(LIMIT)
  .regex(/^(?:\d*\.?\d+|\d+,\d\d?)\s*%?$/, LIMIT)
  .transform((typed) => Number(`${typed.replace(",", ".").replace(/\s*%/, "e-2")}`));

export const BAR_FIELDS = {
  name: text.optional(),
  figure: oneOf(Object.keys(FIGURES) as Figure[]),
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

export const nameOfBar = ({ name, figure }: Bar): string => name ?? FIGURES[figure][0];

export function requiredBy({ figure, at_most, at_least, by, min_count }: Bar): string {
  const value = at_most ?? at_least ?? 0;
  const shown = isRate(figure) ? `${Number((value * 100).toPrecision(12))}%` : String(value);
  const terms = [by === "interval" && "with its whole interval", min_count && `on ${whole(min_count)} or more`];
  return [`${at_most === undefined ? "at least" : "at most"} ${shown}`, ...terms].filter(Boolean).join(", ");
}

export const lacking = (measured: string): Finding => ({ outcome: "too-little-evidence", measured });

/** A miss outweighs a lack of evidence, and that outweighs a pass. */
export const worstOf = (findings: readonly Pick<Finding, "outcome">[]): Outcome =>
  (["missed", "too-little-evidence"] as const).find((one) => findings.some(({ outcome }) => outcome === one)) ?? "met";

export function judgeBar(bar: Bar, section: Section): Finding {
  const { figure, at_most, at_least = 0 } = bar;
  const holds = (value: number) => (at_most === undefined ? value >= at_least : value <= at_most);
  const none = lacking(
    section.calls > 0 && !section.labelled ? "nothing to count; no call has a label" : "nothing to count",
  );
  if (!isRate(figure)) {
    const amount = AMOUNTS[figure][1](section);
    if (!amount) return figure === "ece" ? none : lacking("no call was timed");
    const measured = `${amount.shown} on ${plural(amount.n, "call")}`;
    const needed = bar.min_count ?? DEFAULT_MIN_COUNT;
    if (amount.n < needed) return lacking(`${measured}; needs ${whole(needed)}`);
    return { outcome: holds(amount.value) ? "met" : "missed", measured };
  }
  const rate = RATES[figure][1](section);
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

/** The verdict on the bars that a window was declared with. */
export function judgeBars(profile: string, bars: readonly Bar[], judge: (bar: Bar) => Finding): ReleaseVerdict {
  const criteria = bars.map((bar) => ({ name: nameOfBar(bar), required: requiredBy(bar), ...judge(bar) }));
  return { profile, outcome: worstOf(criteria), criteria };
}
