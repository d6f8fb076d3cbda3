import { closeSync, fstatSync, openSync, readSync, statSync, unlinkSync } from "node:fs";
import type { Policy } from "../core/policy.ts";
import { appendRow } from "./audit/log.ts";
import { appendLine, forEachLine, readText, removeOlder, replaceFile, withFile } from "./files.ts";
import { ledgerDir } from "./home.ts";
import { type SessionPlace, stemOf } from "./session/files.ts";
import type { LazyText, Storage } from "./storage.ts";

/** Synchronous underneath: a new process takes longer to start Node's thread pool than to do all of this. */
export const NODE_STORAGE: Storage = {
  stat: async (path) => statSync(path, { throwIfNoEntry: false }),
  async read(path, range) {
    if (!range) return readText(path);
    const bytes = Buffer.alloc(range.length);
    return withFile(path, (fd) => bytes.toString("utf8", 0, readSync(fd, bytes, 0, range.length, range.offset)));
  },
  open: async (path) =>
    statSync(path, { throwIfNoEntry: false })?.isFile() ? lazyText(openSync(path, "r")) : undefined,
  forEachLine: async (path, from, to, visit) =>
    withFile(path, (fd) => forEachLine(fd, from, to, (line) => visit(line.toString()))) ?? from,
  append: async (path, lines) => void appendLine(path, lines),
  replace: async (path, text) => replaceFile(path, text),
  remove: async (path) => unlinkSync(path),
  removeOlder: async (dir, names, ageMs) => removeOlder(dir, names, ageMs),
  log: async (path, row, keepDays) => appendRow(path, row, keepDays),
};

const PAGE_BYTES = 4096;

function lazyText(fd: number): LazyText {
  const pages = new Map<number, string>();
  const read = (offset: number, length: number) => {
    const bytes = Buffer.allocUnsafeSlow(length);
    return bytes.toString("latin1", 0, readSync(fd, bytes, 0, length, offset));
  };
  return {
    length: fstatSync(fd).size,
    slice(from, to) {
      const start = from - (from % PAGE_BYTES);
      if (to > start + PAGE_BYTES) return read(from, to - from);
      const page = pages.get(start) ?? read(start, PAGE_BYTES);
      pages.set(start, page);
      return page.slice(from - start, to - start);
    },
    close: () => closeSync(fd),
  };
}

export const sessionPlace = (home: string, policy: Policy, id: string): SessionPlace => ({
  storage: NODE_STORAGE,
  home,
  dir: ledgerDir(home, policy),
  stem: stemOf(id),
});
