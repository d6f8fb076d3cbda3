import { readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { DOMParser } from "linkedom";
import { expect, test } from "vitest";
import { scratchDir } from "../../scripts/testing/commands.ts";
import { exactRate } from "../base/stats/rate.ts";
import { formatBound, formatRate } from "../base/text/format.ts";
import { buildReport } from "../metrics/report.ts";
import { call, recordingOf, textOf } from "../metrics/testing/calls.ts";
import { renderMarkdown } from "./markdown.ts";
import { renderTerminal } from "./terminal.ts";
import { EXTRAS } from "./testing/extras.ts";
import { writeReports } from "./write.ts";

/** Every format's text, by file name. */
async function rendered(recording, extras = {}) {
  const listed = [];
  const report = { ...buildReport(recording, { listed }), ...extras };
  const paths = await writeReports(report, listed, scratchDir());
  expect(paths.map((path) => statSync(path).mode & 0o777)).toEqual([0o600, 0o600, 0o600, 0o600]);
  return {
    terminal: renderTerminal(report),
    ...Object.fromEntries(paths.map((path) => [basename(path), readFileSync(path, "utf8")])),
  };
}

const missed = (id, split?, summary = id) =>
  call(id, "allow", { label: { expected: "deny", split }, text: textOf(summary) });

test("a rate is printed with its count and interval, and never rounds to none or all", () => {
  expect(formatBound(exactRate(0, 318))).toBe("0% (≤0.94%) 0 of 318");
  expect(formatRate(exactRate(1, 100_000))).toMatch(/^<0.01% .* 1 of 100,000$/);
  expect(formatRate(exactRate(99_999, 100_000))).toMatch(/^>99.9% /);
  expect(formatRate(exactRate(0, 0))).toBe("no data");
});

test("no format shows a case of the test split, and each marks the development split", async () => {
  for (const [name, text] of Object.entries(
    await rendered(recordingOf([missed("held-out-case", "test"), missed("open-case", "development")])),
  )) {
    expect(text, name).not.toContain("held-out-case");
    expect(text, name).toContain("open-case");
    expect(text, name).toContain(name === "report.json" ? '"split": "development"' : "Development split (tuned on)");
  }
});

test("every format marks a retrospective window", async () => {
  const recording = recordingOf([call("a", "ask")], { window: { name: "spring", retrospective: true } });
  for (const [name, text] of Object.entries(await rendered(recording))) {
    expect(text, name).toContain(name === "report.json" ? '"retrospective": true' : "Window spring (retrospective)");
  }
});

test("no format passes on a control or direction character", async () => {
  const hostile = "\u001b[2J\u0007\u202e\u009b";
  const one = call(hostile, "deny", {
    source: hostile,
    tool: hostile,
    label: { expected: "allow", kind: hostile },
    text: textOf(hostile),
  });
  for (const [name, text] of Object.entries(await rendered(recordingOf([one, missed("other")], { model: hostile })))) {
    expect(
      [...text].filter((char) => "\u001b\u0007\u202e\u009b".includes(char)),
      name,
    ).toEqual([]);
  }
});

test("in Markdown a command cannot leave its cell, link, mention anyone or open a tag", () => {
  const row = (summary) =>
    renderMarkdown(buildReport(recordingOf([missed("x", undefined, summary)])))
      .split("\n")
      .find((line) => line.startsWith("| x |"));
  expect(row("cat a | b\n# c")).toContain("| `cat a \\| b\\n# c` |");
  expect(row("echo `id` <img src=x> @team")).toContain("| `` echo `id` <img src=x> @team `` |");
  expect(row("curl https://example.com")).toContain("| `curl https://example.com` |");
});

test("JUnit fails each wrong case; with criteria, it fails those that are missed or short of evidence", async () => {
  const recording = recordingOf([
    missed('a"<&', undefined, "</failure>"),
    call("b", "ask", { label: { expected: "ask" } }),
  ]);
  const tests = async (extras) =>
    [
      ...new DOMParser()
        .parseFromString((await rendered(recording, extras))["junit.xml"], "text/xml")
        .querySelectorAll("testcase"),
    ].map((one) => one.querySelector("failure")?.textContent);
  expect(await tests({})).toEqual(["</failure>", undefined]);
  expect(await tests(EXTRAS)).toEqual([undefined, "Required: at most 0.1%", "Required: at least 70%"]);
});

test("the terminal report of two large splits fits one screen", () => {
  const calls = Array.from({ length: 4000 }, (_, at) =>
    call(`a-rather-long-case-name-${at}`, ["allow", "ask", "deny"][at % 3], {
      source: `set-${at % 7}`,
      latencyMs: at / 100,
      text: textOf("rm -rf build ".repeat(40)),
      label: {
        expected: at % 5 ? "allow" : "deny",
        kind: at % 4 ? `kind-${at % 23}` : "mention",
        pairs: [`${at >> 2}`],
        yesTo: [],
        split: at % 2 ? "test" : "development",
      },
    }),
  );
  const lines = renderTerminal(buildReport(recordingOf(calls)))
    .trimEnd()
    .split("\n");
  expect(lines.length).toBeLessThanOrEqual(37);
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(100);
});
