import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";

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
