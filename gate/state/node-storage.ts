import { readSync, statSync, unlinkSync } from "node:fs";
import type { Policy } from "../core/policy.ts";
import { appendRow } from "./audit-log.ts";
import { appendLine, forEachLine, readText, removeOlder, replaceFile, withFile } from "./files.ts";
import { ledgerDir } from "./home.ts";
import { type SessionPlace, stemOf } from "./session-files.ts";
import type { Storage } from "./storage.ts";

/** Synchronous underneath: a new process takes longer to start Node's thread pool than to do all of this. */
export const NODE_STORAGE: Storage = {
  stat: async (path) => statSync(path, { throwIfNoEntry: false }),
  async read(path, range) {
    if (!range) return readText(path);
    const bytes = Buffer.alloc(range.length);
    return withFile(path, (fd) => bytes.toString("utf8", 0, readSync(fd, bytes, 0, range.length, range.offset)));
  },
  forEachLine: async (path, from, to, visit) =>
    withFile(path, (fd) => forEachLine(fd, from, to, (line) => visit(line.toString()))) ?? from,
  append: async (path, lines) => void appendLine(path, lines),
  replace: async (path, text) => replaceFile(path, text),
  remove: async (path) => unlinkSync(path),
  removeOlder: async (dir, names, ageMs) => removeOlder(dir, names, ageMs),
  log: async (path, row, keepDays) => appendRow(path, row, keepDays),
};

export const sessionPlace = (home: string, policy: Policy, id: string): SessionPlace => ({
  storage: NODE_STORAGE,
  home,
  dir: ledgerDir(home, policy),
  stem: stemOf(id),
});
