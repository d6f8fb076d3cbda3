import { contentText, fieldsOf, stringOf } from "../../core/fields.ts";
import { type Adapter, idByContent, translated } from "../hook/adapter.ts";
import { said } from "../transcripts/dialogue.ts";
import { geminiToolEvents, typedPrompt } from "./dialogue.ts";
import { toolOf } from "./tools.ts";

/** Gemini is never told to ask: that overrides the person's own deny rules, and hangs a headless run for good. */
export const adapter: Adapter = {
  eventOf(payload) {
    const name = stringOf(payload.hook_event_name) || "BeforeTool";
    const session = stringOf(payload.session_id);
    const cwd = stringOf(payload.cwd) ?? "";
    if (name === "BeforeAgent") return { kind: "dialogue", session, cwd, events: typedPrompt(payload.prompt) };
    if (name === "AfterAgent")
      return { kind: "dialogue", session, cwd, events: said("message", payload.prompt_response) };
    // Gemini joins server and tool with single underscores, so its own name for an MCP tool is ambiguous.
    const mcp = fieldsOf(payload.mcp_context);
    const tool = mcp.server_name && mcp.tool_name ? `mcp__${mcp.server_name}__${mcp.tool_name}` : payload.tool_name;
    const input = payload.tool_input;
    const id = idByContent(tool, input);
    if (name === "AfterTool") {
      const { error, llmContent } = fieldsOf(payload.tool_response);
      const events = geminiToolEvents(tool, fieldsOf(input), contentText(llmContent) ?? "");
      if (events.length > 0) return { kind: "dialogue", session, cwd, events };
      // An error may be the person's no, so it must not count as their approval.
      return { kind: "outcome", session, callId: id, outcome: error ? "denied" : "confirmed" };
    }
    if (name !== "BeforeTool") return { kind: "other" };
    return {
      kind: "call",
      call: { id, ...translated(toolOf, tool, input), cwd },
      situation: { canAsk: false, session, unreported: true },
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
