// What a host's whole transcript is read into. Only a replay loads the readers.
import type { Call } from "../../core/call.ts";
import type { Fields } from "../../core/fields.ts";
import type { DialogueEvent } from "../../session/dialogue.ts";
import type { Outcome } from "../../session/ledger.ts";

export interface Result {
  readonly outcome: Outcome;
  /** What the person said, if the host asked them. */
  readonly answered?: "approved" | "rejected";
}

export interface CallStep {
  readonly kind: "call";
  readonly call: Call & { readonly id: string };
  readonly branch?: string;
  /** Absent until a `result` step says how the call ended. */
  result?: Result;
}

export interface StartStep {
  readonly kind: "start";
  readonly session: string;
  /** Set for a sub-agent: the session that started it. */
  readonly parent?: string;
  readonly host: string;
  readonly cwd: string;
}

/** One thing that happened in a session. */
export type TranscriptStep = { readonly at?: string } & (
  | StartStep
  | { readonly kind: "mode"; readonly mode: string }
  | { readonly kind: "said"; readonly event: DialogueEvent }
  | CallStep
  | ({ readonly kind: "result"; readonly id: string } & Result)
  /** A line or a file that could not be used. */
  | { readonly kind: "skipped"; readonly cause: string; readonly where?: string }
);

/** Turns the records of one file into steps, in order. A file that is one JSON document is one record. */
export interface Reader<Step = TranscriptStep> {
  /** Undefined for a record that is not in its format. */
  (record: Fields, line: number): Step[] | undefined;
  /** The steps that it held back until it had seen the whole file. */
  end?(): Step[];
}

export interface TranscriptFormat {
  /** The client's name. */
  readonly client: string;
  /** The folders or files in which the client keeps its sessions. */
  places(home: string, variables: Readonly<Record<string, string | undefined>>): string[];
  /** `stem`, the file's name without its endings, stands in for the session's id when the records carry none. */
  reader(file: { readonly path: string; readonly stem: string }): Reader;
  /** For a client that keeps its sessions in a database. */
  readonly database?: {
    sessions(path: string): { readonly id: string; readonly parent?: string; readonly at: string }[];
    /** One session, as a record for the reader. */
    record(path: string, id: string): Fields;
  };
}

export const saidAt = (at: string | undefined, events: readonly DialogueEvent[]): TranscriptStep[] =>
  events.map((event) => ({ kind: "said", at, event }));

export const NAMELESS_CALL: TranscriptStep = { kind: "skipped", cause: "a tool call has no id or no name" };

/** A host's random id names one call wherever it is copied to. `call_1` and `functions.bash:1` are only counters. */
export const isGlobalId = (id: string): boolean => id.length >= 16 && !id.startsWith("functions.");
