// Loads the parts of the built gate (see scripts/build.ts) through V8's code cache, which spares compiling them.
import { resolve } from "node:path";
import { Script } from "node:vm";
import { readCache, writeCache } from "../state/cache.ts";
import { readBytes, withFile } from "../state/files.ts";
import { cachePath } from "../state/home.ts";

interface Part {
  /** Runs the part's usual paths, so that they are in its cache whatever this one event needed. */
  readonly warmUp?: () => void;
}

export class Parts {
  readonly #home: string;
  readonly #loaded = new Map<string, Part>();
  readonly #saves: (() => void)[] = [];
  #isCached = true;

  constructor(home: string) {
    this.#home = home;
  }

  readonly load = (file: string): unknown => {
    const part = this.#loaded.get(file) ?? (file.startsWith("./") ? this.#compile(file) : require(file));
    this.#loaded.set(file, part);
    return part;
  };

  #compile(file: string): Part {
    const filename = resolve(__dirname, file);
    // The build writes only ASCII. A part's first line is the digest of the rest, and its value is its function.
    const source = withFile(filename, (fd, { size }) => readBytes(fd, size).toString("latin1"));
    if (source === undefined) throw new Error(`${filename} is missing`);
    const key = `${source.slice(0, source.indexOf("\n"))} ${process.version} ${process.arch}`;
    const cache = cachePath(this.#home, `${file.slice("./".length, -".cjs".length)}.v8`);
    const cachedData = readCache(cache, key);
    const script = new Script(source, { filename, cachedData });
    const module: { exports: Part } = { exports: {} };
    script.runInThisContext()(module, module.exports, this.load, __dirname);
    if (!cachedData || script.cachedDataRejected) this.#isCached = false;
    this.#saves.push(() => {
      module.exports.warmUp?.();
      // V8 does not check a cache for damage, so it must never be seen half written.
      writeCache(cache, key, script.createCachedData(), { durable: true });
    });
    return module.exports;
  }

  /** Called once the answer is out. A part that is loaded for the first time also takes the others down new paths. */
  saveCaches(): void {
    if (!this.#isCached) for (const save of this.#saves) save();
  }
}
