import { basename } from "node:path";
import { warn } from "../files/warn.ts";
import type { Report } from "../metrics/report.ts";
import type { DecidedCall } from "../report/decided.ts";
import { renderTerminal } from "../report/terminal.ts";
import { renderJson, writeReports } from "../report/write.ts";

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
): Promise<void> {
  process.stdout.write(json ? renderJson(report) : renderTerminal(report));
  if (out === undefined) return;
  const files = await writeReports(report, calls, out, { page });
  const hint = page === false ? " (--page adds HTML)" : "";
  warn(`Wrote ${files.map((file) => basename(file)).join(", ")} in ${out}${hint}`);
}
