import type { Command } from "commander";
import { printable } from "#gate/core";
import { warn } from "../base/text/warn.ts";
import { scoreSets } from "../replay/score.ts";
import { strictVerdict } from "../report/strict.ts";
import { type CaseSet, loadSets, retire } from "../sources/sets/load.ts";
import { EXIT_BY_OUTCOME } from "./exit.ts";
import { addRunOptions, type RunOptions, scoreOptionsOf } from "./options.ts";
import { present, record } from "./outputs.ts";

export function define(command: Command): void {
  addRunOptions(command)
    .argument("[sets...]", "case files, folders or shipped sets by name (default: all the shipped sets)")
    .option("--reveal", "show the cases of a test split, which retires it to development for good")
    .option("--strict", "exit 1 if any case gets another verdict than it expects, and name each")
    .action(run);
}

async function run(names: string[], options: RunOptions & { reveal?: boolean; strict?: boolean }): Promise<void> {
  const sets = await loadSets(names);
  const scoring = await scoreOptionsOf(options);
  const finished = await record(scoreSets(options.reveal ? sets.map(reveal) : sets, scoring), options);
  await present(finished, options);
  if (!options.strict) return;
  const { outcome, lines } = strictVerdict(finished.report, finished.listed);
  if (options.json) warn(lines.join("\n"));
  else console.log(["", ...lines].map(printable).join("\n"));
  process.exitCode = EXIT_BY_OUTCOME[outcome];
}

function reveal(set: CaseSet): CaseSet {
  const shown = retire(set, new Date().toISOString().slice(0, 10));
  if (shown !== set) warn(`${set.name} is now a development set. Commit the manifest, and freeze a new test split.`);
  return shown;
}
