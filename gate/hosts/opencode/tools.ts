import type { ToolCall } from "../../core/call.ts";
import type { Fields } from "../../core/fields.ts";

const HARMLESS = new Set(`batch codesearch invalid list plan_enter plan_exit question subagent`.split(/\s+/));

/** OpenCode names an MCP tool SERVER_TOOL. A few of its own tools look the same. */
const MCP_TOOL = /^(?!apply_patch$|mcp_)([^_]+)_(.+)$/;

export function toolOf(tool: string, input: Fields): ToolCall {
  if (HARMLESS.has(tool) || /^lsp_(?:diagnostics|hover)$/.test(tool)) return { tool, input, harmless: true };
  return { tool: tool.replace(MCP_TOOL, "mcp__$1__$2"), input };
}
