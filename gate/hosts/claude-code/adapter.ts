import { type Fields, stringOf } from "../../core/fields.ts";
import type { DialogueEvent } from "../../session/dialogue.ts";
import type { Outcome } from "../../session/ledger.ts";
import type { Transcript } from "../../state/session/dialogue.ts";
import type { Adapter, HostEvent, Reply } from "../hook/adapter.ts";
import { said } from "../transcripts/dialogue.ts";
import { claudeCodeToolEvents, claudeCodeTranscript } from "./dialogue.ts";

const OUTCOMES = new Map<unknown, Outcome>([
  ["PostToolUse", "confirmed"],
  ["PostToolUseFailure", "failed"],
  ["PermissionDenied", "denied"],
]);

interface Dialect {
  readonly canAsk: boolean;
  readonly reader: Omit<Transcript, "path">;
  /** The plan or the answers in a PostToolUse payload. */
  agreedIn(payload: Fields): DialogueEvent[];
}

/** Claude Code's payloads, which Codex has taken over. */
export function claudeStyleEvent(payload: Fields, { canAsk, reader, agreedIn }: Dialect): HostEvent {
  const name = stringOf(payload.hook_event_name) || "PreToolUse";
  const session = stringOf(payload.session_id);
  const cwd = stringOf(payload.cwd) ?? "";
  const id = stringOf(payload.tool_use_id);
  const path = stringOf(payload.transcript_path);
  const transcript = path ? { ...reader, path, ofSubagent: Boolean(payload.agent_id) } : undefined;
  const events = [
    ...(name === "UserPromptSubmit" ? said("prompt", payload.prompt) : []),
    ...(name === "Stop" ? said("message", payload.last_assistant_message) : []),
    ...(name === "PostToolUse" ? agreedIn(payload) : []),
  ];
  // A subagent talks to the agent, and not to the person.
  if (events.length > 0 && !payload.agent_id) return { kind: "dialogue", session, cwd, events, transcript };
  const outcome = OUTCOMES.get(name);
  if (outcome) return { kind: "outcome", session, callId: id, outcome };
  if (name.toLowerCase() !== "pretooluse") return { kind: "other" };
  return {
    kind: "call",
    call: {
      id,
      tool: payload.tool_name,
      input: payload.tool_input,
      cwd,
      permissionMode: stringOf(payload.permission_mode),
    },
    situation: { canAsk, session, agent: stringOf(payload.agent_type), transcript },
  };
}

export const claudeStyleDecision = (permissionDecision: string, permissionDecisionReason: string): Reply => ({
  json: { hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision, permissionDecisionReason } },
});

export const systemMessage = (text: string | undefined): Reply => (text ? { json: { systemMessage: text } } : {});

export const adapter: Adapter = {
  eventOf: (payload) =>
    claudeStyleEvent(payload, {
      canAsk: true,
      reader: claudeCodeTranscript,
      agreedIn: ({ tool_name, tool_response }) => claudeCodeToolEvents(String(tool_name), tool_response),
    }),
  replyTo({ verdict, reason, approves, shown }) {
    // An explicit allow skips the host's own prompt, so no objection is silence.
    if (verdict !== "allow" || approves) return claudeStyleDecision(verdict, reason);
    return systemMessage(shown ? reason : undefined);
  },
  acknowledge: (_event, notice) => systemMessage(notice),
};
