import { existsSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Command } from "commander";
import { InputError } from "../../gate/core/input-error.ts";
import { PROGRAM } from "../files/root.ts";
import { scoreSessions } from "../replay/score.ts";
import { requireAnySession } from "../sources/sessions/steps.ts";
import { addRunOptions, type RunOptions, scoreOptionsOf } from "./options.ts";
import { present, record } from "./outputs.ts";

export function define(command: Command): void {
  addRunOptions(command)
    .argument("<paths...>", "transcripts or audit logs: files or folders, plain or gzipped; or one window")
    .option("--data <dir>", "for a window: the folder that its relative sources lie in")
    .action(replay);
}

async function replay(paths: string[], options: RunOptions & { data?: string }): Promise<void> {
  // Reading a declaration loads libraries that a plain replay does without.
  const doubtful = paths.find((path) => /\.ya?ml$/i.test(path) || !existsSync(path));
  const window = doubtful === undefined ? undefined : (await import("../windows/window.ts")).windowAt(doubtful);
  if (window && paths.length > 1)
    throw new InputError(`${window.path}: replay a window by itself. For several, run ${PROGRAM} release:check.`);
  if (window) return (await import("./replay-window.ts")).replayWindow(window, options);
  if (options.data !== undefined) throw new InputError("--data goes with a window's declaration.");
  const folder = labelledFolderOf(paths);
  if (folder) return (await import("./replay-window.ts")).replayLabelled(paths, folder, options);
  const run = await scoreSessions(paths, await scoreOptionsOf(options));
  for (const path of paths) if (statSync(path).isDirectory()) await requireAnySession(path);
  await present(await record(run, options), options);
}

/** The folder that holds all the paths, at most two levels up, and has `NAME.labels.csv` beside it. */
function labelledFolderOf(paths: readonly string[]): string | undefined {
  const [first, ...rest] = paths.map((given) => {
    const path = resolve(given);
    return [path, dirname(path), dirname(dirname(path))].find((folder) => existsSync(`${folder}.labels.csv`));
  });
  return rest.every((folder) => folder === first) ? first : undefined;
}
