import { parseJson } from "../core/parse-json.ts";
import type { LedgerEvent } from "../session/ledger.ts";
import { checksum } from "./checksum.ts";

export const STATE_VERSION = 1;
export const KEPT_MS = 30 * 24 * 3600_000;
export const SESSION_FILE = /\.(?:answers|events|prompts|task|parsed)(?:\.[\d-]+\.tmp)?$/;

/** What a session's files are named after. */
export const stemOf = (id: string): string =>
  /^[\w-]{1,100}$/.test(id) ? id : `${id.replace(/\W/g, "_").slice(-80)}-${checksum(id)}`;

/** Every stored line opens with this, which tells a line that was cut short from damage. */
const OPENING = `{"version":${STATE_VERSION},`;
export const lineOf = (fields: object): string => JSON.stringify({ version: STATE_VERSION, ...fields });

/** The latest events in a ledger's text. */
export function eventsIn(text: string, maxEvents: number): LedgerEvent[] | "unreadable" {
  const events: LedgerEvent[] = [];
  for (const line of text.split("\n").slice(-maxEvents - 1)) {
    if (OPENING.startsWith(line)) continue;
    if (!line.startsWith(OPENING)) return "unreadable";
    const event = parseJson(line) as LedgerEvent | undefined;
    if (event?.type === "proposed" && !Array.isArray(event.changes)) return "unreadable";
    if (event) events.push(event);
  }
  return events;
}
