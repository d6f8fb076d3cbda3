import { fieldsOf, stringOf } from "../../core/fields.ts";
import { type Adapter, idByContent, translated } from "../hook/adapter.ts";
import { toolOf } from "./tools.ts";

/** Copilot's camelCase payloads do not name their event, so their fields tell it. It also sends snake_case ones. */
export const copilot: Adapter = {
  eventOf(payload) {
    const session = stringOf(payload.sessionId ?? payload.session_id);
    const cwd = stringOf(payload.cwd) ?? "";
    const tool = payload.toolName ?? payload.tool_name;
    const input = payload.toolArgs ?? payload.tool_input;
    if (tool === undefined && "prompt" in payload)
      return { kind: "prompt", session, cwd, text: stringOf(payload.prompt) };
    const id = idByContent(tool, input);
    const result = payload.toolResult ?? payload.tool_result;
    if (result !== undefined) {
      const succeeded = (fieldsOf(result).resultType ?? fieldsOf(result).result_type) === "success";
      // Any other result may be the person's no, so it must not count as their approval.
      return { kind: "outcome", session, callId: id, outcome: succeeded ? "confirmed" : "denied" };
    }
    if ((stringOf(payload.hook_event_name) || "PreToolUse").toLowerCase() !== "pretooluse") return { kind: "other" };
    const call = { id, ...translated(toolOf, tool, input), cwd };
    return { kind: "call", call, situation: { canAsk: true, session, unreported: true } };
  },
  replyTo: ({ verdict, reason }) =>
    verdict === "allow" ? {} : { json: { permissionDecision: verdict, permissionDecisionReason: reason } },
};
