import { BUILD, type Build } from "../../core/build.ts";
import type { Call } from "../../core/call.ts";
import type { Decision } from "../../core/decide.ts";
import { MAX_PATH_CHARS, MAX_TOOL_CHARS } from "../../core/limits.ts";
import type { Policy } from "../../core/policy.ts";
import type { Facts, Reading } from "../../core/reading.ts";
import { redactInput, redactorOf, redactTask, redactText, summaryOf } from "../../core/redact.ts";
import type { Task } from "../../core/task.ts";
import type { FileChange } from "../../effects/history.ts";
import type { Judgement } from "../../engine/engine.ts";
import { effectLines, reasonOf } from "../../engine/explain.ts";
import { type RestsOn, restsOn } from "../../engine/rests-on.ts";
import { AUDIT_FORMAT, AUDIT_VERSION } from "./format.ts";

/** What the host knows of a call that the engine does not. */
export interface CallOrigin {
  /** `claude-code`, `mod`, `mcp`, `codex` and so on. */
  readonly host: string;
  readonly session?: string;
  /** The subagent's type, when one made the call. */
  readonly agent?: string;
  readonly transcript?: string;
  readonly projectDir?: string;
  readonly policyId: string;
  /** ISO time of the call. */
  readonly at: string;
  readonly latencyMs: number;
  /** Defaults to the policy's. In shadow mode the host was told nothing. */
  readonly mode?: Policy["mode"];
  /** Set when `--auto-allow` covers the call. */
  readonly autoAllowed?: boolean;
}

/** One line of the audit log. `verdict` is the one with a person at hand; `enforced` is the one for the host. */
export interface AuditRow extends CallOrigin, Decision {
  readonly format: typeof AUDIT_FORMAT;
  readonly version: typeof AUDIT_VERSION;
  /** Names the decision, for `wicket audit ID`. */
  readonly id: string;
  /** The host's id for the call. */
  readonly callId?: string;
  readonly tool: string;
  readonly mode: Policy["mode"];
  readonly build: Build;
  readonly reading: Reading;
  readonly facts: Facts;

  // The rest is redacted text, absent under `audit.log_input: false`.
  readonly reason?: string;
  readonly restsOn?: RestsOn;
  readonly summary?: string;
  /** Still parseable, and without any file's contents. */
  readonly input?: Call["input"];
  readonly cwd?: string;
  readonly task?: Task;
  readonly effects?: readonly string[];
  /** What the call would write, as the ledger keeps it. It stands in for the contents when the log is asked again. */
  readonly changes?: readonly FileChange[];
}

const MAX_LOGGED_CHARS = 400_000;
export const TOO_LARGE = "[too large to log]";

/** Redacting megabytes would take seconds, and a part cut out of them could not be redacted safely. */
export function isTooLargeToLog({ call, use }: Pick<Judgement, "call" | "use">): boolean {
  const holdsFile = use.kind === "write" || use.kind === "edit" || use.kind === "patch";
  const size = (value: unknown) => (typeof value === "string" ? value : (JSON.stringify(value) ?? "")).length;
  return (
    !holdsFile &&
    Object.entries(call.input).reduce((all, [key, value]) => all + key.length + size(value), 0) > MAX_LOGGED_CHARS
  );
}

/** A tool that the policy leaves alone leaves no row, unless a rule spoke. */
export const isLogged = ({ decision }: Pick<Judgement, "decision">, policy: Policy): boolean =>
  policy.audit.enabled && decision.source !== "ungated";

export function auditRowOf(judgement: Judgement, policy: Policy, origin: CallOrigin): AuditRow {
  const { call, analysis } = judgement;
  const row = bareRowOf(judgement, policy, origin);
  if (!policy.audit.log_input) return row;
  const input = isTooLargeToLog(judgement) ? undefined : redactInput(call);
  const redact = judgement.use.kind === "shell" && input ? redactorOf(call) : redactText;
  return {
    ...row,
    reason: reasonOf(judgement, policy),
    restsOn: restsOn(judgement),
    summary: input ? summaryOf(call, input) : TOO_LARGE,
    input,
    cwd: call.cwd.slice(0, MAX_PATH_CHARS),
    task: redactTask(judgement.task),
    effects: effectLines(judgement),
    changes:
      analysis.changes.length > 0 ? analysis.changes.map((one) => ({ ...one, path: redact(one.path) })) : undefined,
  };
}

/** A row without the call's text. */
export function bareRowOf(
  { call, decision, reading, facts }: Pick<Judgement, "call" | "decision" | "reading" | "facts">,
  policy: Policy,
  origin: CallOrigin,
): AuditRow {
  return {
    format: AUDIT_FORMAT,
    version: AUDIT_VERSION,
    id: Math.floor(Math.random() * 2 ** 48)
      .toString(16)
      .padStart(12, "0"),
    ...origin,
    latencyMs: Math.round(origin.latencyMs * 100) / 100,
    mode: origin.mode ?? policy.mode,
    build: BUILD,
    callId: call.id,
    tool: call.tool.slice(0, MAX_TOOL_CHARS),
    ...decision,
    reading: reading.kind === "failed" ? { ...reading, detail: redactText(reading.detail) } : reading,
    facts,
  };
}
