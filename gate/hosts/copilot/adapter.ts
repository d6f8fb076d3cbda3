import { fieldsOf, stringOf } from "../../core/fields.ts";
import type { DialogueEvent } from "../../session/dialogue.ts";
import { type Adapter, type HostEvent, idByContent, translated } from "../hook/adapter.ts";
import { said } from "../transcripts/dialogue.ts";
import { copilotToolEvents } from "./dialogue.ts";
import { lastMessage, noteTranscript, rootSession } from "./sessions.ts";
import { toolOf } from "./tools.ts";

/** Copilot's camelCase payloads do not name their event, so their fields tell it. It also sends snake_case ones. */
export const adapter: Adapter = {
  eventOf(payload, home) {
    const own = stringOf(payload.sessionId ?? payload.session_id);
    const parent = stringOf(payload.parentAgentId ?? payload.parent_agent_id);
    const agent = stringOf(payload.agentId ?? payload.agent_id) ?? own;
    const session = parent && agent ? rootSession(home, agent, parent) : own;
    const cwd = stringOf(payload.cwd) ?? "";
    // A subagent talks to the agent, and not to the person.
    const isSubagent = Boolean(parent || payload.agentId || payload.agent_id);
    const heard = (events: DialogueEvent[]): HostEvent =>
      isSubagent ? { kind: "other" } : { kind: "dialogue", session, cwd, events };
    const tool = payload.toolName ?? payload.tool_name;
    const input = payload.toolArgs ?? payload.tool_input;
    if (tool === undefined && "prompt" in payload)
      return heard([...said("message", session && lastMessage(home, session)), ...said("prompt", payload.prompt)]);
    if (tool === undefined && "stopReason" in payload) {
      if (session && !isSubagent) noteTranscript(home, session, String(payload.transcriptPath));
      return { kind: "other" };
    }
    const call = { id: idByContent(tool, input), ...translated(toolOf, tool, input), cwd };
    const result = payload.toolResult ?? payload.tool_result;
    if (result !== undefined) {
      const { resultType, result_type, textResultForLlm, text_result_for_llm } = fieldsOf(result);
      const events = copilotToolEvents(tool, fieldsOf(call.input), String(textResultForLlm ?? text_result_for_llm));
      if (events.length > 0) return heard(events);
      // Any other result may be the person's no, so it must not count as their approval.
      const outcome = (resultType ?? result_type) === "success" ? "confirmed" : "denied";
      return { kind: "outcome", session, callId: call.id, outcome };
    }
    if ((stringOf(payload.hook_event_name) || "PreToolUse").toLowerCase() !== "pretooluse") return { kind: "other" };
    return {
      kind: "call",
      call,
      situation: { canAsk: true, session, agent: stringOf(payload.agentType), unreported: true },
    };
  },
  replyTo: ({ verdict, reason }) =>
    verdict === "allow" ? {} : { json: { permissionDecision: verdict, permissionDecisionReason: reason } },
};
