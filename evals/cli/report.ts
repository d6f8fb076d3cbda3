import { join } from "node:path";
import type { Command } from "commander";
import { InputError } from "#gate/core";
import { OUT_DIR } from "../base/files/root.ts";
import type { DecidedCall } from "../metrics/decided.ts";
import { gather } from "../metrics/export/gather.ts";
import { finishReport } from "../metrics/report.ts";
import { reportSchema } from "../metrics/schema.ts";
import { renderJson } from "../report/write.ts";
import { type PublishFlags, publish } from "./publish.ts";
import { type ReportFlags, reportOptionsOf, warnIfUnused, withReportFlags } from "./report-options.ts";

export function define(command: Command): void {
  withReportFlags(command)
    .argument("[input]", "a recording, the folder of a run, or an export")
    .option("--out <dir>", "where to write the JSON, Markdown, JUnit and HTML reports", join(OUT_DIR, "report"))
    .option("--json", "print the report as JSON")
    .option("--schema", "print the JSON schema of a report, and nothing else")
    .action(report);
}

async function report(
  path: string | undefined,
  flags: ReportFlags & PublishFlags & { schema?: boolean },
): Promise<void> {
  if (flags.schema) return void process.stdout.write(renderJson(reportSchema.toJSONSchema()));
  if (path === undefined) throw new InputError("Name a recording, the folder of a run, or an export.");
  const listed: DecidedCall[] = [];
  const { tally, shard } = await gather(path, { ...(await reportOptionsOf(flags, path)), listed });
  const notes = shard && [`Only shard ${shard.index}/${shard.count} of a run.`];
  const finished = finishReport(tally);
  warnIfUnused(flags.labels, finished.sections);
  await publish({ ...finished, notes }, listed, flags);
}
