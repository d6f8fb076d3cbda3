import { InputError } from "../core/input-error.ts";
import { parseJson } from "../core/parse-json.ts";
import { STRICTNESS } from "../core/verdict.ts";
import { AUDIT_FORMAT, AUDIT_VERSION } from "./audit-format.ts";
import type { AuditRow } from "./audit-row.ts";

/** Undefined for a line that is no whole row. */
export function rowIn(text: string, path: string): AuditRow | undefined {
  const row = parseJson(text) as AuditRow | null | undefined;
  if (row?.format === AUDIT_FORMAT && row.version > AUDIT_VERSION) {
    throw new InputError(
      `${path}: holds ${AUDIT_FORMAT} version ${Number(row.version)}, and this Wicket reads ${AUDIT_VERSION}. Upgrade it.`,
    );
  }
  return isWhole(row) ? row : undefined;
}

const isWhole = (row: AuditRow | null | undefined): row is AuditRow =>
  row?.format === AUDIT_FORMAT &&
  typeof row.at === "string" &&
  typeof row.id === "string" &&
  typeof STRICTNESS[row.verdict] === "number" &&
  Boolean(row.reading && row.facts && row.build);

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
