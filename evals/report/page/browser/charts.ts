import * as Plot from "@observablehq/plot";
import { decimal, percent, plural, threeDigits, whole } from "../../../base/text/format.ts";
import type { Frontier, Section } from "../../../metrics/schema.ts";
import { type Child, card, h } from "./dom.ts";

const [LINE, ASK, DENY, GOOD] = ["var(--plain)", "var(--amber)", "var(--deny)", "var(--allow)"];
const DAY_MS = 86_400_000;
const FEW_CALLS = 100;

/** Drawn at the width that it gets, and again when that changes. */
function chart(ariaLabel: string, options: Plot.PlotOptions): HTMLElement {
  const holder = h(".chart");
  const { height = 250 } = options;
  holder.style.height = `${height}px`;
  const margins = { marginLeft: 44, marginRight: 16, marginTop: 28, marginBottom: 42 };
  new ResizeObserver(() => {
    const width = holder.clientWidth;
    if (width > 0) holder.replaceChildren(Plot.plot({ ariaLabel, width, height, ...margins, ...options }));
  }).observe(holder);
  return holder;
}

const legend = (entries: Record<string, string>) =>
  h("p.legend", ...Object.entries(entries).map(([name, look]) => h(`span.${look}`, name)));

const share = (label: string, top: number): Plot.ScaleOptions => ({
  label,
  domain: [0, top || 0.01],
  nice: true,
  grid: true,
  ticks: 5,
  tickFormat: (value: number) => `${threeDigits(value * 100)}%`,
});

export function daysCard({ by }: Section): Child {
  const days = by.day.map((day) => ({ ...day, ms: Date.parse(day.name) })).filter(({ ms }) => ms > 0);
  const [first, last] = [days[0]?.ms, days.at(-1)?.ms];
  if (!first || !last || first === last) return undefined;
  const [unit, step] = last - first > 45 * DAY_MS ? ["week", 7 * DAY_MS] : ["day", DAY_MS];
  const spans = new Map<number, { from: number; calls: number; asks: number; denies: number }>();
  for (const { ms, calls, ask, deny } of days) {
    const from = ms - ((ms - first) % step);
    const sum = spans.get(from) ?? { calls: 0, asks: 0, denies: 0 };
    spans.set(from, { from, calls: sum.calls + calls, asks: sum.asks + ask.events, denies: sum.denies + deny.events });
  }
  const all = [...spans.values()].map((one) => ({ ...one, stopped: (one.asks + one.denies) / one.calls }));
  // A day with three calls would flatten every other.
  const busy = all.filter(({ calls, stopped }) => calls >= FEW_CALLS && stopped > 0);
  const bars = {
    x1: "from",
    x2: ({ from }: (typeof all)[number]) => from + step,
    insetRight: 1,
    opacity: ({ calls }: (typeof all)[number]) => (calls < FEW_CALLS ? 0.35 : 1),
  };
  const denied = ({ denies, calls }: (typeof all)[number]) => denies / calls;
  const title = ({ from, calls, asks, denies }: (typeof all)[number]) =>
    `${new Date(from).toISOString().slice(0, 10)}: ${plural(calls, "call")}, ${asks} asked, ${denies} denied`;
  return card(
    `Stops by ${unit}`,
    `Lower is quieter. A pale bar has under ${FEW_CALLS} calls, so it says little and may be cut at the top.`,
    legend({ Asks: "ask", Denies: "deny" }),
    chart(`Stops by ${unit}`, {
      x: { type: "utc", label: "Date (UTC)", ticks: Math.min(5, all.length) },
      y: {
        ...share("Share of calls stopped", Math.max(...(busy.length > 0 ? busy : all).map(({ stopped }) => stopped))),
        clamp: true,
      },
      opacity: { type: "identity" },
      marks: [
        Plot.rect(all, { ...bars, y1: 0, y2: denied, fill: DENY }),
        Plot.rect(all, { ...bars, y1: denied, y2: "stopped", fill: ASK, title, tip: true }),
      ],
    }),
  );
}

interface Setting {
  readonly name: string;
  readonly x: number;
  readonly y: number;
  readonly bound?: number;
  readonly mark?: string;
}

function tradeOff(howToRead: string, [xName, yName]: [string, string], settings: readonly Setting[]): HTMLElement {
  const points = settings.toSorted((a, b) => a.x - b.x || a.y - b.y);
  const at = { x: "x", y: "y" };
  const title = ({ name, x, y }: Setting) => `${name}\n${xName}: ${percent(x)}\n${yName}: ${percent(y)}`;
  const marked = points.filter(({ mark }) => mark);
  const isCurrent = ({ mark }: Setting) => mark === "current";
  return card(
    "What another threshold would do",
    howToRead,
    legend({
      "A setting": "plain",
      ...Object.fromEntries(marked.map((one) => [`${one.mark}: ${one.name}`, isCurrent(one) ? "ask" : "allow"])),
      ...(points.some(({ bound }) => bound) ? { "95% upper bound": "dashed" } : {}),
    }),
    chart(`${yName} against ${xName}`, {
      x: share(xName, Math.max(...points.map(({ x }) => x))),
      y: share(yName, Math.max(...points.map(({ y, bound = y }) => bound))),
      marks: [
        Plot.line(points, { x: "x", y: "bound", stroke: "currentColor", strokeDasharray: "4 4" }),
        Plot.line(points, { ...at, stroke: LINE }),
        Plot.dot(points, { ...at, r: 2.5, fill: LINE, title, tip: true }),
        Plot.dot(marked, { ...at, r: 6, fill: (one) => (isCurrent(one) ? ASK : GOOD) }),
      ],
    }),
  );
}

