import type { Command } from "commander";
import { serialiseAggregates, writeAggregates } from "../export/aggregates.ts";
import { aggregatesOf, gather } from "../export/gather.ts";
import { warn } from "../files/warn.ts";
import { refuseToReplaceLabels } from "../labels/keep.ts";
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
