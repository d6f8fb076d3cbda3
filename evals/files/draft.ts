import { closeSync, openSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { makeFolder } from "../../gate/state/files.ts";
import { atEnd } from "./at-end.ts";
import { fileError } from "./problems.ts";

const FLUSH_CHARS = 1 << 18;
const unfinished = new Set<Draft>();

function discardAll(): void {
  for (const draft of unfinished) draft.discard();
}

/** An owner-only file that is written bit by bit, and appears under its name only when it is whole. */
export class Draft {
  /** Absent for a pipe or a device, such as /dev/stdout, which must be written in place. */
  readonly #draftPath?: string;
  readonly #descriptor: number;
  #pending = "";

  constructor(
    readonly path: string,
    mode = 0o600,
  ) {
    try {
      if (!path.startsWith("/dev/std") && (statSync(path, { throwIfNoEntry: false })?.isFile() ?? true)) {
        makeFolder(dirname(path));
        this.#draftPath = join(dirname(path), `.${basename(path)}.${Math.random().toString(36).slice(2)}.draft`);
      }
      this.#descriptor = this.#draftPath ? openSync(this.#draftPath, "wx", mode) : openSync(path, "a");
    } catch (error) {
      throw fileError(path, error);
    }
    unfinished.add(this);
    atEnd(discardAll);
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
    if (!unfinished.delete(this)) return;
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
