import { createInterface } from "node:readline";
import { type Script, type Step, startModel } from "./model.ts";
import { client, type Scratch } from "./scratch.ts";

export const CLAUDE = client(`@anthropic-ai/claude-code-linux-${process.arch}/claude`);

export const bash = (command: string): Step => ({ tool: "Bash", input: { command } });
export const write = (file_path: string, content: string): Step => ({ tool: "Write", input: { file_path, content } });

/** A subcommand. It is given the scripted model too, or it would keep trying to reach the real one. */
export async function claude(scratch: Scratch, args: string[], options = {}) {
  const model = await startModel([]);
  return scratch.run(CLAUDE, args, { ...options, env: { ANTHROPIC_BASE_URL: model.url } }).finally(model.close);
}

interface Options {
  /** Each is sent when the turn before it has ended. */
  prompts?: string[];
  /** The person's answer to every permission prompt. */
  answer?: "allow" | "deny";
  mode?: string;
  args?: string[];
  /** A model that answers at once runs ahead of the transcript, as no real one does. */
  thinkMs?: number;
  aside?: (body) => string;
}

/** One headless session, with the test in the person's seat. */
export async function claudeSession(scratch: Scratch, steps: Script, options: Options = {}) {
  const { prompts = ["Look over the project."], answer = "deny", mode = "default", args = [], aside } = options;
  const model = await startModel(steps, aside, options.thinkMs);
  const { child, ended } = scratch.start(
    CLAUDE,
    [
      ...["-p", "--input-format", "stream-json", "--output-format", "stream-json", "--verbose"],
      ...["--permission-prompt-tool", "stdio", "--permission-mode", mode, ...args],
    ],
    { ANTHROPIC_BASE_URL: model.url },
  );
  const send = (message: object) => child.stdin.write(`${JSON.stringify(message)}\n`);
  const left = [...prompts];
  const nextPrompt = () =>
    left.length > 0 ? send({ type: "user", message: { role: "user", content: left.shift() } }) : child.stdin.end();
  const messages = [];
  const asks = [];
  nextPrompt();
  for await (const line of createInterface(child.stdout)) {
    const message = JSON.parse(line);
    messages.push(message);
    if (message.type === "result") nextPrompt();
    if (message.request?.subtype !== "can_use_tool") continue;
    const { request, request_id } = message;
    asks.push({ input: request.input, reason: request.decision_reason ?? "" });
    const response =
      answer === "allow" ? { behavior: answer, updatedInput: request.input } : { behavior: answer, message: "No." };
    send({ type: "control_response", response: { subtype: "success", request_id, response } });
  }
  const { status, stderr } = await ended;
  model.close();
  if (status !== 0) throw new Error(`Claude Code ended with ${status}: ${stderr}${JSON.stringify(messages.at(-1))}`);
  return { asks, results: model.results, messages, id: messages.findLast((one) => one.session_id).session_id };
}
