import { gateHome } from "../../state/home.ts";
import { answerTo, type RawCall } from "../hook/adapter.ts";
import type { Answer } from "../live/answer.ts";
import { LiveGate } from "../live/gate.ts";

export interface PluginOptions {
  readonly home?: string;
  readonly shadow?: boolean;
}

export const gateOf = ({ home, shadow }: PluginOptions): LiveGate =>
  new LiveGate({ home: gateHome(home), host: "opencode", shadow });

/** OpenCode names an MCP tool SERVER_TOOL. A few of its own tools look the same. */
const MCP_TOOL = /^(?!apply_patch$|plan_|lsp_|mcp_)([^_]+)_(.+)$/;

export function judgeTool(gate: LiveGate, call: RawCall, session: string, canAsk: boolean): Promise<Answer> {
  const tool = typeof call.tool === "string" ? call.tool.replace(MCP_TOOL, "mcp__$1__$2") : call.tool;
  return answerTo(gate, { ...call, tool }, { canAsk, session, unreported: true });
}
