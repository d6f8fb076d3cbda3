import { parseJson } from "../../core/parse-json.ts";
import type { Verdict } from "../../core/verdict.ts";
import type { Dialogue } from "../../session/dialogue.ts";
import { dialogueOf, NO_DIALOGUE, withPrompt } from "../../session/dialogue.ts";
import { Ledger, type LedgerEvent, type Outcome } from "../../session/ledger.ts";
import { eventsIn, lineOf } from "../../state/session-format.ts";
import { keptWords } from "../live/words.ts";
import { claudeCodeTurn } from "../transcripts/claude-code.ts";
import type { Files } from "./claude.ts";
import { forEachLine, ignore } from "./files.ts";
import type { Outbox } from "./outbox.ts";

/** A transcript that shows no prompt after this many calls never will. */
const MAX_LOOKS = 20;

/** One conversation, held in memory. Its ledger is also saved, for when it is resumed. */
export class Session {
  readonly counts: Record<Verdict, number> = { allow: 0, ask: 0, deny: 0 };
  task: Dialogue = NO_DIALOGUE;
  ledger: Ledger | "unreadable" = new Ledger();
  readonly #events: LedgerEvent[] = [];
  readonly #open = new Set<string>();
  /** The prompts heard so far, until the transcript has been read. */
  #heard?: string[] = [];
  #looks = 0;

  constructor(
    readonly id: string,
    readonly transcript: string | undefined,
    private readonly saving: { readonly outbox: Outbox; readonly path: string; readonly maxEvents: number },
  ) {}

  /** Takes up the ledger of a conversation that began before the mod was loaded. */
  async restore(fs: Files): Promise<void> {
    const { path, maxEvents } = this.saving;
    const lines: string[] = [];
    const events = await forEachLine(fs, path, (line) => lines.push(line)).then(
      () => eventsIn(lines.join("\n"), maxEvents),
      () => "unreadable" as const,
    );
    this.ledger = events === "unreadable" ? events : new Ledger(events);
    if (events !== "unreadable") this.#events.push(...events);
  }

  /** Reads the earlier prompts, once. The transcript of a fork is not there until its first turn is under way. */
  async catchUp(fs: Files): Promise<void> {
    if (this.#heard === undefined || this.transcript === undefined || this.#looks++ >= MAX_LOOKS) return;
    const told: string[] = [];
    const take = (line: string) => {
      const mayBeTurn = !line.includes('"tool_result"') && /user"|queued_command"/.test(line);
      const words = mayBeTurn && keptWords(claudeCodeTurn(parseJson(line)) ?? "");
      if (words) told.push(words);
    };
    await forEachLine(fs, this.transcript, take).catch(ignore);
    if (told.length === 0 || this.#heard === undefined) return;
    // Where the transcript ends with the first prompts that were heard, they count once.
    const overlap = this.#heard.lastIndexOf(told.at(-1) ?? "") + 1;
    this.task = dialogueOf([...told, ...this.#heard.slice(overlap)]);
    this.#heard = undefined;
  }

  /** Returns the person's own words in the turn. */
  hear(turn: string): string | undefined {
    const words = keptWords(turn);
    if (words === undefined) return undefined;
    this.task = withPrompt(this.task, words);
    if (this.#looks < MAX_LOOKS) this.#heard?.push(words);
    return words;
  }

  remember(event: LedgerEvent): void {
    // A damaged file is left as it is, so that the session stays wary of scripts.
    if (this.ledger === "unreadable") return;
    const { outbox, path, maxEvents } = this.saving;
    this.ledger.apply(event);
    if (event.type === "proposed") this.#open.add(event.callId);
    else this.#open.delete(event.callId);
    if (this.#events.push(event) > maxEvents) this.#events.shift();
    outbox.put(path, () => this.#events.map((one) => `${lineOf(one)}\n`).join(""));
  }

  settle(callId: string, outcome: Outcome): void {
    if (this.#open.has(callId)) this.remember({ type: "settled", callId, outcome });
  }
}
