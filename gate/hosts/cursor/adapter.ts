import { type Fields, stringOf } from "../../core/fields.ts";
import { type Adapter, idByContent, translated } from "../hook/adapter.ts";
import { said } from "../transcripts/dialogue.ts";
import { mcpName, toolOf } from "./tools.ts";

function callOf(name: string, payload: Fields): { tool: unknown; input: unknown } {
  const { command, file_path, mcp_server_name, tool_input: input, tool_name: tool } = payload;
  if (name.endsWith("ShellExecution") || (name === "" && tool === undefined))
    return { tool: "Shell", input: { command } };
  if (name.endsWith("MCPExecution"))
    return { tool: typeof tool === "string" ? mcpName(mcp_server_name, tool) : tool, input };
  if (name === "beforeReadFile") return { tool: "Read", input: { file_path } };
  return { tool: stringOf(tool)?.startsWith("MCP:") ? mcpName(mcp_server_name, String(tool).slice(4)) : tool, input };
}

/** Cursor enforces an ask on its shell and MCP events only. */
const ASKING = ["beforeShellExecution", "beforeMCPExecution"];
const BEFORE = [...ASKING, "preToolUse", "beforeReadFile", ""];
const AFTER = ["afterShellExecution", "afterMCPExecution", "postToolUse"];

export const adapter: Adapter = {
  eventOf(payload) {
    const name = stringOf(payload.hook_event_name) ?? "";
    const session = stringOf(payload.conversation_id);
    const roots = payload.workspace_roots;
    const cwd = stringOf(payload.cwd) || (Array.isArray(roots) && stringOf(roots[0])) || "";
    if (name === "beforeSubmitPrompt")
      return { kind: "dialogue", session, cwd, events: said("prompt", payload.prompt) };
    if (name === "afterAgentResponse") return { kind: "dialogue", session, cwd, events: said("message", payload.text) };
    const { tool, input } = callOf(name, payload);
    const id = stringOf(payload.tool_use_id) ?? idByContent(tool, input);
    if (AFTER.includes(name)) return { kind: "outcome", session, callId: id, outcome: "confirmed" };
    if (!BEFORE.includes(name)) return { kind: "other" };
    const situation = { canAsk: ASKING.includes(name), session, unreported: true };
    return { kind: "call", call: { id, ...translated(toolOf, tool, input), cwd }, situation };
  },
  replyTo: ({ verdict, reason }) => ({
    json: verdict === "allow" ? {} : { permission: verdict, user_message: reason, agent_message: reason },
  }),
  acknowledge: (event) => ({
    json: event.kind === "dialogue" && event.events[0]?.type !== "message" ? { continue: true } : {},
  }),
};
