import { forEachLine, withFile } from "../files.ts";
import { type AuditFile, auditFilesOf } from "./files.ts";
import { Latest, rowIn } from "./lines.ts";
import type { AuditRow } from "./row.ts";

export type RowFilter = (row: AuditRow) => boolean;

/** Reads all the files of one audit log, holding a single row at a time. */
export class AuditReader {
  /** Newest first. */
  readonly #files: readonly AuditFile[];
  /** Lines that were no rows, such as one that a kill cut short. Counted by `readAll` only. */
  skipped = 0;

  constructor(...logPaths: readonly string[]) {
    this.#files = auditFilesOf(...logPaths);
  }

  /** Every row, file by file from the oldest. */
  readAll(visit: (row: AuditRow) => void): void {
    for (const { path } of this.#files.toReversed()) this.skipped += readRows(path, 0, visit);
  }

  /** The latest rows that pass the filter, oldest first. Only as much of each file's end is read as they need. */
  latest(count: number, keep: RowFilter): AuditRow[] {
    const latest = new Latest(count);
    for (const { path, size } of this.#files) {
      for (let window = 1 << 16; ; window *= 16) {
        const own = new Latest(count);
        readRows(path, Math.max(size - window, 0), (row) => keep(row) && own.add(row));
        if (own.rows.length < count && window < size) continue;
        for (const row of own.rows) latest.add(row);
        break;
      }
    }
    return latest.rows;
  }

  /** The rows whose own id, or whose call's, starts with `id`. */
  find(id: string): AuditRow[] {
    const found: AuditRow[] = [];
    const visit = (row: AuditRow) => (row.id.startsWith(id) || row.callId === id) && found.push(row);
    for (const { path } of this.#files.toReversed()) readRows(path, 0, visit, id);
    return found;
  }
}

/** Returns how many lines were no rows. */
function readRows(path: string, from: number, visit: (row: AuditRow) => unknown, holding?: string): number {
  let skipped = 0;
  const visitLine = (line: Buffer) => {
    if (holding !== undefined && !line.includes(holding)) return true;
    // Trimming also takes off a byte-order mark and a carriage return.
    const text = line.toString().trim();
    const row = rowIn(text, path);
    if (row) visit(row);
    else if (text !== "") skipped++;
    return true;
  };
  withFile(path, (fd, { size }) => forEachLine(fd, from, size, visitLine));
  return skipped;
}
