import { attempt } from "../../core/attempt.ts";
import { type Fields, fieldsOf, isFields, parseJson, stringOf } from "../../core/fields.ts";
import { FREE_OF_SECRETS, redactSecrets } from "../../core/redact-text.ts";
import type { Dialogue, DialogueEvent } from "../../session/dialogue.ts";
import { isSameEvent, type Merged, merge, NOTHING_MERGED, withoutOvertaken } from "../../session/merge.ts";
import { ownWords } from "../../session/own-words.ts";
import { ignore } from "../storage.ts";
import { type Bookmark, clearOldSessions, FOLDED_BY, lineOf, oneAtATime, readOn, type SessionPlace } from "./files.ts";

/** A host's transcript, and how to read it. */
export interface Transcript {
  readonly path: string;
  /** The event was a sub-agent's, so `path` may be its own transcript and not the session's. */
  readonly ofSubagent?: boolean;
  /**
   * What was said in one record. `memory` starts empty, and is plain JSON that the next record gets again.
   * Its values are redacted when it is stored, so an id belongs in a key.
   */
  dialogueIn(record: Fields, memory: object): DialogueEvent[];
  /** The ids of the calls that, by this record, never ran. No hook follows a person's no. */
  refusedIn?(record: Fields): string[];
}

interface FoldedDialogue extends Merged {
  readonly projectDir?: string;
  readonly prompts?: Bookmark;
  readonly transcript?: Bookmark;
  readonly transcriptPath?: string;
  readonly memory?: object;
  /** When the last prompt was lost. */
  readonly gapMs?: number;
}

/** Reading this much of a transcript again costs less than saving the bookmark. */
const REREAD_BYTES = 1 << 14;
/** The version of the rules that a stored prompt has been through. Any other is redacted again when it is read. */
const REDACTION = 2;
/** Of a longer plan, message or answer, only the end is kept. */
const MAX_TEXT_CHARS = 100_000;

/** The event with only the person's own words in a prompt; none if a machine made it. */
function ownPart(event: DialogueEvent): DialogueEvent[] {
  if (event.type === "gap") return [event];
  const text = event.type === "prompt" ? ownWords(event.text) : event.text.slice(-MAX_TEXT_CHARS);
  return text === undefined ? [] : [{ ...event, text }];
}

function redacted(event: DialogueEvent): DialogueEvent {
  if (event.type === "gap") return event;
  const text = redactSecrets(event.text);
  return event.type === "answer" ? { ...event, text, question: redactSecrets(event.question) } : { ...event, text };
}

/** What has been said in a session, from the host's events, its transcript or both. Only what is new is read. */
export class StoredDialogue {
  readonly #place: SessionPlace;
  readonly #path: string;
  /** In the gate's own folder, since a full disk may have no room for the ledger's. */
  readonly #gapPath: string;
  readonly #inTurn = oneAtATime();
  #folded?: FoldedDialogue;
  #saved?: FoldedDialogue;

  constructor(place: SessionPlace) {
    this.#place = place;
    this.#path = `${place.dir}/${place.stem}`;
    this.#gapPath = `${place.home}/${place.stem}.gap`;
  }

