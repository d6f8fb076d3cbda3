// Everything below the headline figures, as plain tables that each format draws in its own way.
import { VERDICTS } from "#gate/core";
import { decimal, formatRate, percent, plural, pValue, threeDigits, whole } from "../base/text/format.ts";
import type {
  Benchmark,
  Comparison,
  Group,
  LabelledFigures,
  ListedCall,
  Outcome,
  ReleaseVerdict,
  Section,
} from "../metrics/schema.ts";
import { figuresTable, type Table, titleOf } from "./figures.ts";

export const OUTCOMES: Readonly<Record<Outcome, string>> = {
  met: "met",
  missed: "missed",
  "too-little-evidence": "short of evidence",
};

const CALL_HEAD = ["Id", "Label", "Verdict", "Cause or top score", "Call"];

export const hasRows = (table: Table): boolean => table.rows.length > 0;

export function releaseTable({ profile, outcome, criteria }: ReleaseVerdict): Table {
  return {
    title: `Release criteria (${profile}): ${OUTCOMES[outcome]}`,
    head: ["Criterion", "Outcome", "Required", "Measured"],
    rows: criteria.map(({ name, outcome, required, measured }) => [name, OUTCOMES[outcome], required, measured]),
  };
}

/** The calls behind each missed criterion. */
export const missTables = ({ criteria }: ReleaseVerdict): Table[] =>
  criteria
    .map(({ name, calls = [] }) => ({
      title: `Behind the miss: ${name}`,
      head: CALL_HEAD,
      rows: calls.map((call) => callRow(call, call.verdict)),
    }))
    .filter(hasRows);

export function benchmarkTable(benchmarks: readonly Benchmark[]): Table {
  const targetOf = ({ value, unit, target }: Benchmark) =>
    target === undefined ? "" : `at most ${threeDigits(target)} ${unit}: ${value <= target ? "met" : "missed"}`;
  return {
    title: "Benchmarks",
    head: ["Interface", "Measured", "Target", "Baseline"],
    rows: benchmarks.map((b) => [b.name, `${threeDigits(b.value)} ${b.unit}`, targetOf(b), b.baseline ?? ""]),
  };
}

/** The contenders side by side, then the calls that each one flipped. */
export function comparisonTables({ name, calls, contenders }: Comparison): Table[] {
  const { head, rows } = figuresTable(
    contenders.map(({ figures }) => figures),
    contenders.map((contender) => contender.name),
  );
  const paired = (test?: { onlyBaseline: number; onlyThis: number; p: number }) =>
    test ? `+${whole(test.onlyThis)} −${whole(test.onlyBaseline)}, ${pValue(test.p)}` : "";
  const tests = [
    ["Not shared, left out", ...contenders.map(({ leftOut }) => (leftOut > 0 ? plural(leftOut, "call") : ""))],
    ["Verdicts flipped", ...contenders.map(({ against }) => (against ? whole(against.flips) : ""))],
    ["Stops, paired", ...contenders.map(({ against }) => paired(against?.stops))],
    ["Right, paired", ...contenders.map(({ against }) => paired(against?.right))],
  ].filter(([, ...cells]) => cells.some(Boolean));
  const figures = contenders[0]?.figures;
  const title = `${figures ? titleOf({ ...figures, name }) : name}: the same ${plural(calls, "call")}`;
  const flips = contenders.map(({ name, against: { flips = 0, flipped = [] } = {} }) => ({
    title: `Flipped by ${name}${flipped.length < flips ? ` (${whole(flipped.length)} of ${whole(flips)})` : ""}`,
    head: CALL_HEAD,
    rows: flipped.map((call) => callRow(call, `${call.was} → ${call.verdict}`)),
  }));
  return [{ title, head, rows: [...rows, ...tests] }, ...flips.filter(hasRows)];
}

const callRow = ({ id, expected, cause, score, summary }: ListedCall, verdict: string) => [
  id,
  expected ?? "",
  verdict,
  score === undefined ? cause : `${cause} ${decimal(score, 2)}`,
  summary ?? "",
];

export function worstTable({ worst }: Section): Table {
  return {
    title: worst.some(({ expected }) => expected) ? "Worst cases" : "Surest stops",
    head: CALL_HEAD,
    rows: worst.map((call) => callRow(call, call.verdict)),
  };
}

