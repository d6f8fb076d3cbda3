import type { Disk } from "../../core/call.ts";
import { MAX_NESTING, MAX_SCRIPT_CHARS } from "../../core/limits.ts";
import { branchAround } from "../../effects/repository.ts";
import { ignore } from "../../state/storage.ts";
import type { Files } from "./claude.ts";
import { stampOf, withoutBom } from "./files.ts";

interface Sight {
  readonly text?: string;
  readonly obstacle?: ReturnType<NonNullable<Disk["obstacle"]>>;
}

const KEPT_TEXTS = 64;
/** A file this new may change again within one tick of the clock, and keep its stamp. */
const SETTLED_MS = 2000;

/** The engine reads the disk synchronously, and a mod cannot. So the work is run again until it has all it asks for. */
export class FetchedDisk {
  readonly #fs: Files;
  readonly #texts = new Map<string, { readonly stamp: string; readonly text: string }>();

  constructor(fs: Files) {
    this.#fs = fs;
  }

  async run<T>(work: (disk: Disk) => T): Promise<T> {
    const seen = new Map<string, Sight>();
    for (let round = 0; round <= 2 * MAX_NESTING; round++) {
      const wanted = new Set<string>();
      const look = (path: string) => seen.get(path) ?? void wanted.add(path);
      const readText = (path: string) => look(path)?.text;
      const result = work({
        readText,
        obstacle: (path) => look(path)?.obstacle,
        branch: (dir) => branchAround(dir, readText),
      });
      if (wanted.size === 0) return result;
      const sights = await Promise.all([...wanted].map((path) => this.#fetch(path).catch(ignore)));
      for (const [at, path] of [...wanted].entries()) seen.set(path, sights[at] ?? {});
      // With nothing found, another run would go the same way.
      if (sights.every((sight) => sight === undefined)) return result;
    }
    throw new Error("the scripts that it runs are nested too deeply");
  }

  async #fetch(path: string): Promise<Sight | undefined> {
    // These name the client's own streams here, not the call's.
    if (/^\/(?:dev\/(?!shm\/)|proc\/)/.test(path)) return undefined;
    const stats = await this.#fs.stat(path);
    if (stats.kind !== "file") return stats.kind === "other" ? { obstacle: "pipe" } : undefined;
    if (stats.size > MAX_SCRIPT_CHARS) {
      const head = await this.#fs.read(path, { offset: 0, length: 512 });
      return { obstacle: head.includes("\0") && !head.startsWith("#!") ? "huge binary" : "huge text" };
    }
    const stamp = stampOf(stats);
    const known = this.#texts.get(path);
    if (known?.stamp === stamp) return known;
    const text = withoutBom(await this.#fs.read(path));
    if (this.#texts.size >= KEPT_TEXTS) this.#texts.clear();
    if (Date.now() - stats.mtimeMs > SETTLED_MS) this.#texts.set(path, { stamp, text });
    return { text };
  }
}
