import { rmSync } from "node:fs";
import { join } from "node:path";
import { printable } from "../../gate/core/redact.ts";
import { writeWhole } from "../files/draft.ts";
import type { Report, ReportOptions } from "../metrics/report.ts";
import type { Recording } from "../recording/recording.ts";
import { type DecidedCall, listableCalls } from "./decided.ts";
import { renderJunit } from "./junit.ts";
import { renderMarkdown } from "./markdown.ts";

const PAGE_FILE = "report.html";
export const REPORT_FILES = ["report.json", "report.md", "junit.xml", PAGE_FILE];

/** JSON leaves some control characters as they are. The way `printable` spells them out is also JSON's. */
export function renderJson(report: object): string {
  return `${JSON.stringify(report, undefined, 2).split("\n").map(printable).join("\n")}\n`;
}

/** `policy` and `labels` are those that the report was built with. */
export interface WriteOptions extends ReportOptions {
  /** False leaves out the HTML page. */
  readonly page?: boolean;
}

/**
 * Writes the report in every format, owner-only, and returns the paths. `source` gives the calls that the page
 * and the JUnit file list: a recording, or what `listCall` kept of one that was streamed.
 */
export async function writeReports(
  report: Report,
  source: Recording | readonly DecidedCall[] | undefined,
  dir: string,
  options: WriteOptions = {},
): Promise<string[]> {
  const calls = source && "header" in source ? listableCalls(source, options) : source;
  const files = new Map([
    ["report.json", renderJson(report)],
    ["report.md", renderMarkdown(report)],
    ["junit.xml", renderJunit(report, calls)],
  ]);
  // A page left by an earlier run would pass for this one's.
  if (options.page === false) rmSync(join(dir, PAGE_FILE), { force: true });
  else files.set(PAGE_FILE, (await import("./page/page.ts")).renderPage(report, calls));
  return [...files].map(([name, content]) => {
    writeWhole(join(dir, name), content);
    return join(dir, name);
  });
}
