import type { ToolCall } from "../../core/call.ts";
import { type Fields, fieldsOf, stringOf } from "../../core/fields.ts";

const HARMLESS = new Set(
  `AskQuestion Await AwaitShell CreatePlan FetchMcpResource GetMcpTools ListMcpResources ReadLints SemanticSearch
  SetActiveBranch Subagent SwitchMode`.split(/\s+/),
);

export const mcpName = (server: unknown, tool: string): string => `mcp__${stringOf(server) || "unnamed"}__${tool}`;

export function toolOf(tool: string, input: Fields): ToolCall {
  if (/^call_?mcp_?tool$/i.test(tool))
    return { tool: mcpName(input.server, String(input.toolName)), input: fieldsOf(input.arguments) };
  if (tool === "Grep") return { tool, input: { output_mode: "content", ...input } };
  return { tool, input, harmless: HARMLESS.has(tool) };
}
