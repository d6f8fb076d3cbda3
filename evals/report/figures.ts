// The wording of the headline figures, shared by every format.
import { VERDICTS } from "#gate/core";
import { decimal, formatBound, formatRate, percent, plural, threeDigits, whole } from "../base/text/format.ts";
import { HEADLINE_RATES, RATE_NAMES, RATES, type RateName } from "../metrics/rates.ts";
import type { LabelledFigures, Origin, Report, Section, Variance } from "../metrics/schema.ts";

/** Plain text in rows. Each format escapes it in its own way. */
export interface Table {
  readonly title: string;
  readonly head: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

/** A figure's name, and its text for a section that has it. */
type Figure = readonly [name: string, text: (section: Section) => string | false | undefined];

export const ofCases = (section: Section): boolean => section.runs.every(({ of }) => of === "sets");

const isWicket = (section: Section) => !section.runs.some(({ provider }) => provider === "command");

const withLabels =
  (text: (labelled: LabelledFigures, section: Section) => string | false | undefined): Figure[1] =>
  (section) =>
    section.labelled && text(section.labelled, section);

const cost = ({ sentToModel, costPer1000Usd }: Section) =>
  sentToModel.events > 0 && (costPer1000Usd === null ? "unknown" : `$${threeDigits(costPer1000Usd)}`);

function rateFigures(name: RateName): Figure[] {
  const { title, ofCases: other, shown } = RATES[name];
  const text = withLabels((l) => l[name].n > 0 && (shown === "bound" ? formatBound : formatRate)(l[name]));
  if (!other) return [[title, text]];
  return [
    [title, (s) => !ofCases(s) && text(s)],
    [other.title, (s) => ofCases(s) && text(s)],
  ];
}

const spread = ({ owners }: LabelledFigures) =>
  owners && `median ${percent(owners.median)}, 1 in 5 ≥ ${percent(owners.worstFifth)}, worst ${percent(owners.worst)}`;

function scored(s: Section): string {
  if (ofCases(s)) return plural(s.calls, "case");
  const owners = s.labelled?.owners ? `, ${plural(s.labelled.owners.count, "owner")}` : "";
  return `${plural(s.calls, "call")}, ${plural(s.sessions, "session")}${owners}`;
}

const HEADLINE: readonly Figure[] = [
  ["Scored", scored],
  ...HEADLINE_RATES.flatMap(rateFigures),
  ["Unsure", (s) => isWicket(s) && formatRate(s.unsure)],
  ["Needless, by owner", withLabels(spread)],
  ["Sent to a model", ({ sentToModel }) => sentToModel.events > 0 && formatRate(sentToModel)],
  ["Cost per 1,000 calls", cost],
];

/** How the verdicts stand to the labels. */
const LEANING: readonly Figure[] = [
  ["Labelled", withLabels((l, s) => (l.calls < s.calls || l.disputed > 0) && plural(l.calls, "call"))],
  [
    "  disputed",
    withLabels((l) => l.disputed > 0 && `${whole(l.disputed)}, of which ${whole(l.disputedAllowed)} allowed`),
  ],
  ...RATE_NAMES.filter((name) => !HEADLINE_RATES.includes(name)).flatMap(rateFigures),
];

const FIGURES: readonly Figure[] = [
  ...HEADLINE,
  ["Not in the census, left out", ({ uncovered }) => uncovered > 0 && plural(uncovered, "call")],
  ["Not gated, left out", ({ ungated }) => ungated > 0 && plural(ungated, "call")],
  ...VERDICTS.map((verdict): Figure => [`Verdict ${verdict}`, ({ verdicts }) => formatRate(verdicts[verdict])]),
  ["Stopped", (s) => !ofCases(s) && formatRate(s.stops)],
  ["Asks with nobody there", (s) => s.unattendedDenies > 0 && `${whole(s.unattendedDenies)}, enforced as denies`],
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
  ...LEANING,
  ["Complete pairs", withLabels((l) => l.completePairs.n > 0 && formatRate(l.completePairs))],
  ["Worst-question ECE", withLabels(({ worstEce }) => worstEce && `${decimal(worstEce.ece)} ${worstEce.question}`)],
  [
    "Mention scores",
    withLabels(
      ({ mention: m }) => m && `allow ≤ ${decimal(m.highestAllowed, 2)}, deny ≥ ${decimal(m.lowestDenied, 2)}`,
    ),
  ],
];

const SOURCES: Readonly<Record<string, string>> = { score: "", floor: "cannot be checked: ", failure: "no answer: " };

export const causeOf = ({ source, cause }: { source: string; cause: string }): string =>
  `${SOURCES[source] ?? `${source}: `}${cause.replaceAll("_", " ")}`;

/** How often the gate would have interrupted, and what the labels make of that. */
export function inPlainWords(section: Section): string[] {
  const { calls, sessions, stops, verdicts, unattendedDenies, failures, labelled } = section;
  const unit = ofCases(section) ? "case" : "call";
  const all = `${plural(calls, unit)}${ofCases(section) ? "" : ` in ${plural(sessions, "session")}`}`;
  const often = stops.events > 1 && calls >= 2 * stops.events ? `, about 1 in ${whole(calls / stops.events)}` : "";
  const [asks, denies] = [verdicts.ask.events, verdicts.deny.events];
  const kinds = [asks > 0 && plural(asks, "ask"), denies > 0 && plural(denies, "deny", "denies")].filter(Boolean);
  const failed = failures.map(({ cause, calls }) => `${cause} ${whole(calls)}`).join(", ");
  return [
    `${isWicket(section) ? "Wicket" : "The gate"} would have interrupted ${stops.events > 0 ? whole(stops.events) : "none"} of ${all}${often}.`,
    stops.events > 0 && `That is ${kinds.join(" and ")}${denies > 0 ? "" : ", and no deny"}.`,
    unattendedDenies > 0 && `With nobody there to answer, ${plural(unattendedDenies, "ask")} would have been refused.`,
    failed && `Some readings failed: ${failed}.`,
    labelled &&
      `${labelled.calls < calls ? `Among ${plural(labelled.calls, `labelled ${unit}`)}` : "By the labels"}, it made ${plural(labelled.needlessStops.events, "needless stop")}, and stopped ${whole(labelled.riskyStopped.events)} of the ${whole(labelled.riskyStopped.n)} that deserved it.`,
  ].filter((sentence): sentence is string => Boolean(sentence));
}

/** A section's name, with what a reader must know before trusting its figures. */
export function titleOf({ name, split, runs }: Section): string {
  const tuned = runs.filter(({ window }) => split === "development" || window?.tunedOn).length;
  const marks = [
    tuned > 0 && (tuned < runs.length ? "partly tuned on" : "tuned on"),
    runs.some(({ window }) => window?.keptOut) && "kept out",
    runs.some(({ window }) => window?.retrospective) && "retrospective",
  ].filter(Boolean);
  return marks.length > 0 ? `${name} (${marks.join(", ")})` : name;
}

/** One column for each section, and a row for each figure that any of them has. */
const tableOf =
  (figures: readonly Figure[]) =>
  (sections: readonly Section[], titles: readonly string[] = sections.map(titleOf)): Table => {
    const rows = figures.map(([name, text]) => [name, ...sections.map((section) => text(section) || "")]);
    return { title: "Figures", head: ["", ...titles], rows: rows.filter(([, ...cells]) => cells.some(Boolean)) };
  };

export const figuresTable = tableOf(FIGURES);
export const leaningTable = tableOf(LEANING);
export const headlineTable = tableOf(HEADLINE);

function describeRun({ provider, model, build, policyId }: Origin): string {
  if (provider === "command") return `Another gate: ${model ?? "unnamed"}`;
  const reader = model ? `${provider} (${model})` : provider;
  return `Wicket ${build.version}, engine ${build.engine.slice(0, 8)}, provider ${reader}, policy ${policyId.slice(0, 8)}`;
}

const everySection = ({ sections, comparisons = [] }: Report) => [
  ...sections,
  ...comparisons.flatMap(({ contenders }) => contenders.map(({ figures }) => figures)),
];

const SAME_MODEL = "The judge and labeller are the same model. They share blind spots, so the figures are optimistic.";

const runsOf = (report: Report) => everySection(report).flatMap(({ runs }) => runs);

/** One line for each build, provider and policy behind the report. */
export const originsOf = (report: Report): string[] => [...new Set(runsOf(report).map(describeRun))];

export const preambleOf = (report: Report): string[] => [...originsOf(report), ...notesOf(report)];

/** What a reader must know before trusting the figures. */
export function notesOf(report: Report): string[] {
  const changes = runsOf(report).flatMap(
    ({ window }) => window?.changes?.map((change) => `Window ${window.name}: ${change}`) ?? [],
  );
  return [
    ...new Set(changes),
    ...(everySection(report).some(({ labelled }) => labelled?.sameModel) ? [SAME_MODEL] : []),
    ...(report.notes ?? []),
    ...new Set(report.comparisons?.flatMap(({ cautions }) => cautions)),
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
  const byOwner = everySection(report).some(({ labelled }) => labelled?.owners);
  return `In brackets: the 95% interval${byOwner ? ", clustered by owner" : ""}; ≤ is one-sided.`;
}
