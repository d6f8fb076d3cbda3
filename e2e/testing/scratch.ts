import { spawn } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { networkInterfaces, tmpdir } from "node:os";
import { dirname, join } from "node:path";

if (Object.keys(networkInterfaces()).join() !== "lo")
  throw new Error("Real clients run only in a network namespace with nothing but loopback. Use pnpm test:e2e.");

/** A file of a client that e2e/run has installed. No test runs a client from the PATH. */
export const client = (path: string) => join(import.meta.dirname, "../clients/node_modules", path);

export const DUMMY_KEY = "not-a-key-0000000000000000000000";

/** A person's home with one project in it. Nothing that is started here sees the machine's own home or keys. */
export class Scratch {
  readonly home = mkdtempSync(join(tmpdir(), "home-"));
  readonly project = join(this.home, "app");
  readonly env = {
    PATH: `${dirname(process.execPath)}:/usr/local/bin:/usr/bin:/bin`,
    SHELL: "/bin/bash",
    LANG: "C.UTF-8",
    HOME: this.home,
    TMPDIR: join(this.home, "tmp"),
    CLAUDE_CONFIG_DIR: join(this.home, ".claude"),
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    CODEX_HOME: join(this.home, ".codex"),
    ANTHROPIC_API_KEY: DUMMY_KEY,
  };

  constructor() {
    for (const dir of [this.project, this.env.TMPDIR, this.env.CLAUDE_CONFIG_DIR, this.env.CODEX_HOME]) mkdirSync(dir);
  }

  /** Paths are relative to the home. */
  write(path: string, text: string) {
    mkdirSync(dirname(join(this.home, path)), { recursive: true });
    writeFileSync(join(this.home, path), text);
  }

  read = (path: string) => readFileSync(join(this.home, path), "utf8");
  has = (path: string) => existsSync(join(this.home, path));

  start(program: string, args: string[], env = {}, cwd = this.project) {
    const child = spawn(program, args, { cwd, env: { ...this.env, ...env }, timeout: 170_000 });
    const output = { stdout: "", stderr: "" };
    for (const stream of ["stdout", "stderr"]) {
      child[stream].setEncoding("utf8").on("data", (text) => {
        output[stream] += text;
      });
    }
    child.stdin.on("error", () => {});
    const ended = new Promise<typeof output & { status: number | null }>((resolve, reject) =>
      child.on("error", reject).on("close", (status) => resolve({ status, ...output })),
    );
    return { child, ended };
  }

  /** Runs a program that must succeed, and returns what it printed. */
  async run(program: string, args: string[], { env = {}, stdin = "", cwd = this.project } = {}) {
    const { child, ended } = this.start(program, args, env, cwd);
    child.stdin.end(stdin);
    const { status, stdout, stderr } = await ended;
    if (status !== 0) throw new Error(`${program} ${args.join(" ")} ended with ${status}:\n${stdout}${stderr}`);
    return stdout;
  }
}
