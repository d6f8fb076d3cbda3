import type { Call } from "../../core/call.ts";
import { messageOf } from "../../core/input-error.ts";
import type { DialogueEvent } from "../../session/dialogue.ts";
import type { Outcome } from "../../session/ledger.ts";
import { sessionPlace } from "../../state/node-storage.ts";
import { livePolicy } from "../../state/policy/live.ts";
import type { Transcript } from "../../state/session/dialogue.ts";
import { StoredLedger } from "../../state/session/ledger.ts";
import type { Answer } from "./answer.ts";
import type { GateOptions, Situation } from "./situation.ts";

/** The gate on a real machine: the engine with the policy file, session state, provider and audit log around it. */
export class LiveGate {
  readonly #options: GateOptions;

  constructor(options: GateOptions) {
    this.#options = options;
  }

  /** Judges a call and records the decision. Never throws: a failure is an ask. */
  async check(call: Call, situation: Situation): Promise<Answer> {
    const startedMs = Date.now();
    try {
      const { checkCall } = await import("./check.ts");
      return await checkCall({ ...this.#options, ...situation, ...(await this.#policy()), call, startedMs });
    } catch (error) {
      return this.fail(error, call, situation);
    }
  }

  /** The answer to a call that could not be read or judged. `call` is as much as is known of it. */
  async fail(error: unknown, call: Partial<Call>, situation: Situation): Promise<Answer> {
    const known = { tool: "unknown", input: {}, cwd: "", ...call };
    const request = { ...this.#options, ...situation, ...(await this.#policy()), call: known, startedMs: Date.now() };
    try {
      return await (await import("./check.ts")).failCall(request, error);
    } catch {
      // The engine's own part is missing or damaged.
      const { canAsk, shadow, policy } = request;
      const isAttended = canAsk && !policy.unattended.modes.includes(call.permissionMode ?? "");
      const verdict = shadow || policy.mode === "shadow" ? "allow" : isAttended ? "ask" : "deny";
      return { verdict, reason: `Wicket could not start (${messageOf(error).split("\n")[0]}). Run wicket doctor.` };
    }
  }

  /** Takes in a user turn. Returns a notice for the person when it was an approval, or could not be stored. */
  prompt(session: string, text: string, cwd = "", transcript?: Transcript): Promise<string | undefined> {
    return this.hear(session, [{ type: "prompt", text }], cwd, transcript);
  }

  /** Takes in any part of the dialogue: the agent's message, an approved plan, an answer or an invoked command. */
  async hear(
    session: string,
    events: readonly DialogueEvent[],
    cwd = "",
    transcript?: Transcript,
  ): Promise<string | undefined> {
    const { hear } = await import("./prompt.ts");
    const { policy } = await this.#policy();
    return hear(sessionPlace(this.#options.home, policy, session), policy, { events, cwd, transcript });
  }

  /** Takes in how a call ended. */
  async settle(session: string, callId: string, outcome: Outcome): Promise<void> {
    const { policy } = await this.#policy();
    const ledger = new StoredLedger(sessionPlace(this.#options.home, policy, session));
    await ledger.settle([callId], outcome).finally(() => ledger.close());
  }

  async #policy() {
    const { home, policyFile, adjust } = this.#options;
    const live = await livePolicy(home, policyFile);
    return adjust ? { ...live, policy: adjust(live.policy) } : live;
  }
}
