import { appendFileSync, lstatSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { attempt } from "#gate/core";
import { makeFolder, readText } from "#gate/disk";
import { atEnd } from "./at-end.ts";
import { fileError } from "./problems.ts";
import { ROOT } from "./root.ts";

const COMMITTED = ["reports", "windows"].map((name) => join(ROOT, name));
const HEADING = "# Written by wicket-eval: these files quote your commands and prompts.";

/**
 * Keeps what is about to be written in `dir` out of git. A new or empty folder ignores itself whole. Any other may
 * hold someone's own files, so there only the named ones are ignored.
 */
export function ignoreInGit(dir: string, names: readonly string[]): void {
  if (COMMITTED.includes(resolve(dir))) return;
  const path = join(dir, ".gitignore");
  try {
    makeFolder(dir);
    const text = readText(path);
    const lines = text?.split(/\r?\n/) ?? [];
    const own = [...names, ".*.draft", ...(text === undefined ? [".gitignore"] : [])].map((name) => `/${name}`);
    const missing = (readdirSync(dir).length === 0 ? ["*"] : own).filter((line) => !lines.includes(line));
    if (lines.includes("*") || missing.length === 0) return;
    const added = [...(lines.at(-1) ? [""] : []), ...(lines.includes(HEADING) ? [] : [HEADING]), ...missing];
    appendFileSync(path, `${added.join("\n")}\n`);
    atEnd(() => attempt(() => takeBackIfUnused(dir, path, text)));
  } catch (error) {
    throw fileError(dir, error);
  }
}

/** A run that failed has left nothing to ignore, unless another has written here meanwhile. */
function takeBackIfUnused(dir: string, path: string, before: string | undefined): void {
  const changedMs = (name: string) => lstatSync(join(dir, name)).ctimeMs;
  if (readdirSync(dir).some((name) => name !== ".gitignore" && changedMs(name) >= changedMs(".gitignore"))) return;
  if (before === undefined) rmSync(path);
  else writeFileSync(path, before);
}
