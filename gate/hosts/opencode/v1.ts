import { contentText, type Fields, fieldsOf } from "../../core/fields.ts";
import { said } from "../transcripts/dialogue.ts";
import { questionEvents } from "./dialogue.ts";
import { type PluginOptions, pluginGate } from "./gate.ts";

interface ToolEvent {
  readonly tool: string;
  readonly sessionID: string;
  readonly callID: string;
  readonly args?: unknown;
}

/** As much of OpenCode's plugin context as is used here. */
interface ContextV1 {
  readonly directory?: string;
  readonly client?: { readonly session: { get(query: { path: { id: string } }): Promise<{ data?: unknown }> } };
}

/** The plugin for OpenCode 1.x, where a throw blocks the call. */
export const pluginV1 =
  (options: PluginOptions = {}) =>
  async ({ directory = process.cwd(), client }: ContextV1 = {}) => {
    // Events tell of new sessions. One that is resumed has to be looked up.
    const announced = new Map<unknown, Fields>();
    const gate = pluginGate(
      options,
      directory,
      async (id) => fieldsOf(announced.get(id) ?? (await client?.session.get({ path: { id } }))?.data).parentID,
    );
    return {
      async event({ event }: { event: Fields }) {
        const { id, parentID } = fieldsOf(fieldsOf(event.properties).info);
        if (/^session\.(?:created|updated)$/.test(String(event.type))) announced.set(id, { parentID });
      },
      "chat.message": ({ sessionID }: { sessionID: string }, { parts }: { parts: readonly Fields[] }) =>
        gate.hear(
          sessionID,
          said("prompt", contentText(parts.filter((part) => part.type === "text" && !part.synthetic))),
        ),
      "experimental.text.complete": ({ sessionID }: { sessionID: string }, { text }: Fields) =>
        gate.hear(sessionID, said("message", text)),
      async "tool.execute.before"({ tool, sessionID, callID }: ToolEvent, { args }: Fields) {
        const refusal = await gate.refusalOf(sessionID, tool, args, callID);
        if (refusal) throw new Error(refusal);
      },
      "tool.execute.after": ({ tool, sessionID, callID, args }: ToolEvent, output: unknown) =>
        tool === "question"
          ? gate.hear(sessionID, questionEvents(args, fieldsOf(fieldsOf(output).metadata).answers))
          : gate.settle(sessionID, callID, "confirmed"),
    };
  };
