// One-time approvals. A refusal leaves CODE.asked; the person turns it into CODE.approved.

import { parseJson } from "../../core/fields.ts";
import { InputError } from "../../core/input-error.ts";
import { ignore, type Storage } from "../storage.ts";
import { STATE_VERSION } from "./files.ts";

const CODE_CHARS = 8;
const HOUR_MS = 3600_000;
const LIFE_MS = { asked: 24 * HOUR_MS, approved: HOUR_MS };
type Status = keyof typeof LIFE_MS;

export interface Refusal {
  /** Names the exact call, its folder and the scripts that it runs. */
  readonly fingerprint: string;
  /** Redacted, for the person to read. */
  readonly summary: string;
  readonly reason: string;
  readonly cwd: string;
}

const codeOf = (fingerprint: string) => fingerprint.slice(0, CODE_CHARS);

/** The code in a prompt that opens with the approval. One that merely quotes a refusal approves nothing. */
export const codeInPrompt = (words: string): string | undefined =>
  /^[`/]?wicket approve (?:--home (?:'[^']*'|\S+) )?([0-9a-f]+)(?![\w?])/i.exec(words)?.[1];

export class Approvals {
  constructor(
    private readonly storage: Storage,
    private readonly home: string,
  ) {}

  /** Returns the code with which the person can approve the call. */
  async refuse(refusal: Refusal): Promise<string> {
    const code = codeOf(refusal.fingerprint);
    const waiting = await this.#read(code, "asked");
    // Otherwise a second call, made to share the code, could take over the approval meant for the first.
    if (waiting && waiting.fingerprint !== refusal.fingerprint) throw new Error("another call holds that code");
    await this.#write(refusal, "asked");
    await this.storage.removeOlder(`${this.home}/approvals`, /./, LIFE_MS.asked).catch(ignore);
    return code;
  }

  /** Only ever called for something that the person typed. */
  async approve(typed: string): Promise<Refusal> {
    const code = typed.trim().toLowerCase();
    const refusal = /^[0-9a-f]+$/.test(code) && code.length === CODE_CHARS && (await this.#read(code, "asked"));
    if (!refusal) {
      throw new InputError(
        `No refused call is waiting under the code ${JSON.stringify(typed.slice(0, 40))} in ${this.home}. ` +
          "A code lasts a day and works once; have the agent try again for a new one.",
      );
    }
    await this.#write(refusal, "approved");
    await this.storage.remove(this.#path(code, "asked")).catch(ignore);
    return refusal;
  }

  /** Uses up the approval for this call, if there is one. */
  async take(fingerprint: string): Promise<boolean> {
    const code = codeOf(fingerprint);
    if ((await this.#read(code, "approved").catch(ignore))?.fingerprint !== fingerprint) return false;
    return this.storage.remove(this.#path(code, "approved")).then(
      () => true,
      () => false,
    );
  }

  #path(code: string, status: Status): string {
    return `${this.home}/approvals/${code}.${status}`;
  }

  /** Undefined once it has expired. */
  async #read(code: string, status: Status): Promise<Refusal | undefined> {
    const text = (await this.storage.read(this.#path(code, status))) ?? "null";
    const stored = parseJson(text) as (Refusal & { version: number; expiresMs: number }) | null | undefined;
    return stored?.version === STATE_VERSION && stored.expiresMs > Date.now() ? stored : undefined;
  }

  #write(refusal: Refusal, status: Status): Promise<void> {
    const stored = { ...refusal, version: STATE_VERSION, expiresMs: Date.now() + LIFE_MS[status] };
    return this.storage.replace(this.#path(codeOf(refusal.fingerprint), status), JSON.stringify(stored));
  }
}
