import type { ToolCall } from "../../core/call.ts";
import type { Fields } from "../../core/fields.ts";

const HARMLESS = new Set(
  `ask_user exit_plan_mode fetch_copilot_cli_documentation list_bash list_powershell read_agent read_bash
  read_powershell report_intent session_store_sql show_file sql stop_bash stop_powershell store_memory task_complete
  think tool_search_tool_regex update_todo vote_memory write_agent`.split(/\s+/),
);

export function toolOf(tool: string, input: Fields): ToolCall {
  // An MCP tool is SERVER-TOOL, and either may hold hyphens. Copilot's own names hold none.
  if (tool.includes("-") && !tool.startsWith("mcp__"))
    return { tool: tool.replace(/^([^_]+)-(?=[^-]*_)|^([^-]+)-/, "mcp__$1$2__"), input };
  if (tool === "grep" || tool === "rg") return { tool, input: { output_mode: "files_with_matches", ...input } };
  // Text that is typed into a running shell, with keys in braces.
  const shell = /^write_(bash|powershell)$/.exec(tool)?.[1];
  if (shell && typeof input.input === "string")
    return {
      tool: shell,
      input: { command: input.input.replace(/\{(?:enter|up|down|left|right|backspace)\}/g, "\n") },
    };
  return { tool, input, harmless: HARMLESS.has(tool) };
}
