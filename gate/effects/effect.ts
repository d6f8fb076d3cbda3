import type { FileChange } from "./history.ts";
import type { Kind } from "./kinds.ts";
import type { Place } from "./paths/place.ts";

/** Which copy of a system a command is aimed at, where the command says. */
export type Stage = "local" | "staging" | "production";

/** An effect without its text: what the ledger keeps of a script. */
export interface Capability {
  readonly kind: Kind;
  /** The table entry that recognised it. */
  readonly entry: string;
  readonly stage?: Stage;
}

/** One thing that a call would do. */
export interface Effect extends Capability {
  /** The command of the line that does it, as its words. */
  readonly words: readonly string[];
  /** The path, branch, host or resource that it is done to. */
  readonly target?: string;
  /** The server, cluster or other repository that it happens on, where the command says. */
  readonly site?: string;
  /** The target is something that the session itself made. */
  readonly own?: boolean;
  /** It rests on a guess about what the gate cannot see. It marks the call unsure, and never denies. */
  readonly doubtful?: boolean;
  /** What is sent, when `target` is where it goes. */
  readonly payload?: string;
  /** The command of the line, as written, that it comes from. A user's allow rule covers one of these. */
  readonly command: string;
  /** The folder that the command runs in. */
  readonly cwd?: string;
  /** The script that does it, when the line only runs that script. */
  readonly via?: string;
}

export interface ScriptRun {
  readonly path: string;
  readonly pending: boolean;
  /** Changes whenever the script does. */
  readonly version: string;
}

/** What a call would do. */
export interface Analysis {
  readonly place: Place;
  readonly effects: readonly Effect[];
  readonly changes: readonly FileChange[];
  readonly scripts: readonly ScriptRun[];
  readonly readOnly: boolean;
  readonly contained: boolean;
  /** A script that calls no gated tool. */
  readonly idle: boolean;
  /** Why some of it could not be read: bad syntax, or input past a limit. */
  readonly unreadable?: string;
}
