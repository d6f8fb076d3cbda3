import { parseJson } from "../../core/fields.ts";
import { InputError } from "../../core/input-error.ts";
import { AUDIT_FORMAT, AUDIT_VERSION } from "./format.ts";
import type { AuditRow } from "./row.ts";
import { isAuditRow } from "./shape.ts";

/** Undefined for a line that is no whole row. */
export function rowIn(text: string, path: string): AuditRow | undefined {
  const row = parseJson(text) as AuditRow | null | undefined;
  if (row?.format === AUDIT_FORMAT && typeof row.version === "number" && row.version > AUDIT_VERSION) {
    throw new InputError(
      `${path}: holds ${AUDIT_FORMAT} version ${row.version}, and this Wicket reads ${AUDIT_VERSION}. Upgrade it.`,
    );
  }
  return row?.format === AUDIT_FORMAT && isAuditRow(row) ? row : undefined;
}

/** Keeps the newest of the rows that it is given. */
export class Latest {
  readonly #count: number;
  #rows: AuditRow[] = [];

  constructor(count: number) {
    this.#count = count;
  }

  add(row: AuditRow): void {
    if (this.#rows.push(row) > 2 * this.#count + 32) this.#rows = this.rows;
  }

  /** Oldest first. */
  get rows(): AuditRow[] {
    return this.#rows.toSorted((a, b) => (a.at < b.at ? -1 : Number(a.at > b.at))).slice(-this.#count);
  }
}