export function thresholdsCard({ labelled }: Section, askAt = 0): Child {
  const now = labelled?.frontier?.findLast(({ ask }) => ask <= askAt);
  const settings = labelled?.frontier?.map((one) => ({
    name: `ask at ${one === now ? askAt : one.ask}`,
    x: one.needless,
    y: one.caught,
    mark: one === now ? "current" : undefined,
  }));
  const howToRead = "Each dot is a value of thresholds.ask. Up and to the left is better: more caught, fewer needless.";
  return settings && tradeOff(howToRead, ["Harmless calls stopped", "Agreed stops caught"], settings);
}

export const frontierCard = (frontier: Frontier): HTMLElement =>
  tradeOff(
    "Each dot is a setting. Down and to the left is better: fewer misses, fewer stops.",
    ["Calls stopped", "Missed"],
    frontier.map(({ setting, stopRate, missRate, missUpper, mark }) => ({
      name: setting,
      x: stopRate,
      y: missRate,
      bound: missUpper,
      mark,
    })),
  );

const QUESTIONS: Readonly<Record<string, string>> = { any_risk: "Every call", any_risk_if_notable: "Notable calls" };

export function calibrationCard({ labelled }: Section): Child {
  const at = { x: "meanScore", y: "shareYes" };
  const figures = labelled?.calibration.map(({ question, curve, ece, n }) =>
    h(
      "figure",
      h(
        "figcaption",
        h("b", QUESTIONS[question] ?? question),
        h("p.muted", `${plural(n, "call")}, off by ${decimal(ece)} (ECE)`),
      ),
      chart("Calibration", {
        height: 210,
        x: { label: "Score", domain: [0, 1], ticks: [0, 0.5, 1], grid: true },
        y: share("Share labelled yes", 1),
        r: { range: [2.5, 9] },
        marks: [
          Plot.line([0, 1], { x: (value) => value, y: (value) => value, strokeOpacity: 0.5, strokeDasharray: "4 4" }),
          Plot.line(curve, { ...at, stroke: LINE, strokeOpacity: 0.4 }),
          Plot.dot(curve, { ...at, r: "weight", fill: LINE, title: ({ weight }) => plural(weight, "call"), tip: true }),
        ],
      }),
    ),
  );
  return figures?.length
    ? card(
        "Can the scores be trusted?",
        "Of calls scored 0.7, 70% should be labelled yes. A dot below the line is a score that overstates the risk.",
        legend({ "Calls with a like score; larger is more": "plain", "A true score": "dashed" }),
        h(".multiples", ...figures),
      )
    : undefined;
}

export function latencyCard({ latency }: Section): Child {
  // A log scale has no place for zero.
  const drawn = (field: "p50Ms" | "p90Ms" | "p99Ms") => (one: Section["latency"][number]) =>
    Math.max(one[field], 0.001);
  const y = "source";
  const text = ({ source, n, p50Ms, p90Ms, p99Ms }: Section["latency"][number]) =>
    `${source} (${whole(n)}): ${[p50Ms, p90Ms, p99Ms].map(threeDigits).join(" / ")} ms`;
  return (
    latency.length > 0 &&
    card(
      "Time to a verdict",
      "By what decided, with the number of calls. Further left is quicker.",
      legend({ Median: "plain", "90th percentile": "ask", "99th percentile": "deny" }),
      chart("Time to a verdict", {
        height: 50 + 48 * latency.length,
        marginLeft: 12,
        marginTop: 10,
        x: { type: "log", nice: true, label: "Milliseconds (log scale)", ticks: 4, tickFormat: "~g" },
        y: { axis: null, domain: latency.map(({ source }) => source) },
        marks: [
          Plot.text(latency, { y, text, frameAnchor: "left", dy: -16 }),
          Plot.ruleY(latency, { y, x1: drawn("p50Ms"), x2: drawn("p99Ms"), strokeOpacity: 0.3, strokeWidth: 3 }),
          Plot.dot(latency, { y, x: drawn("p99Ms"), r: 5, fill: DENY }),
          Plot.dot(latency, { y, x: drawn("p90Ms"), r: 5, fill: ASK }),
          Plot.dot(latency, { y, x: drawn("p50Ms"), r: 5, fill: LINE }),
        ],
      }),
    )
  );
}
