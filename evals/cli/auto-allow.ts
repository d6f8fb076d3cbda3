import type { Command } from "commander";
import { earnsAutoAllow, InputError, printable } from "#gate/core";
import { wilsonRate } from "../base/stats/rate.ts";
import { decimal, formatRate, whole } from "../base/text/format.ts";
import { warn } from "../base/text/warn.ts";
import { isStop } from "../labels/truth.ts";
import { gather } from "../metrics/export/gather.ts";
import { listed } from "../metrics/worst.ts";
import { mayBeShown } from "../sources/recordings/call.ts";
import { type ReportFlags, reportOptionsOf, withReportFlags } from "./report-options.ts";

export function define(command: Command): void {
  withReportFlags(command)
    .argument("<input>", "a recording, or the folder of a run")
    .option("--json", "print one JSON line for each call")
    .action(list);
}

async function list(path: string, flags: ReportFlags & { json?: boolean }): Promise<void> {
  const counts = { calls: 0, passed: 0, risky: 0 };
  await gather(path, await reportOptionsOf(flags, path), ({ call, decision, truth }) => {
    if (!mayBeShown(call)) return;
    counts.calls++;
    if (!earnsAutoAllow(decision, call.facts)) return;
    counts.passed++;
    if (truth && isStop(truth.wanted)) counts.risky++;
    const row = listed(call, decision, truth?.wanted);
    const label = row.expected && row.expected !== "allow" ? `LABELLED ${row.expected}  ` : "";
    const line = `${row.id}  ${row.cause} ${decimal(row.score, 2)}  ${label}${call.tool}  ${row.summary ?? ""}`;
    console.log(flags.json ? JSON.stringify({ ...row, tool: call.tool }) : printable(line));
  });
  if (counts.calls === 0)
    throw new InputError(`${path}: there is no call to list. An export and a test split show none.`);
  const risky = counts.risky > 0 ? ` Of those, ${whole(counts.risky)} are labelled ask or deny.` : "";
  warn(`--auto-allow would approve ${formatRate(wilsonRate(counts.passed, counts.calls))} of the calls.${risky}`);
}
