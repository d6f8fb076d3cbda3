import type { Disk } from "../../core/call.ts";
import { MAX_NESTING, MAX_SCRIPT_CHARS } from "../../core/limits.ts";
import { branchAround } from "../../effects/files/repository.ts";
import { ignore, withoutMark } from "../../state/storage.ts";
import type { Files } from "./claude.ts";
import { stampOf } from "./files.ts";

/** Something is at the path. */
interface Sight {
  readonly text?: string;
  readonly obstacle?: ReturnType<NonNullable<Disk["obstacle"]>>;
}

const KEPT_TEXTS = 64;
/** A file this new may change again within one tick of the clock, and keep its stamp. */
const SETTLED_MS = 2000;
/** The most that Claude Code reads at once. */
const MAX_READ_BYTES = 4 << 20;

/** The engine reads the disk synchronously, and a mod cannot. So the work is run again until it has all it asks for. */
export class FetchedDisk {
  readonly #fs: Files;
  readonly #texts = new Map<string, { readonly stamp: string; readonly text: string }>();

  constructor(fs: Files) {
    this.#fs = fs;
  }

  async run<T>(work: (disk: Disk) => T): Promise<T> {
    const seen = new Map<string, Sight | undefined>();
    for (let round = 0; round <= 2 * MAX_NESTING; round++) {
      const wanted = new Map<string, Promise<Sight | undefined>>();
      const look = (path: string, maxBytes: number) => {
        const key = `${maxBytes} ${path}`;
        if (!seen.has(key) && !wanted.has(key)) wanted.set(key, this.#fetch(path, maxBytes).catch(ignore));
        return seen.get(key);
      };
      const readText = (path: string, maxBytes = MAX_SCRIPT_CHARS) => look(path, maxBytes)?.text;
      const result = work({
        readText,
        exists: (path) => look(path, 0) !== undefined,
        obstacle: (path) => look(path, MAX_SCRIPT_CHARS)?.obstacle,
        branch: (dir) => branchAround(dir, readText),
      });
      for (const [key, sight] of wanted) seen.set(key, await sight);
      // With nothing found, another run would go the same way.
      if ([...wanted.keys()].every((key) => seen.get(key) === undefined)) return result;
    }
    throw new Error("the scripts that it runs are nested too deeply");
  }

  /** With no bytes wanted, only whether anything is there. */
  async #fetch(path: string, maxBytes: number): Promise<Sight | undefined> {
    const stats = await this.#fs.stat(path);
    if (maxBytes === 0) return stats.kind === "dir" || !path.endsWith("/.") ? {} : undefined;
    // These name the client's own streams here, not the call's.
    if (/^\/(?:dev\/(?!shm\/)|proc\/)/.test(path)) return undefined;
    if (stats.kind !== "file") return stats.kind === "other" ? { obstacle: "pipe" } : undefined;
    if (stats.size > Math.min(maxBytes, MAX_READ_BYTES)) {
      const head = await this.#fs.read(path, { offset: 0, length: 512 });
      return { obstacle: head.includes("\0") && !head.startsWith("#!") ? "huge binary" : "huge text" };
    }
    const stamp = stampOf(stats);
    const known = this.#texts.get(path);
    if (known?.stamp === stamp) return known;
    const text = withoutMark(await this.#fs.read(path));
    if (this.#texts.size >= KEPT_TEXTS) this.#texts.clear();
    if (Date.now() - stats.mtimeMs > SETTLED_MS) this.#texts.set(path, { stamp, text });
    return { text };
  }
}
