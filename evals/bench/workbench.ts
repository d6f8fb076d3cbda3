import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { InputError } from "../../gate/core/input-error.ts";
import { atEnd } from "../base/files/at-end.ts";
import { writeWhole } from "../base/files/draft.ts";
import { ROOT } from "../base/files/root.ts";
import type { Pair } from "./figure.ts";
import { writeSessions } from "./inputs/transcript.ts";

export const WICKET = join(ROOT, "dist/gate/wicket.cjs");
export const WICKET_EVAL = join(ROOT, "dist/wicket-eval.js");

export interface BenchOptions {
  /** Real transcripts, in place of generated calls. */
  readonly transcripts?: string;
  /** Node's arguments for another gate's Claude Code hook. */
  readonly peer?: readonly string[];
  /** In place of each benchmark's own number of timed rounds. */
  readonly rounds?: number;
  readonly seed: string;
}

/** A scratch folder, and whole processes timed inside it. */
export class Workbench {
  readonly dir = realpathSync(mkdtempSync(join(tmpdir(), "wicket-bench-")));
  /** Nothing else is passed on: a variable such as NODE_EXTRA_CA_CERTS slows every start, which flatters a ratio. */
  readonly env = { HOME: this.dir, USERPROFILE: this.dir };
  #transcripts?: string;

  constructor(readonly options: BenchOptions) {
    atEnd(() => this.remove());
  }

  remove(): void {
    rmSync(this.dir, { recursive: true, force: true });
  }

  folder(name: string): string {
    mkdirSync(join(this.dir, name), { recursive: true });
    return join(this.dir, name);
  }

  file(name: string, content: string): string {
    writeWhole(join(this.dir, name), content);
    return join(this.dir, name);
  }

  /** The user's transcripts, or generated ones. */
  get transcripts(): string {
    const { transcripts, seed } = this.options;
    const shape = { sessions: 100, calls: 130, resultChars: 1000, gzip: true };
    this.#transcripts ??= transcripts ?? writeSessions(this.folder("transcripts"), seed, shape);
    return this.#transcripts;
  }

  /** Runs Node to its end. A process that fails has no time worth reporting. */
  async node(args: readonly string[], stdin = ""): Promise<{ ms: number; stdout: string }> {
    const child = spawn(process.execPath, args, { cwd: this.dir, env: this.env });
    // Forking this large process takes milliseconds, which on both sides would flatter a ratio.
    const startedMs = performance.now();
    child.stdin.on("error", () => {}).end(stdin);
    const [stdout, stderr, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, "close"),
    ]);
    const ms = performance.now() - startedMs;
    if (status !== 0) throw new InputError(`node ${args.join(" ")} failed:\n${stderr.trim()}`);
    return { ms, stdout };
  }

  /** Times the two in turn, round after round. `check` makes sure that the work was really done. */
  async interleave(
    rounds: number,
    args: string[],
    baseline: string[],
    check: (stdout: string) => void,
  ): Promise<Pair[]> {
    const pairs: Pair[] = [];
    while (pairs.length < (this.options.rounds ?? rounds)) {
      const { ms, stdout } = await this.node(args);
      check(stdout);
      pairs.push([ms, (await this.node(baseline)).ms]);
    }
    return pairs;
  }
}

export function requireCount(what: string, found: number, wanted: number): void {
  if (found !== wanted) throw new InputError(`The benchmark expected ${wanted} ${what} and found ${found}.`);
}
