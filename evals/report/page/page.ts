import { createHash } from "node:crypto";
import type { Frontier, ReleaseVerdict, Report, Section } from "../../metrics/schema.ts";
import { sum } from "../../stats/sum.ts";
import type { DecidedCall } from "../decided.ts";
import { figuresTable, legendOf, preambleOf, type Table, titleOf } from "../figures.ts";
import { decimal, formatRate, plural, whole } from "../format.ts";
import { escapeMarkup } from "../markup.ts";
import {
  benchmarkTable,
  breakdownTables,
  comparisonTables,
  detailTables,
  hasRows,
  missTables,
  releaseTable,
  worstTable,
} from "../tables.ts";
import { callData } from "./call-data.ts";
import { mountCallTable } from "./call-table.ts";
import { dailyChart, frontierChart, latencyChart, reliabilityChart } from "./charts.ts";
import { STYLE } from "./style.ts";

// When run from source, tsx wraps each function in a call of its own `__name`.
const SCRIPT = `const __name = (inner) => inner;
(${mountCallTable})(document.getElementById("calls"), JSON.parse(document.getElementById("data").textContent));`;

/** The page can load nothing and send nothing, and runs no script but its own. */
const CONTENT_POLICY = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${createHash("sha256").update(SCRIPT).digest("base64")}'`;
const LONG_CELL = 36;

const element = (tag: string, text: string, className?: string) =>
  `<${tag}${className ? ` class="${className}"` : ""}>${escapeMarkup(text)}</${tag}>`;
const scrolling = (html: string) => `<div class="scroll">${html}</div>`;

/** One file that works offline. `calls` fills the table of calls. */
export function renderPage(report: Report, calls: readonly DecidedCall[] = []): string {
  const { sections, release, frontier, benchmarks, comparisons = [] } = report;
  const perSection = (draw: (section: Section) => string | undefined) =>
    sections.map((section) => {
      const html = draw(section);
      return html ? element("h3", titleOf(section)) + scrolling(html) : "";
    });
  const all: [id: string, title: string, html: readonly string[]][] = [
    [
      "summary",
      "Summary",
      sections.length > 0 ? [tableHtml(summaryTable(sections)), element("p", legendOf(report), "muted")] : [],
    ],
    ["frontier", "Frontier", frontier?.length ? frontierHtml(frontier) : []],
    ["reliability", "Reliability", perSection(reliabilityHtml)],
    ["days", "Ask rate by day", perSection(dailyChart)],
    ["latency", "Latency", [...perSection(latencyChart), benchmarks ? titledHtml(benchmarkTable(benchmarks)) : ""]],
    ["comparison", "Comparison", comparisons.flatMap(comparisonTables).map(titledHtml)],
    [
      "figures",
      "Figures",
      sections.length > 0 ? [tableHtml(figuresTable(sections)), ...sections.map(detailsHtml)] : [],
    ],
    ["calls", "Calls", calls.length > 0 ? [element("p", listingNote(sections, calls.length), "muted")] : []],
  ];
  const parts = all.filter(([, , html]) => html.some(Boolean));
  // Inside a script element only `<` can end the data.
  const data = () => JSON.stringify(callData(calls)).replaceAll("<", "\\u003c");
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${CONTENT_POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Wicket report</title>
<style>${STYLE}</style>
</head>
<body>
<h1>Wicket report</h1>
${release ? releaseHtml(release) : ""}
${preambleOf(report)
  .map((line) => element("p", line, "muted"))
  .join("\n")}
<nav>${parts.map(([id, title]) => `<a href="#${id}">${title}</a>`).join("")}</nav>
${parts.map(([id, title, html]) => `<section id="${id}">\n<h2>${title}</h2>\n${html.join("\n")}\n</section>`).join("\n")}
${calls.length > 0 ? `<script id="data" type="application/json">${data()}</script>\n<script>${SCRIPT}</script>` : ""}
</body>
</html>
`;
}

function tableHtml({ head, rows }: Table, rowClasses: readonly string[] = []): string {
  const cell = (text: string) => element("td", text, text.length > LONG_CELL ? "long" : undefined);
  const body = rows.map(
    (row, at) => `<tr${rowClasses[at] ? ` class="${rowClasses[at]}"` : ""}>${row.map(cell).join("")}</tr>`,
  );
  return scrolling(
    `<table><thead><tr>${head.map((name) => element("th", name)).join("")}</tr></thead><tbody>\n${body.join("\n")}</tbody></table>`,
  );
}

const titledHtml = (table: Table) => element("h3", table.title) + tableHtml(table);

function releaseHtml(release: ReleaseVerdict): string {
  const table = releaseTable(release);
  const outcomes = release.criteria.map(({ outcome }) => outcome);
  return `<section id="release" class="${release.outcome}">${element("h2", table.title)}${tableHtml(table, outcomes)}${missTables(release).map(titledHtml).join("")}</section>`;
}

function summaryTable(sections: readonly Section[]): Table {
  return {
    title: "Summary",
    head: ["", "Stopped", "Risky, stopped", "Harmless, stopped"],
    rows: sections.map((section) => {
      const { stops, labelled } = section;
      const withLabels = labelled
        ? [labelled.riskyStopped, labelled.harmlessStopped].map(formatRate)
        : ["no labels", "no labels"];
      return [titleOf(section), formatRate(stops), ...withLabels];
    }),
  };
}

function frontierHtml(frontier: Frontier): string[] {
  const marked = frontier
    .filter(({ mark }) => mark)
    .map(({ mark, setting }) => element("p", `${mark}: ${setting}`, "muted"));
  return [scrolling(frontierChart(frontier)), ...marked];
}

function reliabilityHtml({ labelled }: Section): string | undefined {
  const figures = labelled?.calibration.map((calibration) => {
    const { question, ece, positives, n } = calibration;
    const caption =
      element("b", question) + element("div", `ECE ${decimal(ece)}; ${whole(positives)}/${whole(n)} true`, "muted");
    return `<figure><figcaption>${caption}</figcaption>${reliabilityChart(calibration)}</figure>`;
  });
  return figures?.length ? `<div class="multiples">${figures.join("")}</div>` : undefined;
}

function detailsHtml(section: Section): string {
  const tables = [...detailTables(section), ...breakdownTables(section), worstTable(section)].filter(hasRows);
  return `<details>${element("summary", `${titleOf(section)}: details and breakdowns`)}${tables.map(titledHtml).join("\n")}</details>`;
}

function listingNote(sections: readonly Section[], listed: number): string {
  const isKeptOut = ({ split, runs }: Section) => split === "test" || runs.some(({ window }) => window?.keptOut);
  const open = sum(sections, (section) => (isKeptOut(section) ? 0 : section.calls));
  const count = listed < open ? `${whole(listed)} of ${plural(open, "call")}` : plural(listed, "call");
  return `${count}, worst first.${sections.some(isKeptOut) ? " Kept-out data shows totals only." : ""}`;
}