  /** Throws when the events cannot be stored. If the person's words were among them, the session then has a gap. */
  async add(events: readonly DialogueEvent[], cwd: string): Promise<void> {
    const { storage } = this.#place;
    const kept = events.flatMap(ownPart).map(redacted);
    const lines = kept.map((event) =>
      lineOf(event.type === "prompt" ? { text: event.text, cwd, redaction: REDACTION } : { event, cwd }),
    );
    try {
      if (lines.length > 0) await storage.append(`${this.#path}.prompts`, lines.join("\n"));
    } catch (error) {
      // An empty file needs no room.
      if (kept.some(({ type }) => type !== "message")) await storage.replace(this.#gapPath, "").catch(ignore);
      throw error;
    }
  }

  /** `refused` lists the calls that the new part of the transcript says never ran. */
  read(cwd: string, transcript?: Transcript): Promise<{ task: Dialogue; projectDir?: string; refused: string[] }> {
    return this.#inTurn(async () => {
      const refused: string[] = [];
      const now = await this.#catchUp(this.#folded ?? (await this.#load()), transcript, refused);
      const folded = now.projectDir || !cwd ? now : { ...now, projectDir: cwd };
      this.#folded = folded;
      await this.#save(folded);
      FREE_OF_SECRETS.add(folded.dialogue);
      return { task: folded.dialogue, projectDir: folded.projectDir, refused };
    });
  }

  async #load(): Promise<FoldedDialogue> {
    const text = await this.#place.storage.read(`${this.#path}.task`).catch(ignore);
    if (text === undefined) await clearOldSessions(this.#place);
    const { foldedBy, folded, projectDir } = fieldsOf(parseJson(text ?? "null"));
    if (foldedBy !== FOLDED_BY || !isFields(folded)) return { ...NOTHING_MERGED, projectDir: stringOf(projectDir) };
    this.#saved = { ...(folded as unknown as FoldedDialogue), projectDir: stringOf(projectDir) };
    return this.#saved;
  }

  async #save(now: FoldedDialogue): Promise<void> {
    const saved = this.#saved;
    const passed = now.transcript ? now.transcript.offset - (saved?.transcript?.offset ?? -REREAD_BYTES) : 0;
    const parts = ["dialogue", "ahead", "prompts", "projectDir", "transcriptPath"] as const;
    if (saved && parts.every((part) => saved[part] === now[part]) && passed >= 0 && passed < REREAD_BYTES) return;
    const { projectDir, ...folded } = now;
    const hide = (_: string, value: unknown) => (typeof value === "string" ? redactSecrets(value) : value);
    const memory: unknown = JSON.parse(JSON.stringify(now.memory ?? {}, hide));
    const text = lineOf({ foldedBy: FOLDED_BY, projectDir, folded: { ...folded, memory } });
    await this.#place.storage.replace(`${this.#path}.task`, text).catch(ignore);
    this.#saved = now;
  }

  async #catchUp(before: FoldedDialogue, source: Transcript | undefined, refused: string[]): Promise<FoldedDialogue> {
    const { storage } = this.#place;
    let { projectDir } = before;
    const memory = { ...before.memory };
    const shown: DialogueEvent[] = [];
    const announced: DialogueEvent[] = [];
    const takeRecord = (line: string) => {
      const record = parseJson(line);
      if (!source || !isFields(record)) return false;
      projectDir ||= stringOf(record.cwd ?? fieldsOf(record.payload).cwd);
      // A damaged record must not hide those after it.
      attempt(() => {
        shown.push(...source.dialogueIn(record, memory).flatMap(ownPart));
        refused.push(...(source.refusedIn?.(record) ?? []));
      });
      return true;
    };
    const takeLine = (line: string) => {
      const { text, event, cwd, redaction } = fieldsOf(parseJson(line));
      projectDir ||= stringOf(cwd);
      if (isFields(event)) announced.push(event as DialogueEvent);
      else if (typeof text === "string")
        announced.push({ type: "prompt", text: redaction === REDACTION ? text : redactSecrets(text) });
      else return false;
      return true;
    };
    const path = (source && !source.ofSubagent ? source.path : before.transcriptPath) ?? source?.path;
    const transcript =
      (source && path !== undefined
        ? await readOn(storage, path, before.transcript, takeRecord).catch(ignore)
        : undefined) ?? before.transcript;
    const prompts = await readOn(storage, `${this.#path}.prompts`, before.prompts, takeLine);
    if (transcript === "replaced" || prompts === "replaced")
      return this.#catchUp({ ...NOTHING_MERGED, projectDir, transcriptPath: path }, source, refused);
    const gapMs = (await storage.stat(this.#gapPath))?.mtimeMs;
    if (gapMs !== undefined && gapMs !== before.gapMs) announced.push({ type: "gap" });

    // What was announced was redacted then.
    const known = [...before.ahead, ...announced.slice(-2)];
    const hidden = withoutOvertaken(shown).map(
      (event) => known.find((one) => isSameEvent(one, event)) ?? redacted(event),
    );
    const { dialogue, ahead, behind } = merge(before, announced, hidden, before.transcript === undefined);
    return { dialogue, ahead, behind, projectDir, prompts, transcript, transcriptPath: path, memory, gapMs };
  }
}
