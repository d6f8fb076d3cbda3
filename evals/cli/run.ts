import type { Command } from "commander";
import { warn } from "../files/warn.ts";
import { scoreSets } from "../replay/score.ts";
import { type CaseSet, loadSets, retire } from "../sources/sets/load.ts";
import { addRunOptions, type RunOptions, scoreOptionsOf } from "./options.ts";
import { present, record } from "./outputs.ts";

export function define(command: Command): void {
  addRunOptions(command)
    .argument("[sets...]", "case files, folders or shipped sets by name (default: all the shipped sets)")
    .option("--reveal", "show the cases of a test split, which retires it to development for good")
    .action(run);
}

async function run(names: string[], options: RunOptions & { reveal?: boolean }): Promise<void> {
  const sets = await loadSets(names);
  const scoring = await scoreOptionsOf(options);
  await present(await record(scoreSets(options.reveal ? sets.map(reveal) : sets, scoring), options), options);
}

function reveal(set: CaseSet): CaseSet {
  const shown = retire(set, new Date().toISOString().slice(0, 10));
  if (shown !== set) warn(`${set.name} is now a development set. Commit the manifest, and freeze a new test split.`);
  return shown;
}
