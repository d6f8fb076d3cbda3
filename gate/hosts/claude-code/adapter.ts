import { type Fields, stringOf } from "../../core/fields.ts";
import type { Outcome } from "../../session/ledger.ts";
import type { Transcript } from "../../state/stored-dialogue.ts";
import type { Adapter, HostEvent, Reply } from "../hook/adapter.ts";
import { claudeCodeTranscript } from "./dialogue.ts";

const OUTCOMES = new Map<unknown, Outcome>([
  ["PostToolUse", "confirmed"],
  ["PostToolUseFailure", "failed"],
  ["PermissionDenied", "denied"],
]);

/** Claude Code's payloads, which Codex has taken over. */
export function claudeStyleEvent(payload: Fields, canAsk: boolean, reader: Omit<Transcript, "path">): HostEvent {
  const name = stringOf(payload.hook_event_name) || "PreToolUse";
  const session = stringOf(payload.session_id);
  const cwd = stringOf(payload.cwd) ?? "";
  const id = stringOf(payload.tool_use_id);
  const outcome = OUTCOMES.get(name);
  if (outcome) return { kind: "outcome", session, callId: id, outcome };
  // A subagent's prompt was written by the agent.
  if (name === "UserPromptSubmit" && !payload.agent_id)
    return { kind: "prompt", session, cwd, text: stringOf(payload.prompt) };
  if (name.toLowerCase() !== "pretooluse") return { kind: "other" };
  const path = stringOf(payload.transcript_path);
  return {
    kind: "call",
    call: {
      id,
      tool: payload.tool_name,
      input: payload.tool_input,
      cwd,
      permissionMode: stringOf(payload.permission_mode),
    },
    situation: {
      canAsk,
      session,
      agent: stringOf(payload.agent_type),
      transcript: path ? { ...reader, path } : undefined,
    },
  };
}

export const claudeStyleDecision = (permissionDecision: string, permissionDecisionReason: string): Reply => ({
  json: { hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision, permissionDecisionReason } },
});

export const systemMessage = (text: string | undefined): Reply => (text ? { json: { systemMessage: text } } : {});

export const claudeCode: Adapter = {
  eventOf: (payload) => claudeStyleEvent(payload, true, claudeCodeTranscript),
  replyTo({ verdict, reason, approves, shown }) {
    // An explicit allow skips the host's own prompt, so no objection is silence.
    if (verdict !== "allow" || approves) return claudeStyleDecision(verdict, reason);
    return systemMessage(shown ? reason : undefined);
  },
  acknowledge: (_event, notice) => systemMessage(notice),
};
