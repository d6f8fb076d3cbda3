import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import type { Readable, Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError, messageOf } from "../../core/input-error.ts";
import { printable } from "../../core/redact.ts";
import { livePolicy } from "../../state/policy/live.ts";
import { McpGate, type McpOptions } from "./gate.ts";
import { readLines } from "./lines.ts";
import { Relay } from "./relay.ts";

/** How long the server has to leave once its input is closed, and then once it is signalled. */
const CLOSE_GRACE_MS = 5000;
const SIGNAL_GRACE_MS = 1500;
const NEWLINE = Buffer.from("\n");

const warn = (line: string) => console.error(printable(line));

/** Writes lines to `target`, and holds `source` back while it is full. */
const outlet = (target: Writable, source: Readable) => (line: string | Buffer) => {
  const hasRoom = target.write(typeof line === "string" ? `${line}\n` : Buffer.concat([line, NEWLINE]));
  if (hasRoom || source.isPaused()) return;
  source.pause();
  target.once("drain", () => source.resume());
};

/** Stands between this process's stdio and the server's until the server ends. Returns its exit code. */
export async function runProxy([command = "", ...args]: readonly string[], options: McpOptions): Promise<number> {
  const { stdin, stdout } = process;
  const server = spawn(command, args, { stdio: ["pipe", "pipe", "inherit"] });
  await once(server, "spawn").catch((error) => {
    throw new InputError(`The server cannot be started (${messageOf(error)}). Check the command after "--".`);
  });
  const relay = new Relay(new McpGate(options), {
    toClient: outlet(stdout, server.stdout),
    toServer: outlet(server.stdin, stdin),
    warn,
  });
  const stop = (signal: NodeJS.Signals) => {
    server.kill(signal);
    setTimeout(() => server.kill("SIGKILL"), SIGNAL_GRACE_MS);
  };
  const close = async () => {
    await relay.judged;
    server.stdin.end();
    setTimeout(stop, CLOSE_GRACE_MS, "SIGTERM");
  };
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(signal, stop);
  readLines(stdin, relay.client);
  readLines(server.stdout, relay.server);
  stdin.on("end", close).on("error", close);
  stdout.on("error", close);
  // A server that has gone is reported by its exit code.
  server.stdin.on("error", () => {});
  const closed = once(server, "close");
  const exited = once(server, "exit");

  // While the server starts, so that the first call does not wait for the policy or the engine.
  const { fault } = await livePolicy(options.home, options.policy);
  if (fault !== undefined) warn(`Wicket: the policy is broken, so no call can be judged: ${fault}`);
  (await import("../live/check.ts")).warmUp();

  const [code, signal] = (await exited) as [number | null, NodeJS.Signals];
  // A process that the server left behind may hold its output open.
  await Promise.race([closed, sleep(SIGNAL_GRACE_MS)]);
  await new Promise((flushed) => stdout.write("", flushed));
  return code ?? 128 + constants.signals[signal];
}
