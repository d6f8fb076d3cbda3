import { printable, VERDICTS, type Verdict } from "#gate/core";
import { renderColumns } from "../base/text/columns.ts";
import { clip, whole } from "../base/text/format.ts";
import type { Group, ReleaseVerdict, Report, Section } from "../metrics/schema.ts";
import { figuresTable, headlineTable, legendOf, ofCases, preambleOf, type Table, titleOf } from "./figures.ts";
import { benchmarkTable, comparisonTables, hasRows, missTables, releaseTable, worstTable } from "./tables.ts";

const WIDTH = 100;
const SIDE_BY_SIDE = 2;
/** Left to the report's files, since the other rows nearly tell them. */
const FINE_PRINT = ["Mistakes marked unsure", "Mention scores", "Risky, allowed", "Stricter than the label"];
const FINE_PRINT_OF_CASES = ["Needless denies", "Stops that were right"];
const ID_WIDTH = 22;
const LIST_INDENT = 15;

/** The report on one screen. Every piece of a user's text passes through `printable`. */
export function renderTerminal(report: Report): string {
  const { sections, comparisons = [], release, benchmarks } = report;
  const blocks = [
    [...preambleOf(report), legendOf(report)].map(printable).join("\n"),
    release && renderRelease(release),
    ...sections.flatMap((_, at) => (at % SIDE_BY_SIDE === 0 ? [figures(sections.slice(at, at + SIDE_BY_SIDE))] : [])),
    sections
      .map((section) => details(section, sections.length > 1))
      .filter(Boolean)
      .join("\n"),
    ...comparisons.flatMap(comparisonTables).map((table) => (table.head[0] ? callList(table, 10) : renderTable(table))),
    benchmarks && renderTable(benchmarkTable(benchmarks)),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

/** A release's verdict, then the headline figures behind it. */
export function renderVerdict(report: Report): string {
  const { release, sections, comparisons = [] } = report;
  const columns = ({ head, rows }: Table) => renderColumns([head, ...rows]);
  const blocks = [
    release && renderRelease(release),
    ...sections.map((section) => columns(headlineTable([section]))),
    ...comparisons.map(({ name, contenders }) =>
      columns(
        headlineTable(
          contenders.map(({ figures }) => figures),
          contenders.map((contender) => `${name}: ${contender.name}`),
        ),
      ),
    ),
    [...preambleOf(report), legendOf(report)].map(printable).join("\n"),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

/** Two lines for each criterion: a table of sentences would not fit. */
function renderRelease(release: ReleaseVerdict): string {
  const { title, rows } = releaseTable(release);
  const lines = rows.flatMap(([name, outcome = "", required, measured = ""]) => [
    [outcome, `${name}: ${required}`],
    ["", measured],
  ]);
  const behind = missTables(release).map((table) => `\n\n${callList(table, table.rows.length)}`);
  return `${printable(title)}\n${renderColumns(lines)}${behind.join("")}`;
}

export const renderTable = ({ title, head, rows }: Table) => `${printable(title)}\n${renderColumns([head, ...rows])}`;

function figures(sections: readonly Section[]): string {
  const { head, rows } = figuresTable(sections);
  const hidden = sections.every(ofCases) ? [...FINE_PRINT, ...FINE_PRINT_OF_CASES] : FINE_PRINT;
  const shown = rows.filter(([name = ""]) => !hidden.includes(name));
  const given = (label: Verdict, { labelled }: Section) =>
    VERDICTS.map((verdict) =>
      labelled ? `${whole(labelled.confusion[label][verdict]).padStart(5)} ${verdict}` : "",
    ).join(" ");
  const matrix = VERDICTS.map((label) => [`Label ${label}, gate said`, ...sections.map((one) => given(label, one))]);
  return renderColumns([head, ...shown, ...(sections.some(({ labelled }) => labelled) ? matrix : [])]);
}

/** The start of each breakdown, on a line of its own, and the worst calls. */
function details(section: Section, named: boolean): string {
  const { by, causes, labelled } = section;
  const exact = (groups: readonly Group[]) =>
    groups
      .toSorted((a, b) => (a.exact?.rate ?? 1) - (b.exact?.rate ?? 1))
      .map(({ name, exact }) => `${name} ${exact?.events ?? 0}/${exact?.n ?? 0}`);
  const lists = Object.entries({
    "Exact by set": ofCases(section) && by.source.length > 1 ? exact(by.source) : [],
    "Exact by kind": exact(by.kind),
    "Stopped by": causes.map(({ cause, ask, deny }) => `${cause} ${whole(ask + deny)}`),
    "Needless from": labelled?.costliest.map(({ name, stops }) => `${name} ${whole(stops)}`),
    "Needless, why": labelled?.needlessByBasis.map(({ name, mistakes }) => `${name} ${whole(mistakes)}`),
    "Misses by kind": labelled?.missesByKind.map(({ name, mistakes, of }) => `${name} ${mistakes}/${of}`),
  }).flatMap(([name, items = []]) => (items.length > 0 ? name.padEnd(LIST_INDENT) + fitted(items) : []));
  const worst = worstTable(section);
  const lines = [...lists, ...(hasRows(worst) ? [callList(worst, labelled ? 3 : 5)] : [])];
  return [...(named && lines.length > 0 ? [`── ${printable(titleOf(section))}`] : []), ...lines].join("\n");
}

/** Cut between items, since half a number would mislead. */
const fitted = (items: readonly string[]) =>
  clip(printable(items.join(", ")), WIDTH - LIST_INDENT).replace(/,[^,]*…$/, ", …");

/** The call's text gets what is left of the line. Columns that are empty, as without labels, are dropped. */
function callList({ title, head, rows }: Table, most: number): string {
  const shown = rows.slice(0, most);
  // A short title stands over the ids.
  const isShort = title.length <= ID_WIDTH;
  const cells = [isShort ? [title, ...head.slice(1)] : head, ...shown.map(([id, ...rest]) => [`  ${id}`, ...rest])].map(
    (row) =>
      row.filter((_, column) => shown.some((other) => other[column])).map((cell) => printable(clip(cell, WIDTH))),
  );
  const drawn = renderColumns(
    cells.map((row) => row.map((cell, column) => (column === 0 ? clip(cell, ID_WIDTH) : cell))),
  );
  const lines = drawn.split("\n").map((line) => clip(line, WIDTH));
  return (isShort ? lines : [printable(title), ...lines]).join("\n");
}
