import type { Call } from "../../core/call.ts";
import { messageOf } from "../../core/input-error.ts";
import type { Policy } from "../../core/policy.ts";
import type { Dialogue } from "../../session/dialogue.ts";
import type { Ledger, Outcome } from "../../session/ledger.ts";
import { ledgerDir } from "../../state/home.ts";
import { livePolicy } from "../../state/live-policy.ts";
import { recordOutcome, recordPrompt, sessionIn } from "../../state/session.ts";
import type { Transcript } from "../../state/session-task.ts";
import type { Answer } from "./answer.ts";

export interface GateOptions {
  /** The gate's folder, absolute. */
  readonly home: string;
  /** The name that audit rows carry. */
  readonly host: string;
  /** In place of the home's policy.yaml. */
  readonly policyFile?: string;
  readonly shadow?: boolean;
  readonly autoAllow?: boolean;
  /** A host's own flags, laid over the policy. */
  readonly adjust?: (policy: Policy) => Policy;
}

/** Where a call comes from. */
export interface Situation {
  /** Whether an ask reaches a person. If not, it becomes a refusal with a code for `wicket approve`. */
  readonly canAsk: boolean;
  /** The person has chosen to let asks through. Those that mean "could not be checked" still stand. */
  readonly waivesAsks?: boolean;
  /** Without one there is no ledger. */
  readonly session?: string;
  /** In place of the session's files, for a host that outlives its calls. The host settles it. */
  readonly ledger?: Ledger;
  readonly agent?: string;
  /** The call is short and runs nothing, so only a rule could make it slow. */
  readonly brief?: boolean;
  readonly transcript?: Transcript;
  /** In place of the session's prompts. */
  readonly task?: Dialogue;
  /** The host may never say how the call ended, so its writes are recorded at once as possible. */
  readonly unreported?: boolean;
  /** The agent can type into a running program unseen, so opening a bare shell is an ask. */
  readonly typesUnseen?: boolean;
}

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
      return (await import("./check.ts")).failCall(request, error);
    } catch {
      // The engine's own part is missing or damaged.
      const { canAsk, shadow, policy } = request;
      const isAttended = canAsk && !policy.unattended.modes.includes(call.permissionMode ?? "");
      const verdict = shadow || policy.mode === "shadow" ? "allow" : isAttended ? "ask" : "deny";
      return { verdict, reason: `Wicket could not start (${messageOf(error).split("\n")[0]}). Run wicket doctor.` };
    }
  }

  /** Takes in a user turn. Returns a notice for the person when it was an approval. */
  async prompt(session: string, turn: string, cwd = ""): Promise<string | undefined> {
    const { keptWords, approveByPrompt } = await import("./prompt.ts");
    const words = keptWords(turn);
    if (words === undefined) return undefined;
    const { home } = this.#options;
    const { policy } = await this.#policy();
    if (policy.include_task_context) recordPrompt(sessionIn(ledgerDir(home, policy), session), words, cwd);
    return approveByPrompt(home, words);
  }

  /** Takes in how a call ended. */
  async settle(session: string, callId: string, outcome: Outcome): Promise<void> {
    const { policy } = await this.#policy();
    recordOutcome(sessionIn(ledgerDir(this.#options.home, policy), session), callId, outcome);
  }

  async #policy() {
    const { home, policyFile, adjust } = this.#options;
    const live = await livePolicy(home, policyFile);
    return adjust ? { ...live, policy: adjust(live.policy) } : live;
  }
}
