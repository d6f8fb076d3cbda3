import { existsSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, resolve } from "node:path";
import type { Command } from "commander";
import { InputError } from "#gate/core";
import { PROGRAM } from "../base/files/root.ts";
import { warn } from "../base/text/warn.ts";
import { scoreSessions } from "../replay/score.ts";
import { clientPlaces, requireAnySession } from "../sources/sessions/discover.ts";
import { namedWindow } from "./named-window.ts";
import { addRunOptions, type RunOptions, scoreOptionsOf } from "./options.ts";
import { present, record } from "./outputs.ts";

export function define(command: Command): void {
  addRunOptions(command)
    .argument(
      "[paths...]",
      "transcripts or audit logs: files or folders, plain or gzipped; or one window. With none, the installed clients' own",
    )
    .option("--data <dir>", "for a window: the folder that its relative sources lie in")
    .action(replay);
}

async function replay(paths: string[], options: RunOptions & { data?: string }): Promise<void> {
  if (paths.length === 0 && options.data === undefined) {
    const run = await scoreSessions(await clientPaths(), await scoreOptionsOf(options));
    return present(await record(run, options), options);
  }
  const window = (await Promise.all(paths.map(namedWindow))).find(Boolean);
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

/** Says which it found. */
async function clientPaths(): Promise<string[]> {
  const places = await clientPlaces(homedir());
  for (const { client, path, fault } of places)
    warn(fault ? `Skipped ${client}'s ${path}: ${fault}.` : `Reading ${client}'s sessions in ${path}`);
  const paths = places.filter(({ fault }) => !fault).map(({ path }) => path);
  if (paths.length === 0)
    throw new InputError(
      `No agent's sessions were found under ${homedir()}. Name a transcript, an audit log or a folder.`,
    );
  return paths;
}

/** The folder that holds all the paths, at most two levels up, and has `NAME.labels.csv` beside it. */
function labelledFolderOf(paths: readonly string[]): string | undefined {
  const [first, ...rest] = paths.map((given) => {
    const path = resolve(given);
    return [path, dirname(path), dirname(dirname(path))].find((folder) => existsSync(`${folder}.labels.csv`));
  });
  return rest.every((folder) => folder === first) ? first : undefined;
}
