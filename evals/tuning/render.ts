import { printable } from "#gate/core";
import { matchText } from "#gate/effects";
import { sum } from "../base/stats/sum.ts";
import { renderColumns } from "../base/text/columns.ts";
import { decimal, formatBound, percent, plural, whole } from "../base/text/format.ts";
import { DEFAULT_MAX_MISS, riskyNeeded } from "./goal.ts";
import { inWords } from "./knobs.ts";
import type { Answered, Figures, TuningResult } from "./result.ts";
import { thinned } from "./thinned.ts";

const FRONTIER_ROWS = 8;
const MOST_LISTED = 25;

export function renderTuning(result: TuningResult): string {
  const isLabelled = result.choosing.current.missed.n > 0;
  const blocks = [
    preamble(result),
    rules(result),
    isLabelled && frontier(result),
    thresholds(result),
    calibration(result),
    figures(result),
    result.diff ? `Recommended:\n${result.diff.trimEnd()}` : "The policy stays as it is.",
  ];
  return `${blocks.filter(Boolean).join("\n\n").split("\n").map(printable).join("\n")}\n`;
}

function preamble({ choosing, confirming, keptOut, testCases, retrospective }: TuningResult): string {
  const others = keptOut
    ? `${whole(confirming.sessions)} kept out of fitting`
    : `the later ${whole(confirming.sessions)}`;
  return [
    `Chose on ${plural(choosing.sessions, "session")}, and ${confirming.sessions > 0 ? `confirmed on ${others}` : "had none to confirm on"}.`,
    testCases > 0 && `Left out ${plural(testCases, "case")} of a test split.`,
    retrospective && "Retrospective: a window was declared after its data.",
  ]
    .filter(Boolean)
    .join("\n");
}

function rules({ proposals }: TuningResult): string {
  const offered = proposals.filter(({ withheld }) => !withheld);
  const row = ({ allow, stops, others, match }: Answered) =>
    `${(allow === undefined ? "open" : allow ? "yes" : "no").padEnd(8)}${whole(stops).padEnd(7)}${whole(others.stops).padEnd(8)}${matchText(match)}`;
  const reasons = [...new Set(proposals.flatMap(({ withheld }) => withheld ?? []))].map((why) => {
    const stops = sum(
      proposals.filter(({ withheld }) => withheld === why),
      (one) => one.stops,
    );
    return `No rule for ${plural(stops, "stop")}: ${why}.`;
  });
  if (offered.length === 0) return ["There is no rule to propose.", ...reasons].join("\n");
  const more = offered.length > MOST_LISTED ? [`and ${whole(offered.length - MOST_LISTED)} more`] : [];
  return ["Answer  Stops  Others  Rule", ...offered.slice(0, MOST_LISTED).map(row), ...more, ...reasons].join("\n");
}

function frontier({ frontier: points }: TuningResult): string {
  const shown = new Set(thinned(points, FRONTIER_ROWS));
  const rows = points
    .filter((point) => point.mark || shown.has(point))
    .map(({ mark = "", stopRate, missRate, setting }) => [mark, percent(stopRate), percent(missRate), setting]);
  return renderColumns([["Of all calls", "Stopped", "Missed", "Thresholds"], ...rows]);
}

function thresholds({ outcome, goal, held, refused }: TuningResult): string {
  const { maxMiss = DEFAULT_MAX_MISS } = goal;
  const bound = `Misses of at most ${percent(maxMiss)} of the calls that deserve a stop`;
  const standing = {
    met: "met",
    missed: "missed",
    "too-little-evidence": `too little evidence. With no miss that takes ${riskyNeeded(maxMiss)} such calls on each side, and labels on enough allows to rule out others`,
  }[outcome];
  return [
    held && `No threshold is loosened: ${held}.`,
    refused && `The next quieter setting was not confirmed: ${inWords(refused)}.`,
    (goal.maxMiss !== undefined || goal.acceptMisses) && `${bound}: ${standing}.`,
  ]
    .filter(Boolean)
    .join("\n");
}

function figures({ choosing, confirming, diff }: TuningResult): string {
  const row = (name: string, { calls, stops, denies, needless, missed, newMisses, riskyAllowed }: Figures) => [
    name,
    `${whole(stops)} of ${whole(calls)}`,
    whole(denies),
    riskyAllowed.n > 0 ? whole(needless) : "no data",
    formatBound(missed),
    whole(newMisses),
  ];
  const rows = Object.entries({ Choosing: choosing, Confirming: confirming }).flatMap(([name, part]) =>
    part.sessions === 0 ? [] : [row(`${name}, now`, part.current), ...(diff ? [row("  tuned", part.candidate)] : [])],
  );
  return renderColumns([
    ["", "Stopped", "Denied", "Labelled needless", "Deserved a stop, missed", "New misses"],
    ...rows,
  ]);
}

function calibration({ calibration: fits }: TuningResult): string {
  const change = (values: readonly number[]) => values.map((value) => decimal(value, 4)).join(" → ");
  const rows = fits.map(({ provider, question, slope, intercept, confirmedOn, ece, brier, kept }) => [
    `${provider} ${question}`,
    String(slope),
    String(intercept),
    whole(confirmedOn),
    change(ece),
    change(brier),
    kept ? "kept" : "no better",
  ]);
  return rows.length > 0
    ? renderColumns([["Calibration", "Slope", "Intercept", "Checked on", "ECE", "Brier", ""], ...rows])
    : "";
}
