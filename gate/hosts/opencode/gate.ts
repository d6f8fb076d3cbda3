import { stringOf } from "../../core/fields.ts";
import type { DialogueEvent } from "../../session/dialogue.ts";
import type { Outcome } from "../../session/ledger.ts";
import { gateHome } from "../../state/home.ts";
import { ignore } from "../../state/storage.ts";
import { answerTo, translated } from "../hook/adapter.ts";
import { LiveGate } from "../live/gate.ts";
import { toolOf } from "./tools.ts";

export interface PluginOptions {
  readonly home?: string;
  readonly shadow?: boolean;
}

/**
 * The gate as both plugins use it. It never asks: 1.x cannot, and on 2.x `--auto` answers yes in the person's place,
 * which a plugin cannot see.
 */
export function pluginGate({ home, shadow }: PluginOptions, cwd: string, parentOf: (session: string) => unknown) {
  const gate = new LiveGate({ home: gateHome(home), host: "opencode", shadow });
  const roots = new Map<string, string>();

  /** A subagent has a session of its own, but works under the limits of the person's. */
  async function rootOf(session: string): Promise<string> {
    const parent = roots.has(session) ? undefined : stringOf(await parentOf(session));
    const root = roots.get(session) ?? (parent ? await rootOf(parent) : session);
    roots.set(session, root);
    return root;
  }

  return {
    /** Why the call may not run; undefined if it may. */
    async refusalOf(own: string, tool: string, input: unknown, id?: string): Promise<string | undefined> {
      const call = { id, ...translated(toolOf, tool, input), cwd };
      const session = await rootOf(own).catch(() => own);
      const { verdict, reason } = await answerTo(gate, call, { canAsk: false, session, unreported: true });
      return verdict === "allow" ? undefined : reason;
    },
    /** A subagent talks to the agent, and not to the person. Words that cannot be recorded must still go through. */
    hear: (session: string, events: readonly DialogueEvent[]) =>
      rootOf(session)
        .then((root) => (root === session && events.length > 0 ? gate.hear(session, events, cwd) : undefined))
        .then(ignore, ignore),
    settle: (session: string, id: string, outcome: Outcome) =>
      rootOf(session)
        .then((root) => gate.settle(root, id, outcome))
        .catch(ignore),
  };
}
