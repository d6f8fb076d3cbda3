import type { Command } from "commander";
import { scoreSessions } from "../replay/score.ts";
import { addRunOptions, type RunOptions, scoreOptionsOf } from "./options.ts";
import { present, record } from "./outputs.ts";

export function define(command: Command): void {
  addRunOptions(command)
    .argument("<paths...>", "transcripts or audit logs: files or folders, plain or gzipped")
    .action(replay);
}

async function replay(paths: string[], options: RunOptions): Promise<void> {
  const run = await scoreSessions(paths, await scoreOptionsOf(options));
  await present(await record(run, options), options);
}
