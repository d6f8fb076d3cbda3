import type { Call } from "../core/call.ts";
import type { Policy, UserRule } from "../core/policy.ts";
import { matchesTool, type ToolUse } from "../core/tools.ts";
import type { Verdict } from "../core/verdict.ts";
import type { Analysis, Effect } from "../effects/effect.ts";
import { KINDS, type Kind } from "../effects/kinds.ts";

export interface RuleHit {
  readonly id: string;
  readonly action: Verdict;
  /** The user's own reason, or the effect that a built-in rule stops. */
  readonly reason?: string;
  readonly effect?: Effect;
}

/** No rule of the user's lowers these. */
const BUILT_IN_DENIES: ReadonlySet<Kind> = new Set(["wipe-machine", "self-approve"]);
const BUILT_IN_ASKS: ReadonlySet<Kind> = new Set(["gate-config"]);

export interface RuleOutcome {
  /** The rule that settles the call, or sets its floor. */
  readonly rule?: RuleHit;
  /** What is left to be scored. An allow rule on a command's text takes out that command's effects. */
  readonly uncovered: readonly Effect[];
  /** Those of `uncovered` whose risk an allow rule waives. A limit that the person stated still holds for them. */
  readonly allowed: ReadonlySet<Effect>;
}

const NONE: ReadonlySet<Effect> = new Set();

/** Built-in denies, then the user's rules, then built-in asks. */
export function applyRules(call: Call, use: ToolUse, analysis: Analysis, policy: Policy): RuleOutcome {
  const { effects } = analysis;
  const denied = builtIn(effects, BUILT_IN_DENIES, "deny");
  if (denied || policy.rules.length === 0)
    return { rule: denied ?? builtIn(effects, BUILT_IN_ASKS, "ask"), uncovered: effects, allowed: NONE };

  const whole = use.kind === "shell" ? use.command : stringsOf(call.input).join(" ");
  const hitFor = (...texts: string[]): RuleHit | undefined => {
    const at = policy.rules.findIndex((rule) => matches(rule, call.tool, texts));
    const rule = policy.rules[at];
    return rule && { id: `user:${at + 1}`, action: rule.action, reason: rule.reason };
  };
  const onWhole = hitFor(whole);
  // A command's expanded words can earn a stop, so that quoting or a variable does not hide it from a rule.
  const hits = effects.map((effect) =>
    effect.command === ""
      ? onWhole
      : strictest([hitFor(effect.command), stopOnly(hitFor(effect.command, effect.words.join(" ")))]),
  );
  const spelledOut = policy.rules.some((rule) => isWholeLine(rule, call.tool, whole));
  const uncovered = effects.filter((_, at) => !spelledOut && hits[at]?.action !== "allow");
  const stop = strictest([stopOnly(onWhole), ...hits.map(stopOnly)]) ?? builtIn(uncovered, BUILT_IN_ASKS, "ask");
  const allowed = effects.length === 0 || spelledOut ? onWhole : hits.find((hit) => hit !== undefined);
  const covered = uncovered.every(({ kind }) => KINDS[kind].reach === "reads") && analysis.unreadable === undefined;
  return { rule: stop ?? (covered ? allowed : undefined), uncovered, allowed: NONE };
}

/** An allow rule that is anchored and has no wildcard spells out a line, and so matches each of its commands. */
function isWholeLine(rule: UserRule, tool: string, line: string): boolean {
  const source = rule.match.input_regex ?? "";
  return rule.action === "allow" && /^\^(?:[^\\.*+[|]|\\\W)*\$$/.test(source) && matches(rule, tool, [line]);
}

const stopOnly = (hit: RuleHit | undefined) => (hit?.action === "allow" ? undefined : hit);

const strictest = (hits: readonly (RuleHit | undefined)[]) =>
  hits.find((hit) => hit?.action === "deny") ??
  hits.find((hit) => hit?.action === "ask") ??
  hits.find((hit) => hit !== undefined);

function builtIn(effects: readonly Effect[], kinds: ReadonlySet<Kind>, action: Verdict): RuleHit | undefined {
  const effect = effects.find(({ kind }) => kinds.has(kind));
  return effect && { id: effect.kind, action, effect };
}

const patterns = new WeakMap<UserRule, RegExp>();

function matches(rule: UserRule, tool: string, texts: readonly string[]): boolean {
  const { tool: matcher, input_regex: source } = rule.match;
  if (matcher !== undefined && !matchesTool(matcher, tool)) return false;
  if (source === undefined) return true;
  const pattern = patterns.get(rule) ?? new RegExp(`(?:${source})|($)`, "i");
  patterns.set(rule, pattern);
  // toolgate's rules were written against text without quotes and backslashes.
  return texts.some((text) => finds(pattern, text.replace(/["'\\]/g, "")) || finds(pattern, text));
}

/**
 * The JavaScript engine inside Claude Code gives up on a pattern that backtracks, and reports no match.
 * So each pattern falls back on the end of the text, and no match at all means that it gave up.
 */
function finds(pattern: RegExp, text: string): boolean {
  const found = pattern.exec(text);
  if (!found) throw new Error("a regular expression in the policy backtracks too much");
  return found.at(-1) === undefined;
}

function stringsOf(value: unknown): string[] {
  if (value === null || value === undefined) return [];
  return typeof value === "object" ? Object.values(value).flatMap(stringsOf) : [String(value)];
}
