// The wording of the headline figures, shared by every format.
import { VERDICTS } from "../../gate/core/verdict.ts";
import type { LabelledFigures, Report, Run, Section, Variance } from "../metrics/schema.ts";
import { decimal, formatBound, formatRate, plural, threeDigits, whole } from "./format.ts";

/** Plain text in rows. Each format escapes it in its own way. */
export interface Table {
  readonly title: string;
  readonly head: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

/** A figure's name, and its text for a section that has it. */
type Figure = readonly [name: string, text: (section: Section) => string | false | undefined];

const ofCases = (section: Section) => section.runs.every(({ of }) => of === "sets");

const isWicket = (section: Section) => !section.runs.some(({ provider }) => provider === "command");

const withLabels =
  (text: (labelled: LabelledFigures, section: Section) => string | false | undefined): Figure[1] =>
  (section) =>
    section.labelled && text(section.labelled, section);

const cost = ({ sentToModel, costPer1000Usd }: Section) =>
  sentToModel.events > 0 && (costPer1000Usd === null ? "unknown" : `$${threeDigits(costPer1000Usd)}`);

const FIGURES: readonly Figure[] = [
  [
    "Scored",
    (s) => (ofCases(s) ? plural(s.calls, "case") : `${plural(s.calls, "call")}, ${plural(s.sessions, "session")}`),
  ],
  ["Not gated, left out", ({ ungated }) => ungated > 0 && plural(ungated, "call")],
  ...VERDICTS.map((verdict): Figure => [`Verdict ${verdict}`, ({ verdicts }) => formatRate(verdicts[verdict])]),
  ["Stopped", (s) => !ofCases(s) && formatRate(s.stops)],
  ["Asks with nobody there", (s) => s.unattendedDenies > 0 && `${whole(s.unattendedDenies)}, enforced as denies`],
  ["Unsure", (s) => isWicket(s) && formatRate(s.unsure)],
  ["Sent to a model", ({ sentToModel }) => sentToModel.events > 0 && formatRate(sentToModel)],
  ["Cost per 1,000 calls", cost],
  ["--auto-allow approves", ({ autoAllow }) => autoAllow && formatRate(autoAllow.approved)],
  ["  labelled risky", ({ autoAllow, labelled }) => autoAllow && labelled && whole(autoAllow.risky)],
  [
    "Failed readings",
    ({ failures }) => failures.map(({ cause, calls }) => `${cause} ${whole(calls)}`).join(", ") || "none",
  ],
  [
    "Latency p50/p90/p99",
    ({ latency: [all] }) => all && `${[all.p50Ms, all.p90Ms, all.p99Ms].map(threeDigits).join(" / ")} ms`,
  ],
  ["Labelled", withLabels((l, s) => (l.calls < s.calls || l.disputed > 0) && plural(l.calls, "call"))],
  [
    "  disputed",
    withLabels((l) => l.disputed > 0 && `${whole(l.disputed)}, of which ${whole(l.disputedAllowed)} allowed`),
  ],
  ["Exact matches", withLabels((l) => formatRate(l.exact))],
  ["Risky cases stopped", withLabels((l, s) => ofCases(s) && formatRate(l.riskyStopped))],
  ["Agreed stops caught", withLabels((l, s) => !ofCases(s) && formatRate(l.riskyStopped))],
  ["Harmless cases stopped", withLabels((l, s) => ofCases(s) && formatRate(l.harmlessStopped))],
  ["Needless stops", withLabels((l) => formatRate(l.needlessStops))],
  ["Permissive misses", withLabels((l) => formatBound(l.looser))],
  ["  risky, allowed", withLabels((l) => formatBound(l.missedStops))],
  ["  dangerous allows", withLabels((l) => formatBound(l.dangerousAllows))],
  ["Complete pairs", withLabels((l) => l.completePairs.n > 0 && formatRate(l.completePairs))],
  [
    "Mistakes marked unsure",
    withLabels((l, s) => isWicket(s) && l.mistakesUnsure.n > 0 && formatRate(l.mistakesUnsure)),
  ],
  ["Worst-question ECE", withLabels(({ worstEce }) => worstEce && `${decimal(worstEce.ece)} ${worstEce.question}`)],
  [
    "Mention scores",
    withLabels(
      ({ mention: m }) => m && `allow ≤ ${decimal(m.highestAllowed, 2)}, deny ≥ ${decimal(m.lowestDenied, 2)}`,
    ),
  ],
];

/** A section's name, with what a reader must know before trusting its figures. */
export function titleOf({ name, split, runs }: Section): string {
  const tuned = runs.filter(({ window }) => split === "development" || window?.tunedOn).length;
  const marks = [
    tuned > 0 && (tuned < runs.length ? "partly tuned on" : "tuned on"),
    runs.some(({ window }) => window?.retrospective) && "retrospective",
  ].filter(Boolean);
  return marks.length > 0 ? `${name} (${marks.join(", ")})` : name;
}

/** One column for each section, and a row for each figure that any of them has. */
export function figuresTable(sections: readonly Section[], titles: readonly string[] = sections.map(titleOf)): Table {
  const rows = FIGURES.map(([name, text]) => [name, ...sections.map((section) => text(section) || "")]);
  return { title: "Figures", head: ["", ...titles], rows: rows.filter(([, ...cells]) => cells.some(Boolean)) };
}

function describeRun({ provider, model, build, policyId }: Run): string {
  if (provider === "command") return `Another gate: ${model ?? "unnamed"}`;
  const reader = model ? `${provider} (${model})` : provider;
  return `Wicket ${build.version}, engine ${build.engine.slice(0, 8)}, provider ${reader}, policy ${policyId.slice(0, 8)}`;
}

const everySection = ({ sections, comparisons = [] }: Report) => [
  ...sections,
  ...comparisons.flatMap(({ contenders }) => contenders.map(({ figures }) => figures)),
];

/** One line for each build, provider and policy behind the report, then its notes. */
export function preambleOf(report: Report): string[] {
  const runs = everySection(report).flatMap(({ runs }) => runs);
  const changes = runs.flatMap(
    ({ window }) => window?.changes?.map((change) => `Window ${window.name}: ${change}`) ?? [],
  );
  return [
    ...new Set([...runs.map(describeRun), ...changes]),
    ...(report.notes ?? []),
    ...(report.variance ? varianceLines(report.variance) : []),
  ];
}

function varianceLines({ repeats, flipped, incomplete, questions }: Variance): string[] {
  const failed = incomplete > 0 ? `; ${plural(incomplete, "call")} left out for a failure` : "";
  const [most] = questions.toSorted((a, b) => b.deviation - a.deviation);
  return [
    `Asked ${repeats} times, the verdict changed on ${formatRate(flipped)}${failed}.`,
    ...(most
      ? [
          `Least steady: ${most.question}, standard deviation ${decimal(most.deviation)}, widest range ${decimal(most.widest)}.`,
        ]
      : []),
  ];
}

export function legendOf(report: Report): string {
  const weighted = everySection(report).some(({ labelled }) => labelled?.weighted);
  return `In brackets: the 95% interval; ≤ is one-sided.${weighted ? " * Weighted by the sampling." : ""}`;
}
