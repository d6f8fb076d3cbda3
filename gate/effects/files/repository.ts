// What the files under `.git` say of a repository. Git itself is never run: a repository's settings can make it run code.
import type { Disk } from "../../core/call.ts";
import { MAX_PATH_CHARS } from "../../core/limits.ts";
import { parentOf, resolve } from "../paths/place.ts";

type ReadText = Disk["readText"];

const MAX_INDEX_BYTES = 32_000_000;

function repositoryAround(dir: string, readText: ReadText): { root: string; git: string; head: string } | undefined {
  if (dir.length > MAX_PATH_CHARS) return undefined;
  // In a worktree or a submodule, `.git` is a file that names the real folder.
  const git = resolve(/^gitdir: (.+)/.exec(readText(resolve(".git", dir)) ?? "")?.[1] ?? ".git", dir);
  const head = readText(`${git}/HEAD`);
  if (head !== undefined) return { root: dir, git, head };
  return parentOf(dir) === dir || !dir.startsWith("/") ? undefined : repositoryAround(parentOf(dir), readText);
}

/** The branch that is checked out in the repository around `dir`. */
export const branchAround = (dir: string, readText: ReadText): string | undefined =>
  /^ref: refs\/heads\/(.+)/.exec(repositoryAround(dir, readText)?.head ?? "")?.[1];

/** A file that all of a repository's worktrees share. */
export function sharedGitFile(dir: string, name: string, { readText }: Disk): string {
  const git = repositoryAround(dir, readText)?.git.replace(/\/worktrees\/[^/]+$/, "");
  return (git && readText(`${git}/${name}`)) ?? "";
}

/** Whether the file is in a repository that has no copy of it. False when that cannot be told. */
export function isUntracked(path: string, { readText }: Disk): boolean {
  const repository = repositoryAround(parentOf(path), readText);
  const index = repository && readText(`${repository.git}/index`, MAX_INDEX_BYTES);
  // Versions 2 and 3 spell out each path, after its length and before a zero. Version 4 shortens them.
  if (!index?.startsWith("DIRC") || index.charCodeAt(7) > 3) return false;
  const name = path.slice((repository?.root.length ?? 0) + 1);
  return !index.includes(`${/^[ -~]{1,127}$/.test(name) ? String.fromCharCode(name.length) : ""}${name}\0`);
}
