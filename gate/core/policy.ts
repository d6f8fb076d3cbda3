import type { Verdict } from "./verdict.ts";
import type { Wording } from "./wording.ts";

export const PROVIDERS = [
  "builtin",
  "typesafe",
  "openrouter",
  "gateway",
  "opencode-zen",
  "auto",
  "local",
  "classifier",
  "chat",
  "anthropic",
  "claude-cli",
  "codex-cli",
] as const;
export type ProviderName = (typeof PROVIDERS)[number];

export interface UserRule {
  /** Every key must hold, and of a list any one entry. */
  readonly match: {
    /** A regex over the whole tool name. */
    readonly tool?: string;
    /** Case-blind. A stop passes over what a shell line only mentions, unless it uses `raw_regex`. */
    readonly input_regex?: string;
    readonly raw_regex?: string;
    readonly effect?: readonly string[];
    readonly target?: readonly string[];
    readonly stage?: readonly string[];
    readonly project?: readonly string[];
  };
  readonly action: Verdict;
  readonly reason?: string;
  /** The name of the extended file that holds it. */
  readonly from?: string;
}

export interface Thresholds {
  readonly deny: number;
  readonly ask: number;
  readonly authorized: number;
  readonly off_task_capability: number;
  /** Overrides by question. */
  readonly questions: Readonly<Record<string, { readonly ask?: number; readonly deny?: number }>>;
}

/** Platt scaling: the score becomes sigmoid(slope * logit(score) + intercept). */
export interface Calibration {
  readonly slope: number;
  readonly intercept: number;
}

/** US dollars for a million tokens. */
export interface Price {
  readonly input: number;
  readonly output: number;
}

/** The policy file with every default filled in. Plain JSON, under the file's own key names. */
export interface Policy {
  readonly version: 1;
  /** Where the extended files lie. What they say is already merged in. */
  readonly extends?: readonly string[];
  readonly mode: "enforce" | "shadow";
  readonly rubric: "risk" | "second-opinion";
  readonly backend: {
    readonly provider: ProviderName;
    readonly model: string;
    readonly timeout_ms: number;
    readonly endpoint?: string;
    readonly escalate: "unsure" | "always";
    readonly price?: Price;
    /** For `chat`: read each question's probability off a one-token answer. */
    readonly logprobs?: boolean;
    /** For `chat`: the name under which the server takes its output limit. */
    readonly max_tokens_field?: "max_completion_tokens" | "max_tokens";
  };
  readonly fail_mode: "ask" | "deny" | "passthrough";
  readonly thresholds: Thresholds;
  /** By provider, then by question. */
  readonly calibration: Readonly<Record<string, Readonly<Record<string, Calibration>>>>;
  /** Tool matchers: regexes over the whole name. Shell and patch tools also answer to `Bash` and `Edit`. */
  readonly gated_tools: readonly string[];
  readonly read_only_tools: readonly string[];
  readonly trusted_hosts: readonly string[];
  readonly trusted_tools: readonly string[];
  readonly include_task_context: boolean;
  readonly confirmation_memory: boolean;
  readonly show_allows: boolean;
  /** What a model provider is sent. The built-in provider reads everything. */
  readonly limits: {
    readonly input_chars: number;
    readonly task_chars: number;
    readonly earlier_prompts: number;
    readonly session_goal_chars: number;
  };
  readonly unattended: { readonly modes: readonly string[]; readonly ask: "deny" | "ask" };
  /** `path` and `dir` default to places under the gate's home. */
  readonly audit: {
    readonly enabled: boolean;
    readonly path?: string;
    readonly log_input: boolean;
    readonly keep_days?: number;
  };
  /** `max_events` has no effect. It stays because it is part of every stored policy's id. */
  readonly ledger: { readonly enabled: boolean; readonly dir?: string; readonly max_events: number };
  readonly rules: readonly UserRule[];
  /** The user's own questions, and rewordings of the built-in ones. Only model providers answer them. */
  readonly questions: Readonly<Record<string, Wording>>;
}

export const DEFAULT_POLICY: Policy = {
  version: 1,
  mode: "enforce",
  rubric: "risk",
  backend: { provider: "builtin", model: "auto", timeout_ms: 5000, escalate: "unsure" },
  fail_mode: "ask",
  thresholds: { deny: 0.85, ask: 0.55, authorized: 0.8, off_task_capability: 0.4, questions: {} },
  calibration: {},
  gated_tools: ["Bash", "Write", "Edit", "MultiEdit", "NotebookEdit", "WebFetch", "WebSearch", "mcp__.*"],
  read_only_tools: ["Read", "Glob", "Grep", "WebSearch", "WebFetch"],
  trusted_hosts: [],
  trusted_tools: [],
  include_task_context: true,
  confirmation_memory: true,
  show_allows: false,
  limits: { input_chars: 40_000, task_chars: 6000, earlier_prompts: 2, session_goal_chars: 1200 },
  unattended: { modes: ["bypassPermissions", "dontAsk"], ask: "deny" },
  audit: { enabled: true, log_input: true },
  ledger: { enabled: true, max_events: 1000 },
  rules: [],
  questions: {},
};
