import type { AuditRow } from "./audit/row.ts";

/** ASCII text that is read only where it is sliced. A string will do. */
export interface LazyText {
  readonly length: number;
  slice(from: number, to: number): string;
  close?(): void;
}

/** Where sessions, approvals and the audit log are kept: Node's files for the hook, Claude Code's for the mod. */
export interface Storage {
  /** Undefined when there is no such file. */
  stat(path: string): Promise<{ readonly size: number; readonly mtimeMs: number } | undefined>;
  /** Undefined when there is no such file. */
  read(path: string, range?: { readonly offset: number; readonly length: number }): Promise<string | undefined>;
  /** The file as it is now, whatever replaces it later. Undefined when there is none. */
  open(path: string): Promise<LazyText | undefined>;
  /**
   * Visits the lines between two offsets, and returns where the next read starts. A last line with no newline may still
   * be being written, so it is left for next time unless `visit` returns true.
   */
  forEachLine(path: string, from: number, to: number, visit: (line: string) => boolean): Promise<number>;
  append(path: string, lines: string): Promise<void>;
  /** At one stroke, so that neither a reader nor a kill finds it half written. */
  replace(path: string, text: string): Promise<void>;
  /** Rejects when there is no such file, so that of two who race for it, one wins. */
  remove(path: string): Promise<void>;
  /** Removes the files in a folder whose names match and that have not changed for a while. */
  removeOlder(dir: string, names: RegExp, ageMs: number): Promise<void>;
  /** With `keepDays`, older rows are removed now and then. */
  log(path: string, row: AuditRow, keepDays?: number): Promise<void>;
}

/** For `.catch`, where a failure costs nothing. */
export const ignore = (): undefined => undefined;

/** Drops a byte-order mark. A new process is slow to set up a `TextDecoder`. */
export const withoutMark = (text: string): string => (text[0] === "\ufeff" ? text.slice(1) : text);
