import { basename } from "node:path";
import { ignoreInGit } from "../base/files/ignore.ts";
import { warn } from "../base/text/warn.ts";
import { LABELS_FILE } from "../labels/label.ts";
import type { DecidedCall } from "../metrics/decided.ts";
import type { Report } from "../metrics/schema.ts";
import { renderTerminal } from "../report/terminal.ts";
import { REPORT_FILES, renderJson, writeReports } from "../report/write.ts";
import { RECORDING_FILE } from "../sources/recordings/file.ts";

/** What a run's folder may come to hold. */
export const RUN_FILES = [RECORDING_FILE, LABELS_FILE, "sample.json", "sample.csv", ...REPORT_FILES];

export interface PublishFlags {
  readonly out?: string;
  readonly json?: boolean;
  readonly page?: boolean;
}

/** Prints the report, and writes it in every format when there is a folder for it. */
export async function publish(
  report: Report,
  calls: readonly DecidedCall[],
  { out, json, page }: PublishFlags,
  render = renderTerminal,
): Promise<void> {
  process.stdout.write(json ? renderJson(report) : render(report));
  if (out === undefined) return;
  ignoreInGit(out, REPORT_FILES);
  const files = await writeReports(report, calls, out, page);
  const hint = page === false ? " (--page adds HTML)" : "";
  warn(`Wrote ${files.map((file) => basename(file)).join(", ")} in ${out}${hint}`);
}
