import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { inject } from "vitest";
import { ROOT } from "../freshness.js";

export { ROOT };

const { bin } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

/** The path of a built command. */
export function built(command: "wicket" | "wicket-eval"): string {
  if (inject("unbuilt").includes(command === "wicket" ? "gate" : "harness"))
    throw new Error(`${command} did not build.`);
  return join(ROOT, bin[command]);
}

/** A new folder holding the given files, removed when the run ends. */
export function scratchDir(files: Record<string, string | Uint8Array> = {}): string {
  const dir = mkdtempSync(join(tmpdir(), "case-"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), content);
  }
  return dir;
}

export interface RunOptions {
  stdin?: string | Uint8Array;
  /** Defaults to the scratch home. */
  cwd?: string;
  /** Added to the tests' clean environment. */
  env?: Record<string, string>;
}

/** Asynchronous, so that a server in the test's own process can answer the command. */
export function runNode(args: string[], { stdin = "", cwd = process.env.HOME, env }: RunOptions = {}) {
  return new Promise<{ status: number | null; stdout: string; stderr: string }>((resolve, reject) => {
    const child = spawn(process.execPath, args, { cwd, env: { ...process.env, ...env } });
    const output = { stdout: "", stderr: "" };
    for (const stream of ["stdout", "stderr"] as const) {
      child[stream].setEncoding("utf8").on("data", (text) => {
        output[stream] += text;
      });
    }
    // A command may exit without reading all of its input.
    child.stdin.on("error", () => {}).end(stdin);
    child.on("error", reject).on("close", (status) => resolve({ status, ...output }));
  });
}

export const wicket = (args: string[], options?: RunOptions) => runNode([built("wicket"), ...args], options);
export const wicketEval = (args: string[], options?: RunOptions) => runNode([built("wicket-eval"), ...args], options);
