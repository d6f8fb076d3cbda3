// Rewrites the audit log while hooks append to it. They take no lock, so what they add meanwhile is carried over.
import {
  closeSync,
  fstatSync,
  fsyncSync,
  futimesSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { attempt } from "../../core/attempt.ts";
import { InputError } from "../../core/input-error.ts";
import { appendLine, forEachLine, withFile } from "../files.ts";

/** The line to keep in a line's place, if any. */
export type LineEdit = (line: string) => string | undefined;

/** A hook may have opened the old file just before it was replaced, and not yet written. */
const GRACE_MS = 500;
const IN_USE_MS = 60_000;
const ABANDONED_MS = 20_000;

/** Visits the whole lines from `offset` on, or `toEnd` a last half line too. Returns where it stopped. */
function readOn(fd: number, offset: number, visit: (line: string) => void, toEnd = false): number {
  const { size } = fstatSync(fd);
  let last: string | undefined;
  const next = forEachLine(fd, offset, size, (line) => {
    if (last !== undefined) visit(last);
    last = line.toString();
    return toEnd;
  });
  if (last !== undefined && next === size) visit(last);
  return next;
}

/** The draft has one name, so it is also the lock against a second rewrite. */
function openDraft(draft: string): number {
  const changedMs = statSync(draft, { throwIfNoEntry: false })?.mtimeMs;
  if (changedMs !== undefined && Date.now() - changedMs > ABANDONED_MS) rmSync(draft, { force: true });
  try {
    return openSync(draft, "wx", 0o600);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    throw new InputError(`${draft}: another process is rewriting the log. Try again in a minute.`);
  }
}

/** Returns how many lines changed, or undefined if the file was set aside meanwhile and so left as it was. */
export function rewriteLog(link: string, edit: LineEdit): number | undefined {
  const path = attempt(() => realpathSync(link)) ?? link;
  return withFile(path, (fd, { ino }) => {
    const draft = `${path}.draft`;
    const out = openDraft(draft);
    let changed = 0;
    const copyTo = (write: (line: string) => unknown) => (line: string) => {
      const kept = edit(line);
      if (kept !== line) changed++;
      if (kept !== undefined) write(kept);
    };
    const copy = copyTo((line) => writeFileSync(out, `${line}\n`));
    let offset = 0;
    let isReplaced = false;
    try {
      offset = readOn(fd, 0, copy);
      // A last line with no end may need the edit too.
      if (changed === 0 && offset === fstatSync(fd).size) return 0;
      fsyncSync(out);
      offset = readOn(fd, offset, copy);
      const { atime, mtime } = fstatSync(fd);
      futimesSync(out, atime, mtime);
      if (statSync(path, { throwIfNoEntry: false })?.ino !== ino) return undefined;
      renameSync(draft, path);
      isReplaced = true;
    } finally {
      closeSync(out);
      if (!isReplaced) rmSync(draft, { force: true });
    }
    const append = copyTo((line) => appendLine(path, line));
    offset = readOn(fd, offset, append);
    if (Date.now() - fstatSync(fd).mtimeMs < IN_USE_MS || !/\d{8}T/.test(path))
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, GRACE_MS);
    readOn(fd, offset, append, true);
    return changed;
  });
}
