// A draft is named after the process that writes it, so that one left by a killed run can be told from one in use.
import { readdirSync, rmSync, statSync } from "node:fs";
import { hostname } from "node:os";
import { basename, dirname, join } from "node:path";
import { attempt } from "#gate/core";
import { checksum } from "#gate/disk";

const MACHINE = checksum(hostname());
const DRAFT = /^\.(.+)\.(?:(\w+)-(\d+)-)?[a-z\d]{6,14}\.draft$/;
/** Whether a process on another machine still runs cannot be asked. */
const ABANDONED_MS = 24 * 3600_000;

export const draftPathOf = (path: string): string =>
  join(dirname(path), `.${basename(path)}.${MACHINE}-${process.pid}-${crypto.randomUUID().slice(0, 8)}.draft`);

function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

/** Removes the folder's abandoned drafts, and returns the others. */
export function sweepDrafts(dir: string): { path: string; target: string; ageMs: number }[] {
  return (attempt(() => readdirSync(dir)) ?? []).flatMap((name) => {
    const [, target, machine, pid] = DRAFT.exec(name) ?? [];
    const path = join(dir, name);
    const changedMs = target && statSync(path, { throwIfNoEntry: false })?.mtimeMs;
    if (!target || !changedMs) return [];
    const ageMs = Date.now() - changedMs;
    if (!(machine === MACHINE ? hasEnded(Number(pid)) : ageMs > ABANDONED_MS)) return { path, target, ageMs };
    attempt(() => rmSync(path));
    return [];
  });
}

/** A run with a folder of its own is never followed by another there, so the next one beside it tidies up. */
export function sweepRuns(outDir: string): void {
  for (const name of attempt(() => readdirSync(outDir)) ?? []) sweepDrafts(join(outDir, name));
}
