import { expect, test } from "vitest";
import { VERDICTS } from "../../gate/core/verdict.ts";
import { RATES } from "../metrics/rates.ts";
import { buildReport } from "../metrics/report.ts";
import { reportSchema } from "../metrics/schema.ts";
import { call, label, recordingOf } from "../metrics/testing/calls.ts";
import { BAR, judgeBar } from "../release/bar.ts";
import { renderMarkdown } from "./markdown.ts";
import { bitOf, LIST_NAMES, LISTS } from "./page/lists.ts";

const calls = Array.from({ length: 40 }, (_, at) => call(`c${at}`, VERDICTS[at % 3]));
const labels = calls.map(({ id }, at) => label(id, VERDICTS[(at % 7) % 3]));
const listed = [];
const report = reportSchema.parse(buildReport(recordingOf(calls), { labels, listed }));
const [section] = report.sections;

test.each(Object.entries(RATES))("the entry %s alone gives a figure, a criterion and a list", (name, metric) => {
  const { events, n } = section.labelled[name];
  expect(renderMarkdown(report)).toMatch(new RegExp(`\\| ${metric.title} \\|.* ${events} of ${n} \\|`));
  const bar = BAR.parse({ figure: metric.figure, at_most: "50%" });
  expect(judgeBar(bar, section).measured).toContain(`${events} of ${n}`);
  expect(listed.filter(LISTS[name].holds)).toHaveLength(events);
});

test("each list of the page has a bit of its own", () => {
  expect(new Set(LIST_NAMES.map(bitOf)).size).toBe(LIST_NAMES.length);
});
