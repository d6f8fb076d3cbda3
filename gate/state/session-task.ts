import { readSync } from "node:fs";
import { fieldsOf, stringOf } from "../core/fields.ts";
import { parseJson } from "../core/parse-json.ts";
import { FREE_OF_SECRETS, redactSecrets } from "../core/redact.ts";
import type { Dialogue } from "../session/dialogue.ts";
import { NO_DIALOGUE, withPrompt } from "../session/dialogue.ts";
import { ownWords } from "../session/own-words.ts";
import { checksum } from "./checksum.ts";
import { attempt, forEachLine, readText, replaceFile, withFile } from "./files.ts";
import { clearOldSessions, type Session } from "./session.ts";
import { STATE_VERSION } from "./session-format.ts";

export interface Transcript {
  readonly path: string;
  /** A quick look at a line's bytes, which spares parsing nearly all of them. */
  mayHoldTurn(line: Buffer): boolean;
  turnOf(record: unknown): string | undefined;
}

/** How far a file has been read. `seal` sums the bytes just before there, and shows if it has been replaced. */
interface Bookmark {
  readonly offset: number;
  readonly seal: string;
}

/** Whole and consistent by itself, so it does not matter which of two hooks writes it last. */
interface Snapshot {
  readonly version: typeof STATE_VERSION;
  readonly task: Dialogue;
  /** Prompts that the host announced and the transcript has not shown yet. They come after `task`. */
  readonly ahead: readonly string[];
  readonly projectDir?: string;
  readonly prompts?: Bookmark;
  readonly transcript?: Bookmark;
}

const START: Snapshot = { version: STATE_VERSION, task: NO_DIALOGUE, ahead: [] };
/** A transcript lags by a turn or two. A prompt further ahead than this will never be in it. */
const MAX_AHEAD = 8;
const SEAL_BYTES = 256;
/** Passing over this much of a transcript again costs less than saving the bookmark. */
const REREAD_BYTES = 1 << 15;

/** What the person has said so far, from prompt events, the transcript or both, reading only what is new in each. */
export function sessionTask(
  session: Session,
  cwd: string,
  transcript?: Transcript,
): { task: Dialogue; projectDir?: string } {
  const saved = readSnapshot(session);
  if (!saved) clearOldSessions(session);
  const now = (saved && advance(saved, session, cwd, transcript)) ?? advance(START, session, cwd, transcript) ?? START;
  if (now !== saved) attempt(() => replaceFile(session.task, JSON.stringify(now)));
  const task = now.ahead.reduce(withPrompt, now.task);
  FREE_OF_SECRETS.add(task);
  return { task, projectDir: now.projectDir };
}

function readSnapshot(session: Session): Snapshot | undefined {
  const saved = parseJson(attempt(() => readText(session.task)) ?? "null") as Partial<Snapshot> | null | undefined;
  const isWhole = [saved?.ahead, saved?.task?.turns, saved?.task?.standing].every(Array.isArray);
  return isWhole && saved?.version === STATE_VERSION ? (saved as Snapshot) : undefined;
}

/** Undefined when a file is no longer the one that `before` was made from. */
function advance(before: Snapshot, session: Session, cwd: string, source?: Transcript): Snapshot | undefined {
  let { projectDir } = before;
  const turns: string[] = [];
  const announced: string[] = [];
  const readTranscript = ({ path, mayHoldTurn, turnOf }: Transcript) =>
    readNew(path, before.transcript, (line) => {
      if (!mayHoldTurn(line)) return false;
      const record = parseJson(line.toString());
      const { cwd, payload } = fieldsOf(record);
      projectDir ||= stringOf(cwd ?? fieldsOf(payload).cwd);
      const words = ownWords(turnOf(record) ?? "");
      if (words !== undefined) turns.push(words);
      return record !== undefined;
    });
  const transcript = (source && attempt(() => readTranscript(source))) ?? before.transcript;
  const prompts = readNew(session.prompts, before.prompts, (line) => {
    const { text, cwd } = fieldsOf(parseJson(line.toString()));
    if (typeof text !== "string") return false;
    projectDir ||= stringOf(cwd);
    announced.push(text);
    return true;
  });
  if (transcript === "replaced" || prompts === "replaced") return undefined;
  const passed = (transcript?.offset ?? 0) - (before.transcript?.offset ?? 0);
  const isQuiet = turns.length === 0 && prompts === before.prompts && projectDir === before.projectDir;
  if (before !== START && isQuiet && passed < REREAD_BYTES) return before;
  // An announced prompt was redacted then.
  const kept = turns.map((turn) => (announced.includes(turn) ? turn : redactSecrets(turn)));
  return {
    ...before,
    ...merge(before, announced, kept),
    projectDir: projectDir || cwd || undefined,
    prompts,
    transcript,
  };
}

/** Puts the two tellings of a session in one order. Either may lack prompts that the other has. */
function merge(before: Snapshot, announced: readonly string[], turns: readonly string[]) {
  const ahead = [...before.ahead, ...announced];
  const ordered: string[] = [];
  // The transcript has moved on without these, so it will never show them.
  if (turns.length > 0 && !before.ahead.some((prompt) => turns.includes(prompt))) {
    ordered.push(...ahead.splice(0, before.ahead.length));
  }
  for (const turn of turns) ordered.push(...ahead.splice(0, ahead.indexOf(turn) + 1).slice(0, -1), turn);
  const overdue = ahead.splice(0, Math.max(ahead.length - MAX_AHEAD, 0));
  return { task: [...ordered, ...overdue].reduce(withPrompt, before.task), ahead };
}

function readNew(path: string, mark: Bookmark | undefined, visit: (line: Buffer) => boolean) {
  const next = withFile(path, (fd, { size }): Bookmark | "replaced" | undefined => {
    const sealAt = (offset: number) => {
      const bytes = Buffer.alloc(Math.min(offset, SEAL_BYTES));
      readSync(fd, bytes, 0, bytes.length, offset - bytes.length);
      return checksum(bytes.toString());
    };
    if (mark && (size < mark.offset || sealAt(mark.offset) !== mark.seal)) return "replaced";
    const offset = forEachLine(fd, mark?.offset ?? 0, size, visit);
    return offset === mark?.offset ? mark : { offset, seal: sealAt(offset) };
  });
  return next ?? mark;
}
