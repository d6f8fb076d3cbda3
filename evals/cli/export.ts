import type { Command } from "commander";
import { warn } from "../base/text/warn.ts";
import { refuseToReplaceLabels } from "../labels/keep.ts";
import { serialiseAggregates, writeAggregates } from "../metrics/export/aggregates.ts";
import { aggregatesOf, gather } from "../metrics/export/gather.ts";
import { type ReportFlags, reportOptionsOf, withReportFlags } from "./report-options.ts";

export function define(command: Command): void {
  withReportFlags(command)
    .argument("<recording>", "a recording, or the folder of a run")
    .option("--out <file>", "write the export here, in place of printing it")
    .action(exportAggregates);
}

async function exportAggregates(path: string, flags: ReportFlags & { out?: string }): Promise<void> {
  const aggregates = aggregatesOf(await gather(path, await reportOptionsOf(flags, path)));
  if (flags.out === undefined) {
    process.stdout.write(serialiseAggregates(aggregates));
    return;
  }
  refuseToReplaceLabels(flags.out);
  writeAggregates(flags.out, aggregates);
  warn(`Wrote ${flags.out}`);
}
