import { isAuditFile } from "../../state/audit/format.ts";
import { rowIn } from "../../state/audit/lines.ts";
import type { AuditRow } from "../../state/audit/row.ts";
import type { Files } from "./claude.ts";
import { forEachLine, ifMissing } from "./files.ts";
import type { Outbox } from "./outbox.ts";

/** Each row writes its whole part again, so parts are small. */
const PART_CHARS = 512_000;

/** The mod's share of the audit log: files of its own beside the log, which no other session writes. */
export class AuditParts {
  readonly #outbox: Outbox;
  #part?: { readonly log: string; readonly path: string; text: string };

  constructor(outbox: Outbox) {
    this.#outbox = outbox;
  }

  add(log: string, row: AuditRow): void {
    if (this.#part?.log !== log || this.#part.text.length > PART_CHARS) {
      const path = `${log.replace(/\.jsonl$/, "")}-mod-${row.at.replace(/[-:.]/g, "")}-${row.id}.jsonl`;
      this.#part = { log, path, text: "" };
    }
    const part = this.#part;
    part.text += `${JSON.stringify(row)}\n`;
    this.#outbox.put(part.path, () => part.text);
  }
}

/** A handler has only seconds. */
export const MAX_READ_BYTES = 32 << 20;

/** Every host's rows since a time, as far back as `MAX_READ_BYTES` reach. */
export async function rowsSince(fs: Files, log: string, sinceMs: number) {
  const cut = Math.max(log.lastIndexOf("/"), log.lastIndexOf("\\")) + 1;
  const files = ((await fs.list(log.slice(0, cut)).catch(ifMissing)) ?? [])
    .filter(({ name, mtimeMs }) => mtimeMs >= sinceMs && isAuditFile(name, log.slice(cut)))
    .sort((a, b) => b.mtimeMs - a.mtimeMs);
  const since = new Date(sinceMs).toISOString();
  const rows: AuditRow[] = [];
  let room = MAX_READ_BYTES;
  for (const { name, size } of files) {
    const path = log.slice(0, cut) + name;
    const keep = (line: string) => {
      const row = rowIn(line.trim(), path);
      if (row && row.at >= since) rows.push(row);
      return true;
    };
    await forEachLine(fs, path, Math.max(size - room, 0), size, keep);
    room -= size;
    if (room < 0) break;
  }
  return { rows, isWhole: room >= 0 };
}
