import { fieldsOf, parseJson } from "../../core/fields.ts";
import { Ledger, type LedgerEvent, type Outcome } from "../../session/ledger.ts";
import { ignore, type LazyText } from "../storage.ts";
import { type Bookmark, FOLDED_BY, lineOf, OPENING, oneAtATime, readOn, type SessionPlace } from "./files.ts";
import { SortedTable } from "./sorted-table.ts";

/** Folding this much of the log again costs less than saving the table. */
const REFOLD_BYTES = 1 << 11;
const HEADER_CHARS = 400;

interface FoldedLedger {
  readonly table: SortedTable;
  mark?: Bookmark;
  savedOffset: number;
  isDamaged: boolean;
}

const nothingFolded = (): FoldedLedger => ({ table: new SortedTable(), savedOffset: 0, isDamaged: false });

/** A session's ledger in storage. No event is ever dropped, and a call reads only the latest few. */
export class StoredLedger {
  readonly #place: SessionPlace;
  readonly #path: string;
  readonly #inTurn = oneAtATime();
  #folded?: FoldedLedger;
  #file?: LazyText;

  constructor(place: SessionPlace) {
    this.#place = place;
    this.#path = `${place.dir}/${place.stem}`;
  }

  add(events: readonly LedgerEvent[]): Promise<void> {
    return this.#place.storage.append(`${this.#path}.events`, events.map(lineOf).join("\n"));
  }

  /** Most calls leave nothing in the ledger, and so need no settling. */
  async settle(callIds: readonly string[], outcome: Outcome): Promise<void> {
    const ledger = await this.read();
    const open = callIds.filter((callId) => ledger !== "unreadable" && ledger.isOpen(callId));
    if (open.length > 0) await this.add(open.map((callId) => ({ type: "settled", callId, outcome })));
  }

  read(): Promise<Ledger | "unreadable"> {
    return this.#inTurn(async () => {
      this.#folded = await this.#catchUp(this.#folded ?? (await this.#load())).catch(ignore);
      return !this.#folded || this.#folded.isDamaged ? "unreadable" : new Ledger([], this.#folded.table);
    });
  }

  /** After this, a ledger that was read can no longer be used. */
  close(): void {
    this.#file?.close?.();
    this.#file = undefined;
    this.#folded = undefined;
  }

  async #load(): Promise<FoldedLedger> {
    this.close();
    const file = (await this.#place.storage.open(`${this.#path}.ledger`).catch(ignore)) ?? "";
    this.#file = file;
    const start = file.slice(0, HEADER_CHARS).indexOf("\n") + 1;
    const { foldedBy, length, mark, isDamaged } = fieldsOf(start > 0 && parseJson(file.slice(0, start)));
    if (foldedBy !== FOLDED_BY || length !== file.length - start) return nothingFolded();
    const table = new SortedTable({ length, slice: (from, to) => file.slice(start + from, start + to) });
    return { table, mark: mark as Bookmark, savedOffset: (mark as Bookmark).offset, isDamaged: isDamaged === true };
  }

  async #catchUp(folded: FoldedLedger): Promise<FoldedLedger> {
    const { storage } = this.#place;
    const ledger = new Ledger([], folded.table);
    const mark = await readOn(storage, `${this.#path}.events`, folded.mark, (line) => {
      if (!line.startsWith(OPENING)) folded.isDamaged ||= !OPENING.startsWith(line);
      const event = line.startsWith(OPENING) ? (parseJson(line) as LedgerEvent | undefined) : undefined;
      if (event) ledger.apply(event);
      return event !== undefined;
    });
    if (mark === "replaced") return this.#catchUp(nothingFolded());
    folded.mark = mark;
    if (mark && mark.offset - folded.savedOffset > REFOLD_BYTES) {
      const lines = folded.table.text();
      const header = lineOf({ foldedBy: FOLDED_BY, length: lines.length, mark, isDamaged: folded.isDamaged });
      await storage.replace(`${this.#path}.ledger`, `${header}\n${lines}`).catch(ignore);
      folded.savedOffset = mark.offset;
    }
    return folded;
  }
}
