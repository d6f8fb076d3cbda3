import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { LedgerEvent, Outcome } from "../core/ledger.ts";
import { parseJson } from "../core/parse-json.ts";
import { checksum } from "./checksum.ts";
import { appendLine, attempt, readText, removeOlder, withFile } from "./files.ts";

export const STATE_VERSION = 1;
const KEPT_MS = 30 * 24 * 3600_000;
const SESSION_FILE = /\.(?:events|prompts|task|parsed)(?:\.[\d-]+\.tmp)?$/;

/** The files of one session, in the ledger folder. */
export interface Session {
  readonly dir: string;
  /** The ledger: appended to, and never rewritten. */
  readonly events: string;
  /** What the person typed, as the host's prompt events told it. Also only appended to. */
  readonly prompts: string;
  /** The task so far. It can be made again from the prompts and the transcript. */
  readonly task: string;
  /** A cache of what the built-in provider read in the task. */
  readonly parsed: string;
}

export function sessionIn(dir: string, id: string): Session {
  const stem = join(dir, /^[\w-]{1,100}$/.test(id) ? id : `${id.replace(/\W/g, "_").slice(-80)}-${checksum(id)}`);
  return { dir, events: `${stem}.events`, prompts: `${stem}.prompts`, task: `${stem}.task`, parsed: `${stem}.parsed` };
}

/** Every stored line opens with this, which tells a line that was cut short from damage. */
const OPENING = `{"version":${STATE_VERSION},`;
const lineOf = (fields: object) => JSON.stringify({ version: STATE_VERSION, ...fields });

export function recordPrompt(session: Session, text: string, cwd: string): void {
  appendLine(session.prompts, lineOf({ text, cwd }));
}

export function recordEvent(session: Session, event: LedgerEvent): void {
  appendLine(session.events, lineOf(event));
}

/** Most calls leave nothing in the ledger, and so need no settling. */
export function recordOutcome(session: Session, callId: string, outcome: Outcome): void {
  const proposal = `"callId":${JSON.stringify(callId)}`;
  if (withFile(session.events, (fd) => readFileSync(fd).includes(proposal))) {
    recordEvent(session, { type: "settled", callId, outcome });
  }
}

/** The session's latest events. */
export function readEvents(session: Session, maxEvents: number): LedgerEvent[] | "unreadable" {
  const text = attempt(() => readText(session.events) ?? "");
  if (text === undefined) return "unreadable";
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

/** Run when a session first appears. The one being resumed is kept, however old. */
export function clearOldSessions(session: Session): void {
  if (statSync(session.events, { throwIfNoEntry: false })) return;
  attempt(() => removeOlder(session.dir, SESSION_FILE, KEPT_MS));
}
