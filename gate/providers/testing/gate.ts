import { onTestFinished } from "vitest";
import { DEFAULT_POLICY } from "../../core/policy.ts";
import { judge } from "../../engine/engine.ts";
import { openConnections } from "../../hosts/live/transport.ts";
import { dialogueOf } from "../../session/dialogue.ts";
import { connect } from "../connect.ts";

export const bash = (command) => ({ tool: "Bash", input: { command }, cwd: "/home/dev/shop" });

/** Sends every call unless `backend` says otherwise. */
export const policyWith = (backend, rest = {}) => ({
  ...DEFAULT_POLICY,
  ...rest,
  backend: { ...DEFAULT_POLICY.backend, escalate: "always", ...backend },
});

export function judged(call, policy, { keys = {}, prompts = [], fetch, context } = {}) {
  const connections = openConnections();
  onTestFinished(() => connections.close());
  const provider = connect(policy, { keys, fetch: fetch ?? connections.fetch, now: Date.now });
  return judge(
    typeof call === "string" ? bash(call) : call,
    { task: dialogueOf(prompts), ...context },
    policy,
    provider,
  );
}

/** One of each wire protocol. */
export const CLIENTS = [
  ["System One", { provider: "local" }],
  ["classify", { provider: "classifier" }],
  ["chat with log probabilities", { provider: "chat", model: "m", logprobs: true }],
  ["chat with stated probabilities", { provider: "chat", model: "m", logprobs: false }],
  ["Messages", { provider: "anthropic" }],
];
