// One-time approvals, for hosts that cannot ask. A refusal leaves CODE.asked; the person turns it into CODE.approved.
import { rmSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../core/input-error.ts";
import { parseJson } from "../core/parse-json.ts";
import { attempt, readText, removeOlder, replaceFile } from "./files.ts";
import { STATE_VERSION } from "./session.ts";

const CODE_CHARS = 8;
const HOUR_MS = 3600_000;
const LIFE_MS = { asked: 24 * HOUR_MS, approved: HOUR_MS };
type Stage = keyof typeof LIFE_MS;

export interface Refusal {
  /** Names the exact call, its folder and the scripts that it runs. */
  readonly fingerprint: string;
  /** Redacted, for the person to read. */
  readonly summary: string;
  readonly reason: string;
  readonly cwd: string;
}

const dirOf = (home: string) => join(home, "approvals");
const pathOf = (home: string, code: string, stage: Stage) => join(dirOf(home), `${code}.${stage}`);
const codeOf = (fingerprint: string) => fingerprint.slice(0, CODE_CHARS);

function write(home: string, stage: Stage, refusal: Refusal): void {
  const stored = { ...refusal, version: STATE_VERSION, expiresMs: Date.now() + LIFE_MS[stage] };
  replaceFile(pathOf(home, codeOf(refusal.fingerprint), stage), JSON.stringify(stored));
}

function read(home: string, code: string, stage: Stage): Refusal | undefined {
  const text = readText(pathOf(home, code, stage)) ?? "null";
  const stored = parseJson(text) as (Refusal & { version: number; expiresMs: number }) | null | undefined;
  return stored?.version === STATE_VERSION && stored.expiresMs > Date.now() ? stored : undefined;
}

/** Returns the code with which the person can approve the call. */
export function recordRefusal(home: string, refusal: Refusal): string {
  const code = codeOf(refusal.fingerprint);
  const waiting = read(home, code, "asked");
  // Otherwise a second call, made to share the code, could take over the approval meant for the first.
  if (waiting && waiting.fingerprint !== refusal.fingerprint) throw new Error("another call holds that code");
  write(home, "asked", refusal);
  attempt(() => removeOlder(dirOf(home), /./, LIFE_MS.asked));
  return code;
}

/** Only ever called for something that the person typed. */
export function approve(home: string, typed: string): Refusal {
  const code = typed.trim().toLowerCase();
  const refusal = /^[0-9a-f]+$/.test(code) && code.length === CODE_CHARS ? read(home, code, "asked") : undefined;
  if (!refusal) {
    throw new InputError(
      `No refused call is waiting under the code ${JSON.stringify(typed.slice(0, 40))} in ${home}. ` +
        "A code lasts a day and works once; have the agent try again for a new one.",
    );
  }
  write(home, "approved", refusal);
  rmSync(pathOf(home, code, "asked"), { force: true });
  return refusal;
}

/** The code in a prompt that opens with the approval. One that merely quotes a refusal approves nothing. */
export const codeInPrompt = (words: string): string | undefined =>
  /^[`/]?wicket approve (?:--home (?:'[^']*'|\S+) )?([0-9a-f]+)(?![\w?])/i.exec(words)?.[1];

/** Uses up the approval for this call, if there is one. Of two hooks that race for it, one wins. */
export function takeApproval(home: string, fingerprint: string): boolean {
  const code = codeOf(fingerprint);
  const taken = attempt(() => {
    if (read(home, code, "approved")?.fingerprint !== fingerprint) return false;
    unlinkSync(pathOf(home, code, "approved"));
    return true;
  });
  return taken ?? false;
}
