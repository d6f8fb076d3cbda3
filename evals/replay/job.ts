import type { Policy } from "#gate/core";
import type { Examination } from "#gate/engine";
import type { CaseLabel, RecordedCall } from "../sources/recordings/recording.ts";
import type { SessionFiles } from "../sources/sessions/discover.ts";
import type { Case } from "../sources/sets/case.ts";
import type { Shard } from "./shard.ts";

export interface CasesJob {
  readonly kind: "cases";
  readonly source: string;
  readonly split?: CaseLabel["split"];
  readonly cases: readonly Case[];
}

/** A piece of a run that depends on no other. Plain data, so that it can go to a worker thread. */
export type Job = CasesJob | ({ readonly kind: "session" } & SessionFiles);

/** Plain data too. */
export interface ReplaySettings {
  readonly policy: Policy;
  readonly shard?: Shard;
  /** Only calls from `fromMs` up to, but not at, `toMs`. The others still shape their session. */
  readonly between?: { readonly fromMs?: number; readonly toMs?: number };
  /** Only calls of these hosts. */
  readonly hosts?: readonly string[];
  /** Leave every call's text out. */
  readonly textFree?: boolean;
  /** Ask again about the rows of an audit log, in place of using their recorded probabilities. */
  readonly askAgain?: boolean;
  /** Apply the rules and gated tools of `policy` to rows that were logged under another. */
  readonly rulesAgain?: boolean;
}

/** A call with the built-in provider's reading, or the one from its audit log. */
export interface Examined {
  /** Calls that share a key are copies of one call, and only the first counts. */
  readonly key?: string;
  /** Absent for a call that belongs to another shard. */
  readonly call?: RecordedCall;
  /** Present if another provider may be asked. */
  readonly examination?: Examination;
}

export interface Batch {
  readonly items: readonly Examined[];
  /** `FILE:LINE: cause` for each line that could not be used. */
  readonly skipped: readonly string[];
  /** The cases or bytes that went into the batch. */
  readonly progress: number;
}

export const sizeOf = (job: Job): number =>
  job.kind === "cases" ? job.cases.length : job.subagents.reduce((sum, { bytes }) => sum + bytes, job.main.bytes);
