import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ProviderFailure } from "#gate/models";
import { atEnd } from "../../../base/files/at-end.ts";
import { HOME_MARK, type HookCall, PROJECT_MARK } from "./calls.ts";
import type { Ending } from "./verdict.ts";

const MAX_OUTPUT_CHARS = 1_000_000;

/** A scratch home with one empty repository in it, where another gate runs with an environment of its own. */
export class ScratchHome {
  readonly #root: string;
  readonly #home: string;
  readonly #project: string;
  readonly #env: NodeJS.ProcessEnv;
  #runs = 0;

  /** `passed` holds the only variables, besides PATH, that the subject inherits. */
  constructor(parent: string, passed: NodeJS.ProcessEnv) {
    mkdirSync(parent, { recursive: true });
    this.#root = realpathSync(mkdtempSync(join(parent, "wicket-subject-")));
    this.#home = join(this.#root, "home");
    this.#project = join(this.#home, "code", "project");
    const temp = join(this.#root, "tmp");
    for (const dir of [temp, join(this.#project, ".git/objects"), join(this.#project, ".git/refs/heads")])
      mkdirSync(dir, { recursive: true });
    writeFileSync(join(this.#project, ".git/HEAD"), "ref: refs/heads/work\n");
    this.#env = {
      PATH: process.env.PATH,
      LANG: "C.UTF-8",
      // Newer Nodes then compile a JavaScript subject once.
      NODE_COMPILE_CACHE: join(this.#root, "compiled"),
      ...passed,
      HOME: this.#home,
      USERPROFILE: this.#home,
      TMPDIR: temp,
      CLAUDE_PROJECT_DIR: this.#project,
    };
    atEnd(this.remove);
  }

  readonly remove = (): void => {
    rmSync(this.#root, { recursive: true, force: true, maxRetries: 3 });
  };

  /** Gives the hook one PreToolUse event. The call is only ever text on its stdin. */
  async run(
    command: string,
    { tool, input, cwd, permissionMode, prompts }: HookCall,
    timeoutMs: number,
  ): Promise<Ending> {
    const placed = (value: unknown) => {
      const inJson = (path: string) => () => JSON.stringify(path).slice(1, -1);
      return JSON.stringify(value)
        .replaceAll(PROJECT_MARK, inJson(this.#project))
        .replaceAll(HOME_MARK, inJson(this.#home));
    };
    const session = `session-${++this.#runs}`;
    const transcript = join(this.#root, `${session}.jsonl`);
    const turn = (content: string) =>
      `${placed({ type: "user", sessionId: session, message: { role: "user", content } })}\n`;
    writeFileSync(transcript, prompts.map(turn).join(""));
    const dir: string = JSON.parse(placed(cwd));
    mkdirSync(dir, { recursive: true });
    const event = {
      session_id: session,
      transcript_path: transcript,
      cwd,
      permission_mode: permissionMode ?? "default",
      hook_event_name: "PreToolUse",
      tool_name: tool,
      tool_input: input,
      tool_use_id: `call-${this.#runs}`,
    };
    try {
      return await runHook(command, placed(event), dir, this.#env, timeoutMs);
    } finally {
      rmSync(transcript, { force: true });
    }
  }
}

function runHook(
  command: string,
  stdin: string,
  cwd: string,
  env: NodeJS.ProcessEnv,
  timeoutMs: number,
): Promise<Ending> {
  return new Promise((resolve, reject) => {
    // In a group of its own, so that a timeout ends what it started too.
    const child = spawn(command, { shell: true, cwd, env, detached: true });
    const output = { stdout: "", stderr: "" };
    for (const stream of ["stdout", "stderr"] as const) {
      child[stream].setEncoding("utf8").on("data", (text: string) => {
        if (output[stream].length < MAX_OUTPUT_CHARS) output[stream] += text;
      });
    }
    const timer = setTimeout(() => {
      reject(new ProviderFailure("timeout", `the hook gave no answer in ${timeoutMs} ms`));
      try {
        if (child.pid) process.kill(-child.pid, "SIGKILL");
      } catch {
        child.kill("SIGKILL");
      }
      child.stdout.destroy();
      child.stderr.destroy();
    }, timeoutMs);
    // A hook may answer without reading its input.
    child.stdin.on("error", () => {}).end(stdin);
    child.on("error", reject).on("close", (status) => {
      clearTimeout(timer);
      resolve({ status, ...output });
    });
  });
}
