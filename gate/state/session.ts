import { statSync } from "node:fs";
import { resolve } from "node:path";
import type { LedgerEvent, Outcome } from "../session/ledger.ts";
import { appendLine, attempt, readBytes, readText, removeOlder, withFile } from "./files.ts";
import { eventsIn, KEPT_MS, lineOf, SESSION_FILE, stemOf } from "./session-format.ts";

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
  const stem = resolve(dir, stemOf(id));
  return { dir, events: `${stem}.events`, prompts: `${stem}.prompts`, task: `${stem}.task`, parsed: `${stem}.parsed` };
}

export function recordPrompt(session: Session, text: string, cwd: string): void {
  appendLine(session.prompts, lineOf({ text, cwd }));
}

export function recordEvent(session: Session, event: LedgerEvent): void {
  appendLine(session.events, lineOf(event));
}

/** Most calls leave nothing in the ledger, and so need no settling. */
export function recordOutcome(session: Session, callId: string, outcome: Outcome): void {
  const proposal = `"callId":${JSON.stringify(callId)}`;
  if (withFile(session.events, (fd, { size }) => readBytes(fd, size).includes(proposal))) {
    recordEvent(session, { type: "settled", callId, outcome });
  }
}

/** The session's latest events. */
export function readEvents(session: Session, maxEvents: number): LedgerEvent[] | "unreadable" {
  const text = attempt(() => readText(session.events) ?? "");
  return text === undefined ? "unreadable" : eventsIn(text, maxEvents);
}

/** Run when a session first appears. The one being resumed is kept, however old. */
export function clearOldSessions(session: Session): void {
  if (statSync(session.events, { throwIfNoEntry: false })) return;
  attempt(() => removeOlder(session.dir, SESSION_FILE, KEPT_MS));
}
