import { printable } from "#gate/core";
import { clip } from "../base/text/format.ts";
import type { Report, Section } from "../metrics/schema.ts";
import { figuresTable, legendOf, preambleOf, type Table, titleOf } from "./figures.ts";
import {
  benchmarkTable,
  breakdownTables,
  comparisonTables,
  detailTables,
  hasRows,
  missTables,
  releaseTable,
  worstTable,
} from "./tables.ts";

/** A pull request's comment holds 65,536 characters, so long tables are left to the JSON and the page. */
const MOST_ROWS = 40;
const MOST_CHARS = 160;

/** For a pull request: the verdict and the headline figures, with the rest folded away. */
export function renderMarkdown(report: Report): string {
  const { sections, comparisons = [], release, benchmarks } = report;
  const blocks = [
    "# Wicket report",
    release && table(releaseTable(release), "##"),
    ...(release ? missTables(release) : []).map((one) => table(one, "###")),
    ...preambleOf(report).map(text),
    sections.length > 0 && table(figuresTable(sections), "##"),
    ...comparisons.flatMap(comparisonTables).map((one) => table(one, "##")),
    benchmarks && table(benchmarkTable(benchmarks), "##"),
    text(legendOf(report)),
    ...sections.flatMap(folded),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

function folded(section: Section): string[] {
  const breakdowns = breakdownTables(section).filter(({ title }) => title !== "By day");
  const tables = [...detailTables(section), ...breakdowns, worstTable(section)].filter(hasRows);
  if (tables.length === 0) return [];
  const body = tables.map((one) => table(one, "###"));
  return [`## ${text(titleOf(section))}`, "<details><summary>Details</summary>", ...body, "</details>"];
}

function table({ title, head, rows }: Table, level: string): string {
  const line = (cells: readonly string[]) => `| ${cells.join(" | ")} |`;
  const shown = rows.slice(0, MOST_ROWS).map((row) => line(row.map((cell) => text(cell.trim()))));
  const rest = rows.length > MOST_ROWS ? [`\nAnd ${rows.length - MOST_ROWS} more, in the JSON report.`] : [];
  return [`${level} ${text(title)}\n`, line(head.map(text)), line(head.map(() => "---")), ...shown, ...rest].join("\n");
}

/** Marks that could make a link, a mention, an image, a tag, maths or emphasis. */
const ACTIVE = /[`[\]@#$&~\\]|<[^\s\d]|:\S|www\.|\*\S|\S\*.*\*|(?:^|\W)_/;

/** Anything active goes in a code span, because a backslash does not stop a site from linking a name or address. */
function text(raw: string): string {
  const plain = printable(clip(raw, MOST_CHARS * (ACTIVE.test(raw) ? 1 : 4)));
  // A table's reader takes any pipe without a backslash as the end of the cell, even in a code span.
  const inCell = plain.replace(/(\\*)\|/g, "$1$1\\|");
  if (!ACTIVE.test(plain)) return inCell;
  const fence = "`".repeat(1 + Math.max(0, ...(plain.match(/`+/g) ?? []).map((run) => run.length)));
  return fence.length > 1 ? `${fence} ${inCell} ${fence}` : fence + inCell + fence;
}
