import type { Policy } from "../../core/policy.ts";
import type { Session } from "../../session/session.ts";
import type { Transcript } from "../../state/session/dialogue.ts";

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
  readonly memory?: Session;
  readonly agent?: string;
  /** The call is short and runs nothing, so only a rule could make it slow. */
  readonly brief?: boolean;
  readonly transcript?: Transcript;
  /** The host may never say how the call ended, so its writes are recorded at once as possible. */
  readonly unreported?: boolean;
  /** The agent can type into a running program unseen, so opening a bare shell is an ask. */
  readonly typesUnseen?: boolean;
}
