import { type Fields, fieldsOf, isFields, stringOf } from "../../core/fields.ts";
import type { DialogueEvent } from "../../session/dialogue.ts";
import { inputOf } from "../hook/adapter.ts";
import { said } from "../transcripts/dialogue.ts";
import {
  NAMELESS_CALL,
  type Reader,
  type Result,
  saidAt,
  type TranscriptFormat,
  type TranscriptStep,
} from "../transcripts/format.ts";
import { copilotToolEvents } from "./dialogue.ts";
import { toolOf } from "./tools.ts";

export const format: TranscriptFormat = {
  client: "Copilot CLI",
  places: (home, { COPILOT_HOME }) => [`${COPILOT_HOME || `${home}/.copilot`}/session-state`],
  reader,
};

const EVENT = /^(?:session|user|assistant|tool|permission|hook|skill|subagent|system)\.\w+$/;
const FAILED = /<(?:shellId: [^<>]* completed|exited) with exit code -?[1-9]\d*>\s*$/;

function reader({ stem }: { stem: string }): Reader {
  let context: Fields | undefined;
  /** The calls that have not ended, by id. */
  const open = new Map<unknown, Fields>();
  return ({ type, data, timestamp, agentId }) => {
    if (typeof type !== "string" || !EVENT.test(type) || !isFields(data)) return undefined;
    const steps: TranscriptStep[] = [];
    const at = stringOf(timestamp);
    const opens = context === undefined || type === "session.start";
    context = fieldsOf(
      type === "session.context_changed" ? data : (type.startsWith("session.") && data.context) || context,
    );
    const cwd = stringOf(context.cwd) ?? "";
    if (opens) steps.push({ kind: "start", at, session: stringOf(data.sessionId) ?? stem, host: "copilot", cwd });

    const id = stringOf(data.toolCallId);
    const use = open.get(id) ?? {};
    if (type === "tool.execution_start") {
      const { toolName, mcpServerName, mcpToolName } = data;
      if (id === undefined || typeof toolName !== "string") return [...steps, NAMELESS_CALL];
      const tool = mcpServerName && mcpToolName !== toolName ? `mcp__${mcpServerName}__${mcpToolName}` : toolName;
      open.set(id, data);
      const call = { id, ...toolOf(tool, fieldsOf(inputOf(data.arguments))), cwd };
      steps.push({ kind: "call", at, branch: stringOf(context.branch), call });
    } else if (type === "permission.completed") {
      open.set(id, { ...use, permission: fieldsOf(data.result).kind });
    } else if (type === "tool.execution_complete" && id !== undefined) {
      open.delete(id);
      steps.push({ kind: "result", at, id, ...resultOf(data, stringOf(use.permission) ?? "") });
    }
    // The person's words at a permission dialog are theirs, whichever agent it was for.
    const isSubagent = (agentId || data.parentToolCallId) && type !== "permission.completed";
    return isSubagent ? steps : [...steps, ...saidAt(at, dialogueIn(type, data, use))];
  };
}

function dialogueIn(type: string, data: Fields, use: Fields): DialogueEvent[] {
  const { content, source = "user", trigger } = data;
  const result = fieldsOf(data.result);
  if (type === "user.message") return source === "user" && !data.isAutopilotContinuation ? said("prompt", content) : [];
  if (type === "assistant.message") return said("message", content);
  if (type === "skill.invoked") return trigger === "user-invoked" ? said("command", content) : [];
  if (type === "permission.completed") return said("prompt", result.feedback);
  if (type !== "tool.execution_complete") return [];
  return copilotToolEvents(use.toolName, fieldsOf(use.arguments), stringOf(result.content) ?? "");
}

function resultOf({ success, error, result }: Fields, permission: string): Result {
  const { code } = fieldsOf(error);
  if (permission === "denied-interactively-by-user" || code === "rejected")
    return { outcome: "denied", answered: "rejected" };
  if (permission.startsWith("denied") || code === "denied") return { outcome: "denied" };
  const failed = !success || FAILED.test(stringOf(fieldsOf(result).content)?.slice(-200) ?? "");
  return {
    outcome: failed ? "failed" : "confirmed",
    answered: permission.startsWith("approved") ? "approved" : undefined,
  };
}
