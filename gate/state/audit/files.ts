import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { isAuditFile } from "./format.ts";

export interface AuditFile {
  readonly path: string;
  readonly size: number;
  readonly changedMs: number;
}

/** All the parts of the logs, newest first. */
export function auditFilesOf(...logs: readonly string[]): AuditFile[] {
  const paths = logs.flatMap((log) => {
    const names = existsSync(dirname(log)) ? readdirSync(dirname(log)) : [];
    return names.filter((name) => isAuditFile(name, basename(log))).map((name) => join(dirname(log), name));
  });
  return [...new Set(paths)]
    .flatMap((path) => {
      const stats = statSync(path, { throwIfNoEntry: false });
      return stats?.isFile() ? { path, size: stats.size, changedMs: stats.mtimeMs } : [];
    })
    .sort((a, b) => b.changedMs - a.changedMs);
}
