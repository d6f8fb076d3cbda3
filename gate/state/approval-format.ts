// One-time approvals, for hosts that cannot ask. A refusal leaves CODE.asked; the person turns it into CODE.approved.
import { InputError } from "../core/input-error.ts";
import { parseJson } from "../core/parse-json.ts";
import { STATE_VERSION } from "./session-format.ts";

const CODE_CHARS = 8;
const HOUR_MS = 3600_000;
export const LIFE_MS = { asked: 24 * HOUR_MS, approved: HOUR_MS };
export type Stage = keyof typeof LIFE_MS;

export interface Refusal {
  /** Names the exact call, its folder and the scripts that it runs. */
  readonly fingerprint: string;
  /** Redacted, for the person to read. */
  readonly summary: string;
  readonly reason: string;
  readonly cwd: string;
}

export const approvalsDir = (home: string): string => `${home}/approvals`;
export const approvalPath = (home: string, code: string, stage: Stage): string =>
  `${approvalsDir(home)}/${code}.${stage}`;
export const codeOf = (fingerprint: string): string => fingerprint.slice(0, CODE_CHARS);
export const isCode = (code: string): boolean => /^[0-9a-f]+$/.test(code) && code.length === CODE_CHARS;

export const approvalText = (refusal: Refusal, stage: Stage): string =>
  JSON.stringify({ ...refusal, version: STATE_VERSION, expiresMs: Date.now() + LIFE_MS[stage] });

/** Undefined once it has expired. */
export function refusalIn(text = "null"): Refusal | undefined {
  const stored = parseJson(text) as (Refusal & { version: number; expiresMs: number }) | null | undefined;
  return stored?.version === STATE_VERSION && stored.expiresMs > Date.now() ? stored : undefined;
}

/** Otherwise a second call, made to share the code, could take over the approval meant for the first. */
export function requireFreeCode(refusal: Refusal, waiting: Refusal | undefined): void {
  if (waiting && waiting.fingerprint !== refusal.fingerprint) throw new Error("another call holds that code");
}

export const unknownCode = (typed: string, home: string): Error =>
  new InputError(
    `No refused call is waiting under the code ${JSON.stringify(typed.slice(0, 40))} in ${home}. ` +
      "A code lasts a day and works once; have the agent try again for a new one.",
  );

/** The code in a prompt that opens with the approval. One that merely quotes a refusal approves nothing. */
export const codeInPrompt = (words: string): string | undefined =>
  /^[`/]?wicket approve (?:--home (?:'[^']*'|\S+) )?([0-9a-f]+)(?![\w?])/i.exec(words)?.[1];
