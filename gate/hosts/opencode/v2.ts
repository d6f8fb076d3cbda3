import { type Fields, fieldsOf } from "../../core/fields.ts";
import { ignore } from "../../state/storage.ts";
import { said } from "../transcripts/dialogue.ts";
import { questionEvents } from "./dialogue.ts";
import { type PluginOptions, pluginGate } from "./gate.ts";

interface Hooks<Event> {
  hook(name: string, handler: (event: Event) => Promise<void>): unknown;
}

interface Evaluation {
  readonly sessionID: string;
  readonly action: string;
  readonly resources: readonly string[];
  readonly source?: unknown;
}

/** As much of OpenCode's plugin context as is used here. */
interface ContextV2 {
  readonly location?: { readonly directory: string };
  readonly tool: Hooks<{
    tool: string;
    input: unknown;
    sessionID: string;
    id: string;
    status?: string;
    result?: unknown;
  }>;
  readonly event?: { subscribe(): AsyncIterable<Fields> };
  readonly permission: Hooks<Evaluation>;
  readonly session?: Hooks<{ sessionID: string; prompt: unknown }> & {
    get(query: { sessionID: string }): Promise<unknown>;
  };
}

/** The plugin for OpenCode 2.x, where a throw blocks the call. */
export const pluginV2 = (options: PluginOptions = {}) => ({
  id: "wicket",
  async setup({ location, tool: tools, permission, session, event }: ContextV2): Promise<void> {
    const parentOf = async (sessionID: string) => fieldsOf(await session?.get({ sessionID })).parentID;
    const gate = pluginGate(options, location?.directory ?? process.cwd(), parentOf);

    await tools.hook("execute.before", async ({ tool, input, sessionID, id }) => {
      const refusal = await gate.refusalOf(sessionID, tool, input, id);
      if (refusal) throw new Error(refusal);
    });

    await tools.hook("execute.after", async ({ tool, input, sessionID, id, status, result }) => {
      const { answers } = fieldsOf(fieldsOf(result).output);
      if (tool === "question") await gate.hear(sessionID, questionEvents(input, answers));
      // An error may be the person's no, so it must not count as their approval.
      else await gate.settle(sessionID, id, status === "completed" ? "confirmed" : "denied");
    });

    // Where no tool call stands behind a permission, its resources are all there is to judge.
    await permission.hook("evaluate", async (evaluation) => {
      const { sessionID, action, resources, source } = evaluation;
      if (source || (action !== "shell" && action !== "edit")) return;
      for (const input of action === "shell"
        ? [{ command: resources.join("\n") }]
        : resources.map((path) => ({ path }))) {
        const message = await gate.refusalOf(sessionID, action, input);
        if (message) Object.assign(evaluation, { effect: "deny", message });
      }
    });

    await session?.hook("prompt", ({ sessionID, prompt }) =>
      gate.hear(sessionID, said("prompt", fieldsOf(prompt).text)),
    );

    async function followMessages() {
      for await (const { type, data } of event?.subscribe() ?? []) {
        const { sessionID, text } = fieldsOf(data);
        if (type === "session.text.ended") await gate.hear(String(sessionID), said("message", text));
      }
    }
    followMessages().catch(ignore);
  },
});
