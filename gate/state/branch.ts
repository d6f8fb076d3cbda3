import type { Disk } from "../core/call.ts";
import { MAX_PATH_CHARS } from "../core/limits.ts";
import { parentOf, resolve } from "../effects/paths/place.ts";

/** The branch that is checked out in the repository around `dir`. */
export function branchAround(dir: string, readText: Disk["readText"]): string | undefined {
  if (dir.length > MAX_PATH_CHARS) return undefined;
  const git = resolve(".git", dir);
  // In a worktree or a submodule, `.git` is a file that names the real folder.
  const elsewhere = /^gitdir: (.+)/.exec(readText(git) ?? "")?.[1];
  const head = readText(`${elsewhere === undefined ? git : resolve(elsewhere, dir)}/HEAD`);
  if (head !== undefined) return /^ref: refs\/heads\/(.+)/.exec(head)?.[1];
  return parentOf(dir) === dir || !dir.startsWith("/") ? undefined : branchAround(parentOf(dir), readText);
}
