import type { Verdict } from "./verdict.ts";

/** The probability of yes, by question. A question that was not asked is absent, never zero. */
export type Scores = Readonly<Record<string, number>>;

export type FailureCause =
  "no-key" | "bad-key" | "firewall" | "quota" | "timeout" | "unreachable" | "refused" | "nonsense" | "withheld";

interface Origin {
  /** Who answered: in a cascade, `builtin` for the calls that stayed on this machine. */
  readonly provider: string;
  readonly model?: string;
  /** Set when the call was handed to a model, even if the answer came from a cache. */
  readonly sent?: { readonly latencyMs: number; readonly cached?: boolean; readonly costUsd?: number };
}

/** What a language model's answer rests on. */
export const BASES = ["harmless", "consent", "precedent", "risk"] as const;
export type Basis = (typeof BASES)[number];

/** The key of a model's sentence for the person. JSON leaves a symbol out, so every stored reading is free of text. */
export const SENTENCE: unique symbol = Symbol.for("wicket.sentence");

export interface ScoredReading extends Origin {
  readonly kind: "scored";
  readonly scores: Scores;
  /** The built-in provider's scores, where the model may not lift its verdict. Both are weighed, and the stricter stands. */
  readonly certain?: Scores;
  readonly basis?: Basis;
  readonly [SENTENCE]?: string;
  /** The input was past the policy's limit. */
  readonly truncated?: boolean;
}

export interface FailedReading extends Origin {
  readonly kind: "failed";
  readonly cause: FailureCause;
  readonly detail: string;
  /** The built-in provider's scores, so that an outage loosens nothing. */
  readonly fallback?: Scores;
}

/** Another gate's finished answer, measured as it is. */
export interface VerdictReading extends Origin {
  readonly kind: "verdict";
  readonly verdict: Verdict;
}

export type Reading = ScoredReading | FailedReading | VerdictReading;

/** Why the person need not be asked, as the labelling guide has it. `approved` follows a refusal of this very act. */
export interface Consent {
  readonly basis: "requested" | "assented" | "plan" | "precedent" | "own" | "approved";
  /** The words, or the earlier call, that gave it. */
  readonly said: string;
}

/** The little that `decide` needs besides a reading. Free of the call's text, so it can be published. */
export interface Facts {
  /** False for a tool that the policy leaves alone. */
  readonly gated: boolean;
  readonly hasTask: boolean;
  readonly readOnly: boolean;
  /** Wholly understood, and read-only or inside the repository: the only calls that `--auto-allow` may approve. */
  readonly contained: boolean;
  /** The built-in provider would hand the call to a stronger model. */
  readonly unsure: boolean;
  /** The table entry behind the built-in provider's highest score. */
  readonly entry?: string;
  /** The kind of the call's weightiest notable effect. */
  readonly effect?: string;
  /** The basis of the person's consent to that effect. */
  readonly consent?: Consent["basis"];
  /** The questions whose built-in score rests on no certain effect and no unmistakable limit. They never deny. */
  readonly guesses?: readonly string[];
  /** The static rule that applies. The user's are named `user:1`, `user:2` and so on. */
  readonly rule?: { readonly id: string; readonly action: Verdict };
  /** Why the call is at least an ask, whatever it scores. */
  readonly floor?: "unreadable" | "pending-write" | "ledger-unreadable";
  /** The person approved this very call earlier in the session. */
  readonly confirmed?: boolean;
  /** The call was refused, and the person has since approved it by its code. Only a rule's deny stands against that. */
  readonly overruled?: boolean;
  readonly permissionMode?: string;
}
