// The part of the built gate that every hook event loads.
import { writeSync } from "node:fs";
import { messageOf } from "../../core/input-error.ts";
import { adapter as claudeCode } from "../claude-code/adapter.ts";
import { LiveGate } from "../live/gate.ts";
import { DEFAULT_HOST, HOOK_HOSTS, HOSTS } from "../registry.ts";
import { type Adapter, answerTo, type HostEvent, type Reply } from "./adapter.ts";
import { decide, post } from "./decide.ts";
import type { HookOptions } from "./options.ts";
import { bareCommandOf, payloadOf } from "./payload.ts";
import { readStdin, type Stdin } from "./stdin.ts";
import { text } from "./text.ts";

const adapterOf = (host: string) => (host === "text" ? text : HOSTS.find(({ name }) => name === host)?.adapter);

/** Answers the one event on stdin. Returns the exit code. */
export async function runHook(options: HookOptions, home: string): Promise<number> {
  const { json, stderr, exitCode = 0 } = await replyTo(await readStdin(), options, home);
  if (json) writeAll(1, `${JSON.stringify(json)}\n`);
  if (stderr) writeAll(2, `${stderr}\n`);
  return exitCode;
}

/** Straight to the descriptor: setting up `process.stdout` takes longer than the verdict. */
function writeAll(fd: number, text: string): void {
  const bytes = Buffer.from(text);
  for (let sent = 0; sent < bytes.length; ) {
    try {
      sent += writeSync(fd, bytes, sent);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
    }
  }
}

export async function replyTo(stdin: Stdin, options: HookOptions, home: string): Promise<Reply> {
  const { command, host = command === "hook" ? DEFAULT_HOST.name : command, shadow } = options;
  let adapter: Adapter | undefined = command === "hook" ? adapterOf(host) : { decide, post }[command];
  if (!adapter) {
    // There is no knowing how this host takes an answer, but exit 2 blocks on all of them.
    const stderr = `--host is ${JSON.stringify(host)}; use one of ${HOOK_HOSTS.join(", ")}.`;
    return { stderr, exitCode: shadow ? 0 : 2 };
  }
  if (adapter === text && /^\s*\{\s*"[^"]*"\s*:/.test(stdin.text)) adapter = claudeCode;
  const { fields, fault = options.fault } = adapter === text ? bareCommandOf(stdin) : payloadOf(stdin);
  const gate = new LiveGate({ home, host, shadow, policyFile: options.policy, autoAllow: options["auto-allow"] });
  let event: HostEvent;
  try {
    event = adapter.eventOf(fields, home);
  } catch (error) {
    return adapter.replyTo(await gate.fail(error, {}, { canAsk: false }));
  }
  if (event.kind === "call") return adapter.replyTo(await answerTo(gate, event.call, event.situation, fault));
  try {
    const notice = await takeIn(event, gate);
    return adapter.acknowledge?.(event, notice) ?? {};
  } catch (error) {
    // Nothing is waiting on these events, and a prompt must never be blocked.
    return { ...adapter.acknowledge?.(event), stderr: `Wicket could not record this event: ${messageOf(error)}` };
  }
}

async function takeIn(event: HostEvent, gate: LiveGate): Promise<string | undefined> {
  if (event.kind === "dialogue" && event.session && event.events.length > 0)
    return gate.hear(event.session, event.events, event.cwd, event.transcript);
  if (event.kind === "outcome" && event.session && event.callId)
    await gate.settle(event.session, event.callId, event.outcome);
  return undefined;
}
