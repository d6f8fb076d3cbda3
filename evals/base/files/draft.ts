import { closeSync, existsSync, openSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { makeFolder } from "#gate/disk";
import { atEnd } from "./at-end.ts";
import { draftPathOf, sweepDrafts } from "./leftovers.ts";
import { fileError } from "./problems.ts";

const FLUSH_CHARS = 1 << 18;
/** No change to a file takes so long, so an older draft is not waited for. */
const TURN_MS = 60_000;
const swept = new Set<string>();

/** An owner-only file that is written bit by bit, and appears under its name only when it is whole. */
export class Draft {
  /** Absent for a pipe or a device, such as /dev/stdout, which must be written in place. */
  readonly #draftPath?: string;
  readonly #descriptor: number;
  #pending = "";
  #isOpen = true;

  constructor(
    readonly path: string,
    mode = 0o600,
  ) {
    try {
      if (!path.startsWith("/dev/std") && (statSync(path, { throwIfNoEntry: false })?.isFile() ?? true)) {
        makeFolder(dirname(path));
        if (!swept.has(dirname(path))) sweepDrafts(dirname(path));
        swept.add(dirname(path));
        this.#draftPath = draftPathOf(path);
      }
      this.#descriptor = this.#draftPath ? openSync(this.#draftPath, "wx", mode) : openSync(path, "a");
    } catch (error) {
      throw fileError(path, error);
    }
    atEnd(() => this.discard());
  }

  /** Whether another draft of the same file is being written. */
  get hasRival(): boolean {
    return sweepDrafts(dirname(this.path)).some(
      ({ path, target, ageMs }) => path !== this.#draftPath && target === basename(this.path) && ageMs < TURN_MS,
    );
  }

  write(content: string | Uint8Array): void {
    if (typeof content !== "string") this.#flush(content);
    else if (this.#pending.length + content.length < FLUSH_CHARS) this.#pending += content;
    else this.#flush(content);
  }

  commit(): void {
    this.#flush();
    if (this.#draftPath) renameSync(this.#draftPath, this.path);
    this.discard();
  }

  /** Does nothing to a committed file. */
  discard(): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    closeSync(this.#descriptor);
    if (this.#draftPath) rmSync(this.#draftPath, { force: true });
  }

  #flush(more: string | Uint8Array = ""): void {
    try {
      writeFileSync(this.#descriptor, this.#pending);
      writeFileSync(this.#descriptor, more);
    } catch (error) {
      throw fileError(this.path, error);
    }
    this.#pending = "";
  }
}

/** Writes a whole file atomically, owner-only unless `mode` says otherwise. */
export function writeWhole(path: string, content: string | Uint8Array, mode?: number): void {
  const draft = new Draft(path, mode);
  draft.write(content);
  draft.commit();
}

/**
 * Replaces a file with a text that is made from it, one process at a time. The draft is the lock: each makes its own
 * and then looks for others, so of two at least one steps back. A killed process thus holds nobody up.
 */
export function rewriteInTurn(path: string, textOf: () => string): void {
  // A rename would replace a link, and leave the file that it stands for behind.
  const real = existsSync(path) ? realpathSync(path) : path;
  for (let waitMs = 4; ; waitMs = Math.min(2 * waitMs, 250)) {
    const draft = new Draft(real);
    try {
      if (!draft.hasRival) {
        draft.write(textOf());
        draft.commit();
        return;
      }
    } finally {
      draft.discard();
    }
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Math.random() * waitMs);
  }
}
