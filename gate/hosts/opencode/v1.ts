import { contentText, type Fields, fieldsOf } from "../../core/fields.ts";
import { gateOf, judgeTool, type PluginOptions } from "./judge-tool.ts";

interface ToolEvent {
  readonly tool: string;
  readonly sessionID: string;
  readonly callID: string;
}

/** The plugin for OpenCode 1.x, which cannot ask: a throw blocks the call. */
export const pluginV1 =
  (options: PluginOptions = {}) =>
  async ({ directory: cwd = process.cwd() }: { directory?: string } = {}) => {
    const gate = gateOf(options);
    // A subagent's messages are written by the agent, yet arrive just as the person's do.
    const subagentSessions = new Set<unknown>();
    return {
      async event({ event }: { event: Fields }) {
        const { id, parentID } = fieldsOf(fieldsOf(event.properties).info);
        if (String(event.type).startsWith("session.") && parentID) subagentSessions.add(id);
      },
      async "chat.message"({ sessionID }: { sessionID: string }, { parts }: { parts: readonly Fields[] }) {
        const typed = contentText(parts.filter((part) => part.type === "text" && !part.synthetic));
        // A prompt that cannot be recorded must still go through.
        if (typed && !subagentSessions.has(sessionID)) await gate.prompt(sessionID, typed, cwd).catch(() => {});
      },
      async "tool.execute.before"({ tool, sessionID, callID }: ToolEvent, { args }: { args: unknown }) {
        const { verdict, reason } = await judgeTool(gate, { id: callID, tool, input: args, cwd }, sessionID, false);
        if (verdict !== "allow") throw new Error(reason);
      },
    };
  };
