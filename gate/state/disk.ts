import { statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Disk } from "../core/call.ts";
import { MAX_SCRIPT_CHARS } from "../core/limits.ts";
import { attempt, readText } from "./files.ts";

/** Opening a device can have effects of its own, so anything but a regular file stays shut. */
const readSmall = (path: string) =>
  attempt(() => (statSync(path, { throwIfNoEntry: false })?.isFile() ? readText(path, MAX_SCRIPT_CHARS) : undefined));

function branchAround(dir: string): string | undefined {
  const git = join(dir, ".git");
  // In a worktree or a submodule, `.git` is a file that names the real folder.
  const elsewhere = /^gitdir: (.+)/.exec(readSmall(git) ?? "")?.[1];
  const head = readSmall(join(elsewhere === undefined ? git : resolve(dir, elsewhere), "HEAD"));
  if (head !== undefined) return /^ref: refs\/heads\/(.+)/.exec(head)?.[1];
  return dirname(dir) === dir ? undefined : branchAround(dirname(dir));
}

export const LIVE_DISK: Disk = { readText: readSmall, branch: branchAround };
