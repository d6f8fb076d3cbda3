import { fieldsOf, stringOf } from "../../core/fields.ts";
import { STRICTNESS, type Verdict } from "../../core/verdict.ts";
import type { Answer } from "../live/answer.ts";
import { gateOf, judgeTool, type PluginOptions } from "./judge-tool.ts";

interface Hooks<Event> {
  hook(name: string, handler: (event: Event) => Promise<void>): unknown;
}

interface Evaluation {
  readonly sessionID: string;
  readonly action: string;
  readonly resources: readonly string[];
  readonly source?: unknown;
  effect: Verdict;
  message?: string;
}

/** As much of OpenCode's plugin context as is used here. */
interface PluginContext {
  readonly location?: { readonly directory: string };
  readonly tool: Hooks<{ tool: string; input: unknown; sessionID: string; id: string; status?: string }>;
  readonly permission: Hooks<Evaluation>;
  readonly session?: Hooks<{ sessionID: string; prompt: unknown }> & {
    get(query: { sessionID: string }): Promise<unknown>;
  };
}

/**
 * The plugin for OpenCode 2.x. Only the tool hook sees a call whole, and only the permission hook can ask,
 * so the first holds its answer for the second.
 */
export const pluginV2 = (options: PluginOptions = {}) => ({
  id: "wicket",
  async setup({ location, tool: tools, permission, session }: PluginContext): Promise<void> {
    const gate = gateOf(options);
    const cwd = location?.directory ?? process.cwd();
    const held = new Map<string, { readonly sessionID: string; readonly answer: Answer }>();

    await tools.hook("execute.before", async ({ tool, input, sessionID, id }) => {
      const answer = await judgeTool(gate, { id, tool, input, cwd }, sessionID, true);
      if (answer.verdict === "deny") throw new Error(answer.reason);
      held.set(id, { sessionID, answer });
    });

    await tools.hook("execute.after", async ({ sessionID, id, status }) => {
      // An error may be the person's no, so it must not count as their approval.
      if (held.delete(id))
        await gate.settle(sessionID, id, status === "completed" ? "confirmed" : "denied").catch(() => {});
    });

    await permission.hook("evaluate", async (evaluation) => {
      for (const { verdict, reason } of await answersFor(evaluation)) {
        if (verdict === "allow" || STRICTNESS[verdict] < STRICTNESS[evaluation.effect]) continue;
        evaluation.effect = verdict;
        evaluation.message = reason;
      }
    });

    async function answersFor({ sessionID, action, resources, source }: Evaluation): Promise<Answer[]> {
      const id = stringOf(fieldsOf(source).id ?? fieldsOf(source).callID);
      const own = [...held].filter(([heldId, entry]) => entry.sessionID === sessionID && (id ?? heldId) === heldId);
      if (own.length > 0) return own.map(([, { answer }]) => answer);
      // No tool call stands behind this one, so its resources are all there is to judge.
      const inputs =
        action === "shell"
          ? [{ command: resources.join("\n") }]
          : action === "edit"
            ? resources.map((path) => ({ path }))
            : [];
      return Promise.all(inputs.map((input) => judgeTool(gate, { tool: action, input, cwd }, sessionID, true)));
    }

    await session?.hook("prompt", async ({ sessionID, prompt }) => {
      try {
        // A subagent's prompt was written by the agent.
        const isSubagent = fieldsOf(await session.get({ sessionID })).parentID;
        if (!isSubagent) await gate.prompt(sessionID, stringOf(fieldsOf(prompt).text) ?? "", cwd);
      } catch {
        // A prompt that cannot be recorded must still go through.
      }
    });
  },
});
