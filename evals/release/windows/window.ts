import { existsSync, readdirSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { InputError } from "#gate/core";
import { IS_INSTALLED, OUT_DIR, PROGRAM, ROOT } from "../../base/files/root.ts";
import { type Declaration, fingerprintOf, listsTranscripts, readDeclaration } from "./declaration.ts";
import { periodOf, timeIn } from "./period.ts";
import { type Seal, sealFile } from "./seal.ts";

/** Without a dot, which parts a window's name from the names of its files. */
export const WINDOW_NAME = /^[a-z\d][\w-]{0,63}$/i;
const YAML = /\.ya?ml$/i;

const declarationsIn = (dir: string) =>
  statSync(dir, { throwIfNoEntry: false })?.isDirectory()
    ? readdirSync(dir).filter((file) => YAML.test(file) && !/^\.|\.policy\.yaml$/.test(file))
    : [];

export const SHIPPED_WINDOWS = join(ROOT, "windows");
/** Where `window fetch` puts each window's folder of transcripts. */
export const FETCHED = join(OUT_DIR, "transcripts");
/** Where a new window is declared. */
export const OWN_WINDOWS = IS_INSTALLED ? "windows" : SHIPPED_WINDOWS;
/** An installed package's windows stand in until the user has one of their own. */
export const WINDOWS_DIR = declarationsIn(OWN_WINDOWS).length > 0 ? OWN_WINDOWS : SHIPPED_WINDOWS;

/** A declaration and the files beside it, all of which may be published. */
export class Window {
  readonly name: string;
  readonly declaration: Declaration;
  readonly recordingPath: string;
  readonly labelsPath: string;
  readonly sealPath: string;
  /** The recording that has the calls' text, to label from. It is kept out of the windows' folder. */
  readonly privateDir: string;

  constructor(readonly path: string) {
    this.name = basename(path).replace(YAML, "");
    this.declaration = readDeclaration(path);
    this.recordingPath = this.#beside("jsonl.gz");
    this.labelsPath = this.#beside("labels.csv");
    this.sealPath = this.#beside("seal.json");
    this.privateDir = join(dirname(path), "..", "out", "windows", this.name);
  }

  #beside(ending: string): string {
    return join(dirname(this.path), `${this.name}.${ending}`);
  }

  /** Undefined until the window is closed. */
  get seal(): Seal | undefined {
    return existsSync(this.sealPath) ? sealFile.read(this.sealPath) : undefined;
  }

  requireSeal(): Seal {
    const { seal, path, name } = this;
    if (seal) return seal;
    throw new InputError(`${path}: this window is not closed. Run: ${PROGRAM} window close ${name}`);
  }

  get declaredInAdvance(): boolean {
    const { declaration } = this;
    return timeIn(declaration.declared_at ?? "", declaration.time_zone).toMillis() <= periodOf(declaration).fromMs;
  }

  /** Also when nothing shows that these are the very terms that were declared in advance. */
  get retrospective(): boolean {
    return !this.declaredInAdvance || this.declaration.fingerprint !== fingerprintOf(this.declaration);
  }

  get keptOut(): boolean {
    return this.declaration.fitting === "kept-out";
  }

  /** It lists public transcripts that anyone can fetch. Copies may be scrubbed, so its calls are known by id alone. */
  get isPublic(): boolean {
    return listsTranscripts(this.declaration);
  }

  get policyPath(): string | undefined {
    return this.declaration.policy && resolve(dirname(this.path), this.declaration.policy);
  }

  /** Whether `--data` says where some of its sources are. */
  get isPortable(): boolean {
    return this.declaration.sources.some(({ path }) => !isAbsolute(fromHome(path)));
  }

  /** A relative source lies under `data` or beside the declaration. Fetched ones are in a folder of the window's name. */
  sourcePaths(data?: string): string[] {
    const fetched = join(data ?? FETCHED, this.name);
    const isFetched = this.declaration.sources.some(
      ({ path, transcripts }) => transcripts && existsSync(join(fetched, path)),
    );
    const root = isFetched ? fetched : (data ?? dirname(this.path));
    return this.declaration.sources.map(({ path }) => resolve(root, fromHome(path)));
  }

  /** Part of a closed public window will do, since repositories vanish. What it lacks is reported as drift. */
  hasSources(data?: string): boolean {
    const found = this.sourcePaths(data).map((path) => existsSync(path));
    return this.isPublic && this.seal ? found.includes(true) : !found.includes(false);
  }

  requireSources(data?: string): string[] {
    const paths = this.sourcePaths(data);
    if (this.hasSources(data)) return paths.filter((path) => existsSync(path));
    const missing = paths.find((path) => !existsSync(path));
    const advice = this.isPortable ? " Name the folder that holds its sources with --data." : "";
    const fetch = this.isPublic ? ` To get them: ${PROGRAM} window fetch ${this.name}` : "";
    throw new InputError(`${this.path}: the source ${missing} is not there.${advice}${fetch}`);
  }

  peerPath(peer: string): string {
    return this.#beside(`vs.${peer}.jsonl.gz`);
  }

  /** The other gates, and the other set-ups of Wicket, that were recorded on its calls. */
  peers(): string[] {
    const [start, end] = [`${this.name}.vs.`, ".jsonl.gz"];
    const files = readdirSync(dirname(this.path)).filter((file) => file.startsWith(start) && file.endsWith(end));
    return files.map((file) => file.slice(start.length, -end.length)).sort();
  }
}

const fromHome = (path: string) => path.replace(/^~(?=$|[\\/])/, () => homedir());

/** Those that were kept out of fitting come first, then the rest as they opened. */
export function windowsIn(dir: string): Window[] {
  if (dir !== WINDOWS_DIR && !statSync(dir, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InputError(`${dir}: there is no such folder.`);
  }
  const place = ({ declaration }: Window) => Number(declaration.fitting !== "kept-out");
  return declarationsIn(dir)
    .sort()
    .map((file) => new Window(join(dir, file)))
    .sort((a, b) => place(a) - place(b) || periodOf(a.declaration).fromMs - periodOf(b.declaration).fromMs);
}

/** The window that a declaration's path or a bare name stands for. Undefined for anything else. */
export function windowAt(given: string, dir = WINDOWS_DIR): Window | undefined {
  if (YAML.test(given)) return new Window(given);
  const named = join(dir, `${given}.yaml`);
  return WINDOW_NAME.test(given) && existsSync(named) ? new Window(named) : undefined;
}

/** As `windowAt`, but a file or folder of that name comes first. */
export const windowAmongPaths = (given: string, dir?: string): Window | undefined =>
  existsSync(given) && !YAML.test(given) ? undefined : windowAt(given, dir);

/** The shipped window that the folder is a copy of, in whole or in part. */
export function windowCopiedIn(folder: string): Window | undefined {
  const window = windowAt(basename(folder), SHIPPED_WINDOWS);
  return window?.isPublic && window.sourcePaths(folder).some((source) => existsSync(source)) ? window : undefined;
}
