// Loads each part of the built gate (see scripts/gate-parts.ts) when it is first used, through V8's code cache.
import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import type * as V8 from "node:v8";
import { Script } from "node:vm";
import { readCache, writeCache } from "../state/cache.ts";
import { cachePath } from "../state/home.ts";

interface Part {
  /** Runs the usual paths, so that they are in the caches whatever this one event needed. */
  readonly warmUp?: () => void;
}

/** The part that reads what people say, with dozens of large patterns. */
const WORDS = "./words.cjs";

/** V8 compiles a pattern for its interpreter, which is the slow step, and then again to machine code. */
function interpretPatterns(interprets: boolean): void {
  (require("node:v8") as typeof V8).setFlagsFromString(interprets ? "--regexp-tier-up" : "--no-regexp-tier-up");
}

export class Parts {
  readonly #folder: string;
  readonly #home: string | undefined;
  readonly #loaded = new Map<string, Part>();
  readonly #sources = new Map<string, string>();
  readonly #saves: (() => void)[] = [];
  #isCached = true;
  #interpretsPatterns = true;

  /** Without a home nothing is cached. */
  constructor(folder: string, home?: string) {
    this.#folder = folder;
    this.#home = home;
  }

  /** For a process that may outlive an upgrade, and must not then load a part of another build. */
  readAll(): this {
    for (const name of readdirSync(this.#folder).filter((name) => name.endsWith(".cjs")))
      this.#sources.set(`./${name}`, readFileSync(resolve(this.#folder, name), "utf8"));
    return this;
  }

  load(file: string): unknown {
    const part = this.#loaded.get(file) ?? this.#compile(file);
    this.#loaded.set(file, part);
    return part;
  }

  /** A part's `require`. For another part it gives a stand-in, which loads it once an export is read. */
  readonly #require = (file: string): unknown => {
    if (!file.startsWith("./")) return require(file);
    const known = this.#loaded.get(file);
    if (known) return known;
    // The stand-in then inherits from the part, so only the first read comes through the proxy.
    const get = (_: object, name: string) => Object.setPrototypeOf(standIn, this.load(file) as Part)[name];
    const standIn: object = Object.create(new Proxy({}, { get }));
    return standIn;
  };

  #compile(file: string): Part {
    const filename = resolve(this.#folder, file);
    // A part's first line is the digest of the rest, and its value is its function.
    const source = this.#sources.get(file) ?? readFileSync(filename, "utf8");
    const key = `${source.slice(0, source.indexOf("\n"))} ${process.version} ${process.arch}`;
    const cache = this.#home && cachePath(this.#home, `${file.slice("./".length, -".cjs".length)}.v8`);
    const cachedData = cache ? readCache(cache, key) : undefined;
    const script = this.#withUsualFlags(() => new Script(source, { filename, cachedData }));
    // Loading `node:v8` costs more than it would save a plain call.
    if (file === WORDS && cache) {
      interpretPatterns(false);
      this.#interpretsPatterns = false;
    }
    const module = { exports: {} };
    script.runInThisContext()(module, module.exports, this.#require, this.#folder, filename);
    if (!cachedData || script.cachedDataRejected) this.#isCached = false;
    // V8 does not check a cache for damage, so it must never be seen half written.
    const compiled = () => this.#withUsualFlags(() => script.createCachedData());
    if (cache) this.#saves.push(() => writeCache(cache, key, compiled(), { durable: true }));
    return module.exports;
  }

  /** A code cache holds only under the flags that it was made with. `work` must run no pattern. */
  #withUsualFlags<T>(work: () => T): T {
    if (this.#interpretsPatterns) return work();
    interpretPatterns(true);
    try {
      return work();
    } finally {
      interpretPatterns(false);
    }
  }

  /** Called once the answer is out. A part that is loaded for the first time also takes the others down new paths. */
  saveCaches(): void {
    if (this.#isCached) return;
    for (const part of this.#loaded.values()) part.warmUp?.();
    for (const save of this.#saves) save();
  }
}
