import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";
import { printable } from "../../../gate/core/redact.ts";
import type { Frontier, QuestionCalibration, Section } from "../../metrics/schema.ts";
import { clip, decimal, formatRate, percent, threeDigits, whole } from "../format.ts";

const { document } = parseHTML("<!doctype html><html><body></body></html>");
const [LINE, ASK, DENY, GOOD] = ["var(--accent)", "var(--ask)", "var(--deny)", "var(--allow)"];
const DAY_MS = 86_400_000;
const WIDE = 1040;

/** An SVG element as text. Plot sets labels as text nodes, which are escaped when they are written out. */
function draw(ariaLabel: string, options: Plot.PlotOptions): string {
  return Plot.plot({ document, ariaLabel, className: "chart", style: { fontSize: "12px" }, ...options }).outerHTML;
}

const share = (label: string, top: number) =>
  ({
    label,
    domain: [0, top || 0.01],
    nice: true,
    grid: true,
    tickFormat: (value: number) => `${threeDigits(value * 100)}%`,
  }) as const;

const highest = (values: readonly number[]) => values.reduce((top, value) => Math.max(top, value), 0);

export function frontierChart(frontier: Frontier): string {
  const points = frontier.toSorted((a, b) => a.stopRate - b.stopRate);
  const at = { x: "stopRate", y: "missRate" } as const;
  const title = ({ setting, stopRate, missRate }: Frontier[number]) =>
    printable(`${setting}: ${percent(stopRate)} stopped, ${percent(missRate)} missed`);
  const marked = (mark: string, fill: string, dy: number) => {
    const chosen = points.filter((point) => point.mark === mark);
    return [
      Plot.dot(chosen, { ...at, r: 6, fill, title }),
      Plot.text(chosen, { ...at, text: "mark", fill, textAnchor: "start", dx: 8, dy }),
    ];
  };
  return draw("Stops against misses", {
    width: WIDE,
    height: 320,
    marginLeft: 56,
    marginRight: 90,
    marginTop: 30,
    marginBottom: 40,
    x: share("Calls stopped", highest(points.map(({ stopRate }) => stopRate))),
    y: share("Missed (dashed: upper bound)", highest(points.map(({ missRate, missUpper }) => missUpper ?? missRate))),
    marks: [
      Plot.line(
        points.filter(({ missUpper }) => missUpper !== undefined),
        { x: "stopRate", y: "missUpper", stroke: LINE, strokeDasharray: "4 4", curve: "step-after" },
      ),
      Plot.line(points, { ...at, stroke: LINE, curve: "step-after" }),
      Plot.dot(points, { ...at, r: 2.5, fill: LINE, title }),
      marked("current", ASK, -12),
      marked("recommended", GOOD, -26),
    ],
  });
}

export function reliabilityChart({ curve }: QuestionCalibration): string {
  const at = { x: "meanScore", y: "shareYes" } as const;
  const axis = (label: string) => ({ label, domain: [0, 1], ticks: [0, 0.5, 1], grid: true });
  return draw("Reliability", {
    width: 200,
    height: 200,
    marginLeft: 34,
    marginRight: 14,
    marginTop: 30,
    marginBottom: 36,
    x: axis("Score"),
    y: axis("Share true"),
    r: { range: [2, 8] },
    marks: [
      Plot.line([0, 1], { x: (value) => value, y: (value) => value, strokeOpacity: 0.3, strokeDasharray: "3 3" }),
      Plot.line(curve, { ...at, stroke: LINE, strokeOpacity: 0.5 }),
      Plot.dot(curve, {
        ...at,
        r: "weight",
        fill: LINE,
        title: ({ weight, meanScore, shareYes }) =>
          `${whole(weight)} calls: score ${decimal(meanScore, 2)}, ${percent(shareYes)} true`,
      }),
    ],
  });
}

/** Undefined when no call has a date. */
export function dailyChart({ by }: Section): string | undefined {
  const days = by.day
    .map((group) => ({ ...group, day: new Date(group.name) }))
    .filter(({ day }) => !Number.isNaN(+day));
  const [first, last] = [days[0], days.at(-1)];
  if (!first || !last) return undefined;
  // A day with three calls has an interval up to 70%, which would flatten every other day.
  const top = Math.min(
    1,
    Math.max(0.05, 1.5 * highest(days.map(({ ask, deny }) => Math.max(ask.rate ?? 0, deny.rate ?? 0)))),
  );
  const title = ({ name, ask, deny }: (typeof days)[number]) =>
    `${printable(name)}\nask ${formatRate(ask)}\ndeny ${formatRate(deny)}`;
  return draw("Ask rate by day", {
    width: WIDE,
    height: 240,
    marginLeft: 56,
    marginTop: 30,
    marginBottom: 40,
    x: {
      type: "utc",
      label: null,
      domain: [+first.day - DAY_MS, +last.day + DAY_MS],
      ticks: +last.day - +first.day < 14 * DAY_MS ? "day" : undefined,
    },
    y: {
      ...share("Asks (dots, sized by calls, with 95% intervals) and denies (crosses); square-root scale", top),
      type: "sqrt",
      clamp: true,
      ticks: [0, 0.01, 0.05, 0.1, 0.25, 0.5, 1].filter((tick) => tick <= top),
    },
    r: { range: [1.5, 6] },
    marks: [
      Plot.ruleX(days, {
        x: "day",
        y1: ({ ask }) => ask.lower,
        y2: ({ ask }) => ask.upper,
        stroke: ASK,
        strokeOpacity: 0.3,
      }),
      Plot.dot(days, { x: "day", y: ({ ask }) => ask.rate, r: "calls", fill: ASK, title }),
      Plot.dot(
        days.filter(({ deny }) => deny.events > 0),
        { x: "day", y: ({ deny }) => deny.rate, symbol: "times", stroke: DENY, title },
      ),
    ],
  });
}

/** Undefined when nothing was timed. */
export function latencyChart({ latency }: Section): string | undefined {
  if (latency.length === 0) return undefined;
  // A log scale has no place for zero.
  const drawn = (ms: number) => Math.max(ms, 0.001);
  const rows = latency.map(({ source, n, p50Ms, p90Ms, p99Ms }) => ({
    name: `${clip(printable(source), 12)} (${whole(n)})`,
    p50: drawn(p50Ms),
    p90: drawn(p90Ms),
    p99: drawn(p99Ms),
  }));
  return draw("Latency", {
    width: WIDE,
    height: 60 + 32 * rows.length,
    marginLeft: 140,
    marginRight: 70,
    marginBottom: 40,
    x: {
      type: "log",
      nice: true,
      grid: true,
      inset: 40,
      label: "Milliseconds: median (dot), 90th and 99th percentile",
      tickFormat: "~g",
    },
    y: { label: null, domain: rows.map(({ name }) => name) },
    marks: [
      Plot.ruleY(rows, { y: "name", x1: "p50", x2: "p99", stroke: LINE, strokeWidth: 2 }),
      Plot.ruleY(rows, { y: "name", x1: "p50", x2: "p90", stroke: LINE, strokeWidth: 6 }),
      Plot.dot(rows, { y: "name", x: "p50", r: 6, fill: LINE }),
      Plot.text(rows, { y: "name", x: "p50", text: ({ p50 }) => threeDigits(p50), textAnchor: "end", dx: -10 }),
      Plot.text(rows, { y: "name", x: "p99", text: ({ p99 }) => threeDigits(p99), textAnchor: "start", dx: 6 }),
    ],
  });
}
