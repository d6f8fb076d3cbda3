import { createHash } from "node:crypto";
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { parseJson } from "#gate/core";
import { makeFolder } from "#gate/disk";
import { dig } from "#gate/models";
import { fileError, requireVersion } from "../../base/files/problems.ts";
import type { ProviderFlags } from "./options.ts";
import { isBatch } from "./options.ts";

const VERSION = 1;

/** Undefined when nothing is kept. A batch's files are its cache. */
export function cacheDirOf(flags: ProviderFlags): string | undefined {
  if (flags.cache === false || isBatch(flags)) return undefined;
  return flags.cache ?? join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "wicket");
}

export const requestKey = (request: unknown): string =>
  createHash("sha256").update(JSON.stringify(request)).digest("hex").slice(0, 32);

/**
 * Answers by the digest of their request, which is not itself kept. Each is appended as it arrives,
 * so a run that is killed loses only the requests that were on the wire.
 */
export class AnswerCache<Value> {
  readonly #known = new Map<string, Value>();
  readonly #pending = new Map<string, Promise<Value>>();
  readonly #path?: string;

  /** `subject` names what answers. Without `dir`, nothing outlasts the run. A line that fails `isValue` is asked again. */
  constructor(dir: string | undefined, subject: unknown, isValue: (value: unknown) => boolean) {
    if (dir === undefined) return;
    const path = join(dir, `answers-${requestKey(subject).slice(0, 12)}.jsonl`);
    this.#path = path;
    const text = existsSync(path) ? readFileSync(path, "utf8") : "";
    for (const [index, line] of text.split("\n").entries()) {
      const row = parseJson(line);
      const [key, value] = [dig(row, "key"), dig(row, "value")];
      if (typeof key !== "string") continue;
      requireVersion(dig(row, "version"), VERSION, `${path}:${index + 1}`, "cache");
      if (isValue(value)) this.#known.set(key, value as Value);
    }
    // Ends a line that a kill cut short, and shows before anything is paid for that the file can be written.
    this.#append(text === "" || text.endsWith("\n") ? "" : "\n");
  }

  has(key: string): boolean {
    return this.#known.has(key);
  }

  /** The stored answer, or the one that `ask` gives. Equal requests in one run are asked once. A failure is not kept. */
  async get(key: string, ask: () => Promise<Value>): Promise<{ value: Value; cached: boolean }> {
    const known = this.#known.get(key) ?? this.#pending.get(key);
    if (known !== undefined) return { value: await known, cached: true };
    const asked = ask();
    this.#pending.set(key, asked);
    try {
      const value = await asked;
      this.#known.set(key, value);
      this.#append(`${JSON.stringify({ version: VERSION, key, value })}\n`);
      return { value, cached: false };
    } finally {
      this.#pending.delete(key);
    }
  }

  /** Resolves once every answer that is on its way has been stored. */
  async settled(): Promise<void> {
    await Promise.allSettled(this.#pending.values());
  }

  #append(text: string): void {
    if (this.#path === undefined) return;
    try {
      makeFolder(dirname(this.#path), 0o700);
      appendFileSync(this.#path, text, { mode: 0o600 });
    } catch (error) {
      throw fileError(this.#path, error);
    }
  }
}
