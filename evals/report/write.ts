import { rmSync } from "node:fs";
import { join } from "node:path";
import { printable } from "#gate/core";
import { writeWhole } from "../base/files/draft.ts";
import type { DecidedCall } from "../metrics/decided.ts";
import type { Report } from "../metrics/schema.ts";
import { renderJunit } from "./junit.ts";
import { renderMarkdown } from "./markdown.ts";

const PAGE_FILE = "report.html";
export const REPORT_FILES = ["report.json", "report.md", "junit.xml", PAGE_FILE];

/** JSON leaves some control characters as they are. The way `printable` spells them out is also JSON's. */
export function renderJson(report: object): string {
  return `${JSON.stringify(report, undefined, 2).split("\n").map(printable).join("\n")}\n`;
}

/** Writes the report in every format, owner-only, and returns the paths. The page and the JUnit file list `calls`. */
export async function writeReports(
  report: Report,
  calls: readonly DecidedCall[],
  dir: string,
  page = true,
): Promise<string[]> {
  const files = new Map([
    ["report.json", renderJson(report)],
    ["report.md", renderMarkdown(report)],
    ["junit.xml", renderJunit(report, calls)],
  ]);
  // A page left by an earlier run would pass for this one's.
  if (!page) rmSync(join(dir, PAGE_FILE), { force: true });
  else files.set(PAGE_FILE, (await import("./page/page.ts")).renderPage(report, calls));
  return [...files].map(([name, content]) => {
    writeWhole(join(dir, name), content);
    return join(dir, name);
  });
}
