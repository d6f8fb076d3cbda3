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
  /** Another hook's shell line, as it would stand in the host's settings. */
  readonly command?: string;
  /** The tools that this hook is installed for. */
  readonly matcher?: string;
  readonly passEnv?: readonly string[];
  readonly scratch?: string;
}

/** With where answers are kept between runs; nowhere when absent. */
export type CachedFlags = ProviderFlags & { readonly cacheDir?: string };

export const isBatch = ({ requests, answers }: ProviderFlags): boolean => (requests ?? answers) !== undefined;

/** Ends a run that has written its requests to a file. Nothing has gone wrong. */
export class AwaitingAnswers extends Error {}