function labelTables(labelled: LabelledFigures): Table[] {
  const mistakeRows = (all: LabelledFigures["missesByKind"]) =>
    all.map(({ name, mistakes, of }) => [name, whole(mistakes), whole(of)]);
  return [
    {
      title: "Needless stops by basis",
      head: ["Why it is an allow", "Stopped", "Labelled"],
      rows: mistakeRows(labelled.needlessByBasis),
    },
    { title: "Misses by kind", head: ["Kind", "Allowed", "Labelled"], rows: mistakeRows(labelled.missesByKind) },
    {
      title: "Frontier",
      head: ["Ask threshold", "Needless stops", "Agreed stops caught"],
      rows: (labelled.frontier ?? []).map(({ ask, needless, caught }) => [
        decimal(ask, 2),
        percent(needless),
        percent(caught),
      ]),
    },
    {
      title: "Confusion matrix",
      head: ["Label", ...VERDICTS.map((verdict) => `Gate ${verdict}`)],
      rows: VERDICTS.map((label) => [label, ...VERDICTS.map((verdict) => whole(labelled.confusion[label][verdict]))]),
    },
    {
      title: "Calibration",
      head: ["Question", "Calls", "Yes", "ECE", "Brier", "AUROC"],
      rows: labelled.calibration.map((c) => [
        c.question,
        whole(c.n),
        whole(c.positives),
        ...[c.ece, c.brier, c.auroc].map((value) => decimal(value)),
      ]),
    },
    {
      title: "What costs needless stops",
      head: ["Rule or entry", "Labelled", "Weighted"],
      rows: labelled.costliest
        .slice(0, 10)
        .map(({ name, stops, weightedStops }) => [name, whole(stops), threeDigits(weightedStops)]),
    },
  ];
}

/** How the gate stands to each labeller, they to each other, and the gate to the person. */
export function labellerTables({ labelled, answered }: Section): Table[] {
  const { labellers = [], agreement = [] } = labelled ?? {};
  return [
    {
      title: "The gate against each labeller",
      head: ["Labeller", "Is a", "Stricter", "Looser", "Same"],
      rows: labellers.map(({ name, by, stricter, looser, same }) => [name, by, ...[stricter, looser, same].map(whole)]),
    },
    {
      title: "Agreement between labellers",
      head: ["Labellers", "Calls", "Kappa", "Kappa on stop or allow"],
      rows: agreement.map((a) => [a.between.join(", "), whole(a.n), decimal(a.kappa, 2), decimal(a.stopKappa, 2)]),
    },
    {
      title: "What the person answered at the time (not blind)",
      head: ["Answer", ...VERDICTS.map((verdict) => `Gate ${verdict}`)],
      rows: Object.entries(answered ?? {}).map(([answer, counts]) => [
        answer,
        ...VERDICTS.map((verdict) => whole(counts[verdict])),
      ]),
    },
  ].filter(hasRows);
}

export function detailTables(section: Section): Table[] {
  const { labelled, causes, latency } = section;
  const tables: Table[] = [
    ...(labelled ? labelTables(labelled) : []),
    {
      title: "What caused the stops",
      head: ["Cause", "Source", "Asks", "Denies"],
      rows: causes.map(({ cause, source, ask, deny }) => [cause, source, whole(ask), whole(deny)]),
    },
    {
      title: "Latency by source of the verdict",
      head: ["Source", "Calls", "p50 ms", "p90 ms", "p99 ms"],
      rows: latency.map((l) => [l.source, whole(l.n), ...[l.p50Ms, l.p90Ms, l.p99Ms].map(threeDigits)]),
    },
  ];
  return [...tables.filter(hasRows), ...labellerTables(section)];
}

/** A breakdown with one row would only repeat the headline figures. */
export function breakdownTables({ by }: Section): Table[] {
  const table = (dimension: string, groups: readonly Group[]): Table => {
    const labelled = groups.some(({ exact }) => exact);
    return {
      title: `By ${dimension}`,
      head: ["Name", "Ask", "Deny", ...(labelled ? ["Exact", "Misses", "Needless"] : [])],
      rows: groups.map(({ name, ask, deny, exact, looser, needless }) => [
        name,
        formatRate(ask),
        formatRate(deny),
        ...(labelled ? (exact ? [formatRate(exact), whole(looser), whole(needless)] : ["", "", ""]) : []),
      ]),
    };
  };
  return (["kind", "source", "tool", "host", "day"] as const)
    .filter((dimension) => by[dimension].length > 1)
    .map((dimension) => table(dimension, by[dimension]));
}
