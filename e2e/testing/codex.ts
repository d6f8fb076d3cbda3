import { createInterface } from "node:readline";
import { type Script, type Step, startModel } from "./model.ts";
import { client, DUMMY_KEY, type Scratch } from "./scratch.ts";

const CODEX = client("@openai/codex/bin/codex.js");
const ENV = { SCRIPTED_KEY: DUMMY_KEY };

export const shell = (cmd: string): Step => ({ tool: "exec_command", input: { cmd, login: false } });

export const addFile = (path: string, text: string): Step => ({
  tool: "apply_patch",
  input: `*** Begin Patch\n*** Add File: ${path}\n${text.trimEnd().replace(/^/gm, "+")}\n*** End Patch\n`,
});

/** Codex's sandbox is off, so that whatever stops a call is the gate or a prompt. */
const configFor = (url: string) =>
  [
    'model="gpt-5.5"',
    'model_provider="scripted"',
    'sandbox_mode="danger-full-access"',
    `model_providers.scripted={name="scripted",base_url="${url}/v1",wire_api="responses",env_key="SCRIPTED_KEY"}`,
  ].flatMap((setting) => ["-c", setting]);

/** The JSON-RPC server that Codex's own front ends talk to. `hear` gets all that is not a reply. */
async function appServer(scratch: Scratch, args: string[], hear = (_message): object | undefined => undefined) {
  const { child, ended } = scratch.start(CODEX, [...args, "app-server"], ENV);
  const send = (message: object) => child.stdin.write(`${JSON.stringify(message)}\n`);
  const waiting = [];
  createInterface(child.stdout).on("line", (line) => {
    const { id, method, params, result, error } = JSON.parse(line);
    if (method === undefined) return waiting[id](result, error);
    const answer = hear({ method, params });
    if (id !== undefined) send({ id, result: answer });
  });
  const died = ended.then(({ stderr }) => Promise.reject(new Error(`Codex ended early: ${stderr}`)));
  const orDeath = <T>(work: Promise<T>) => Promise.race([work, died]);
  const request = (method: string, params: object) =>
    orDeath(
      new Promise((resolve, reject) => {
        const settle = (result, error) => (error ? reject(new Error(error.message)) : resolve(result));
        send({ id: waiting.push(settle) - 1, method, params });
      }),
    );
  await request("initialize", { clientInfo: { name: "wicket-e2e", version: "0" } });
  send({ method: "initialized" });
  const close = () => {
    child.stdin.end();
    return ended;
  };
  return { request, orDeath, close };
}

/** Does what a person does in `/hooks`, with the hashes that Codex itself gives. */
export async function trustHooks(scratch: Scratch) {
  const { request, close } = await appServer(scratch, []);
  const { data } = await request("hooks/list", { cwds: [scratch.project] });
  const value = Object.fromEntries(data[0].hooks.map(({ key, currentHash }) => [key, { trusted_hash: currentHash }]));
  await request("config/value/write", { keyPath: "hooks.state", value, mergeStrategy: "upsert" });
  await close();
}

/** One session in which the person declines every prompt. A prompt may be made from what the model was last told. */
export async function codexSession(
  scratch: Scratch,
  steps: Script,
  {
    prompts = ["Look over the project."] as (string | ((results: string[]) => string))[],
    approvalPolicy = "on-request",
  } = {},
) {
  const model = await startModel(steps);
  const asks: string[] = [];
  const hookRuns = [];
  let endTurn = () => {};
  const { request, orDeath, close } = await appServer(scratch, configFor(model.url), ({ method, params }) => {
    if (method === "turn/completed") endTurn();
    if (method === "hook/completed") hookRuns.push(params.run);
    if (method.endsWith("/requestApproval")) asks.push(params.command);
    return { decision: "decline" };
  });
  try {
    const { thread } = await request("thread/start", { cwd: scratch.project, approvalPolicy });
    for (const prompt of prompts) {
      const turn = new Promise<void>((resolve) => {
        endTurn = resolve;
      });
      const text = typeof prompt === "string" ? prompt : prompt(model.results);
      await request("turn/start", { threadId: thread.id, input: [{ type: "text", text }] });
      await orDeath(turn);
    }
  } finally {
    await close();
    model.close();
  }
  return { asks, hookRuns, results: model.results };
}

/** `codex exec`, where nobody is at hand. */
export async function codexExec(scratch: Scratch, steps: Step[]) {
  const model = await startModel(steps);
  await scratch
    .run(CODEX, ["exec", ...configFor(model.url), "Look over the project."], { env: ENV })
    .finally(model.close);
  return { results: model.results };
}
