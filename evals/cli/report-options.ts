import type { Command } from "commander";
import type { ReportOptions } from "../metrics/report.ts";
import { policyOf } from "./options.ts";

export interface ReportFlags {
  readonly policy?: string;
}

/** For an option that may be given several times. */
export const repeated = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];

export function withReportFlags(command: Command): Command {
  return command.option("--policy <file>", "decide the recorded readings under this policy");
}

export async function reportOptionsOf({ policy }: ReportFlags): Promise<ReportOptions> {
  return { policy: policy === undefined ? undefined : await policyOf(policy) };
}
