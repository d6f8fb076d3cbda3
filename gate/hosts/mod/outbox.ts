import { ignore } from "../../state/storage.ts";
import type { ClaudeCalls } from "./claude.ts";
import { replaceFile } from "./files.ts";

/** Long enough for the call to be on its way. */
const DELAY_MS = 25;

/** Writes files behind the verdict: one write through Claude Code takes longer than all the judging. */
export class Outbox {
  readonly #host: ClaudeCalls;
  readonly #waiting = new Map<string, () => string>();
  #writing: Promise<void> = Promise.resolve();
  #isDue = false;
  /** Whether the last try failed. Its files are still waiting. */
  isStuck = false;

  constructor(host: ClaudeCalls) {
    this.#host = host;
  }

  put(path: string, text: () => string): void {
    this.#waiting.set(path, text);
    if (this.#isDue) return;
    this.#isDue = true;
    this.#host.clock.after(DELAY_MS, () => void this.flush().catch(ignore));
  }

  /** Resolves once all that was put is on disk. */
  flush(): Promise<void> {
    this.#isDue = false;
    this.#writing = this.#writing.catch(ignore).then(() => this.#writeAll());
    return this.#writing;
  }

  async #writeAll(): Promise<void> {
    const errors: unknown[] = [];
    for (const [path, text] of [...this.#waiting]) {
      this.#waiting.delete(path);
      await replaceFile(this.#host.fs, path, text()).catch((error) => {
        errors.push(error);
        if (!this.#waiting.has(path)) this.#waiting.set(path, text);
      });
    }
    this.isStuck = errors.length > 0;
    if (this.isStuck) throw errors[0];
  }
}
