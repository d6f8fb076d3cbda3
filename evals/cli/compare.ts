import type { Command } from "commander";
import { compare } from "../metrics/compare.ts";
import { contendersOf } from "../release/contenders.ts";
import { inputsOf } from "./inputs.ts";
import { type PublishFlags, publish } from "./publish.ts";
import { repeated } from "./repeated.ts";
import { warnIfUnused } from "./report-options.ts";

export function define(command: Command): void {
  command
    .argument("<recordings...>", "recordings, folders of runs, or closed windows; the first is the baseline")
    .option("--policy <file>", "also decide each recording under this policy; may be repeated", repeated)
    .option("--labels <file>", "in place of the labels beside the recordings; may be repeated", repeated)
    .option("--out <dir>", "also write the JSON, Markdown, JUnit and HTML reports here")
    .option("--json", "print the report as JSON")
    .action(run);
}

async function run(paths: string[], flags: PublishFlags & { policy?: string[]; labels?: string[] }): Promise<void> {
  const labels = (await inputsOf(paths, flags.labels)).flatMap((input) => input.labels);
  const comparisons = compare(await contendersOf(paths, flags.policy ?? []), labels);
  warnIfUnused(
    flags.labels,
    comparisons.flatMap(({ contenders }) => contenders.map(({ figures }) => figures)),
  );
  await publish({ format: "wicket-report", version: 1, sections: [], comparisons }, [], flags);
}
