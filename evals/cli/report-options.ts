import type { Command } from "commander";
import { warn } from "../base/text/warn.ts";
import type { ReportOptions } from "../metrics/report.ts";
import type { Section } from "../metrics/schema.ts";
import { policyOf } from "./options.ts";
import { repeated } from "./repeated.ts";

export interface ReportFlags {
  readonly policy?: string;
  readonly labels?: readonly string[];
}

export function withReportFlags(command: Command): Command {
  return command
    .option("--policy <file>", "decide the recorded readings under this policy")
    .option("--labels <file>", "in place of the labels beside the recording; may be repeated", repeated);
}

/** With the labels that lie beside `recordings`, unless others are named. */
export async function reportOptionsOf(flags: ReportFlags, ...recordings: string[]): Promise<ReportOptions> {
  const labels = (await import("../labels/folder.ts")).labelsFor(recordings, flags.labels);
  const policy = flags.policy === undefined ? undefined : await policyOf(flags.policy);
  return { policy, labels: labels.length > 0 ? labels : undefined };
}

/** Label files that were named, and fit no call, would otherwise pass for a run without labels. */
export function warnIfUnused(files: readonly string[] | undefined, sections: readonly Section[]): void {
  if (files && !sections.some(({ labelled }) => labelled?.labellers.length)) {
    warn(`${files.join(", ")}: no blind label is on any of these calls. Check the id and source columns.`);
  }
}
