import type { Policy } from "#gate/core";

/** How a run reaches its provider, under the names of the command line's flags. */
export interface ProviderFlags {
  readonly model?: string;
  readonly endpoint?: string;
  readonly concurrency?: number;
  readonly retries?: number;
  /** In US dollars. */
  readonly maxCost?: number;
  readonly maxRequests?: number;
  readonly cache?: string | false;
  readonly requests?: string;
  readonly answers?: readonly string[];
  readonly rubric?: Policy["rubric"];
  readonly escalate?: Policy["backend"]["escalate"];
  readonly repeat?: number;
  readonly command?: string;
  readonly matcher?: string;
  readonly passEnv?: readonly string[];
  readonly scratch?: string;
}

export const isBatch = ({ requests, answers }: ProviderFlags): boolean => (requests ?? answers) !== undefined;

/** Ends a run that has written its requests to a file. Nothing has gone wrong. */
export class AwaitingAnswers extends Error {}
