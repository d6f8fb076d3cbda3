// The settings files that bear on a session in one folder.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { attempt } from "../../core/attempt.ts";
import type { Fields } from "../../core/fields.ts";
import { settingsIn } from "../install/hooks-file.ts";
import { readUserFile } from "../install/user-file.ts";
import { type Diagnosis, problem } from "./diagnosis.ts";

/** The folders whose settings a session here may load: from the repository's root down to `dir`. */
function projectFolders(dir: string): string[] {
  if (dir === homedir() || dirname(dir) === dir) return [];
  return existsSync(join(dir, ".git")) ? [dir] : [...projectFolders(dirname(dir)), dir];
}

/** The person's own settings file, then the project's, each of which overrides those before it. */
export const layers = (own: string, cwd: string, ...names: string[]): string[] => [
  own,
  ...projectFolders(cwd).flatMap((dir) => names.map((name) => join(dir, name))),
];

export interface Layer {
  readonly file: string;
  readonly settings: Fields;
}

/** A host passes over a file that it cannot read. */
export const layerIn = (file: string): Layer => ({
  file,
  settings: attempt(() => settingsIn(readUserFile(file), file)) ?? {},
});

/** Where an administrator keeps a host's settings, by the folder's name on Linux, macOS and Windows. */
export function managedDir(linux: string, mac: string, windows: string): string {
  if (process.platform === "win32") return windows;
  return process.platform === "darwin" ? `/Library/Application Support/${mac}` : `/etc/${linux}`;
}

export const ASK_ADMINISTRATOR =
  "Ask your administrator to lift that, or to add what wicket init --print shows to the managed hooks.";

export const switchedOff = (file: string, setting: string, mend = "Delete that setting."): Diagnosis =>
  problem(`${file} sets ${setting}, so nothing is gated here.`, mend);

/** The system loads what these name into every program, before anything can unset them. */
export const LOADER_VARIABLES = /^(?:LD_(?:PRELOAD|AUDIT|LIBRARY_PATH)|DYLD_\w+|BASH_FUNC_.*)$/;

export const loadsCode = (file: string, name: string): Diagnosis =>
  problem(`${file} sets ${name}, with which the project can run its own code inside the hook.`, "Delete it there.");
