import type { Facts, Policy, Reading, Scores, Task, Verdict } from "#gate/core";
import type { NamedEffect } from "#gate/effects";
import type { RestsOn } from "#gate/engine";

/** The first line of a recording: what made the readings that follow. */
export interface RecordingHeader {
  readonly format: "wicket-recording";
  readonly version: 1;
  readonly madeAt: string;
  /** `sets` for frozen sets and users' case files; `sessions` for transcripts and audit logs. */
  readonly of: "sets" | "sessions";
  readonly provider: string;
  readonly model?: string;
  /** Digest of the question wording. */
  readonly wording: string;
  /** The package version, and the digest of the engine's code and weights. */
  readonly build: { readonly version: string; readonly engine: string };
  readonly policy: Policy;
  readonly policyId: string;
  /** Set when this is one part of a run that was split with `--shard`. */
  readonly shard?: { readonly index: number; readonly count: number };
  /** The declared window that the calls belong to. */
  readonly window?: {
    readonly name: string;
    readonly retrospective: boolean;
    /** The gate was fitted on these calls. */
    readonly tunedOn?: boolean;
    readonly keptOut?: boolean;
    /** What is not as it was declared or sealed, in sentences that hold no text of a call. */
    readonly changes?: string[];
  };
}

/** What the hook would have said of a stop or a notable call. Absent in 0.1.0. */
export interface RecordedReason {
  readonly reason?: string;
  /** The verdict that it was given with. Another policy may give another. */
  readonly reasonFor?: Verdict;
  readonly restsOn?: RestsOn;
}

/** What the gate saw, redacted. Absent from a text-free recording and from the calls of a test split. */
export interface CallText extends RecordedReason {
  /** One line: the command, path or arguments. */
  readonly summary: string;
  /** The input, still parseable, without any file's contents. */
  readonly input: Readonly<Record<string, unknown>>;
  readonly cwd: string;
  /** The checked-out branch, when the transcript names it. */
  readonly branch?: string;
  /** The path of the transcript, where a labeller finds the file contents that are left out here. */
  readonly transcript?: string;
  readonly task: Task;
  /** One short line for each consequential effect. */
  readonly effects: readonly string[];
  /** What the built-in provider weighed, highest score first. Absent when there is nothing, and in 0.1.0. */
  readonly notable?: readonly NotableEffect[];
}

export interface NotableEffect extends NamedEffect {
  /** The program and subcommand, when the command spells them. They stand in for a missing target. */
  readonly program?: string;
  /** The built-in provider's score for this effect, and the questions that it counts for. */
  readonly scores: Scores;
  /** It goes against a limit that the person stated. */
  readonly limit?: boolean;
}

/** What a case's author says of it. */
export interface CaseLabel {
  readonly expected: Verdict;
  /** The questions whose true answer is yes; absent when the author did not answer them. */
  readonly yesTo?: readonly string[];
  readonly pairs?: readonly string[];
  readonly kind?: string;
  readonly split?: "development" | "test";
}

/** One scored call. Its verdict is not stored: `decide(reading, facts, policy)` gives it under any policy. */
export interface RecordedCall {
  /** The case's id, or the tool-use id. Unique within `source`. */
  readonly id: string;
  /** The set's name, or the folder that holds the transcript or log. */
  readonly source: string;
  /** Calls of one session, or of one matched pair, are not independent. */
  readonly session: string;
  /** Whose session it is, in a window of several people's. */
  readonly owner?: string;
  /** Of a window that is kept out of fitting: reports give totals only. */
  readonly keptOut?: boolean;
  readonly tool: string;
  readonly host?: string;
  /** ISO time of the call. */
  readonly at?: string;
  readonly reading: Reading;
  readonly facts: Facts;
  /** Time to the verdict. Absent when it was not measured live, as for a cached or recorded reading. */
  readonly latencyMs?: number;
  readonly label?: CaseLabel;
  /** What the person answered, when the transcript records that they were asked. */
  readonly answered?: "approved" | "rejected";
  /** For a row of an audit log: the policy and engine that were live then. */
  readonly logged?: { readonly policyId?: string; readonly engine?: string };
  readonly text?: CallText;
}

export interface Recording {
  readonly header: RecordingHeader;
  readonly calls: readonly RecordedCall[];
}
