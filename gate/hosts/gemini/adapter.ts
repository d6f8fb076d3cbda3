import { fieldsOf, stringOf } from "../../core/fields.ts";
import { type Adapter, idByContent, translated } from "../hook/adapter.ts";
import { toolOf } from "./tools.ts";

export const gemini: Adapter = {
  eventOf(payload) {
    const name = stringOf(payload.hook_event_name) || "BeforeTool";
    const session = stringOf(payload.session_id);
    const cwd = stringOf(payload.cwd) ?? "";
    if (name === "BeforeAgent") return { kind: "prompt", session, cwd, text: stringOf(payload.prompt) };
    // Gemini joins server and tool with single underscores, so its own name for an MCP tool is ambiguous.
    const mcp = fieldsOf(payload.mcp_context);
    const tool = mcp.server_name && mcp.tool_name ? `mcp__${mcp.server_name}__${mcp.tool_name}` : payload.tool_name;
    const input = payload.tool_input;
    const id = idByContent(tool, input);
    // An error may be the person's no, so it must not count as their approval.
    const outcome = fieldsOf(payload.tool_response).error ? "denied" : "confirmed";
    if (name === "AfterTool") return { kind: "outcome", session, callId: id, outcome };
    if (name !== "BeforeTool") return { kind: "other" };
    return {
      kind: "call",
      call: { id, ...translated(toolOf, tool, input), cwd },
      situation: { canAsk: true, session, unreported: true },
    };
  },
  // With nothing on stdout, Gemini would parse stderr.
  replyTo: ({ verdict, reason, shown }) => ({
    json:
      verdict === "allow"
        ? { systemMessage: shown ? reason : undefined }
        : { decision: verdict, reason, systemMessage: reason },
  }),
  acknowledge: (_event, notice) => ({ json: { systemMessage: notice } }),
};
