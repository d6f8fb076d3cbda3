import type { Call } from "../../core/call.ts";
import type { Policy, UserRule } from "../../core/policy.ts";
import { matchesTool, type ToolUse } from "../../core/tools.ts";
import type { Verdict } from "../../core/verdict.ts";
import type { Analysis, Effect } from "../../effects/effect.ts";
import { KINDS, type Kind } from "../../effects/kinds.ts";
import { isWithin, type Place, resolve } from "../../effects/paths/place.ts";
import { folderOf, isOnEffects, matchesEffect } from "./match-effect.ts";
import { TextMatcher } from "./match-text.ts";

export interface RuleHit {
  readonly id: string;
  readonly action: Verdict;
  /** The user's own reason, or the effect that a built-in rule stops. */
  readonly reason?: string;
  readonly effect?: Effect;
}

export interface RuleOutcome {
  /** The rule that settles the call, or sets its floor. */
  readonly rule?: RuleHit;
  /** What is left to be scored. An allow rule on a command's text takes out that command's effects. */
  readonly uncovered: readonly Effect[];
  /** Those of `uncovered` whose risk an allow rule waives. A limit that the person stated still holds for them. */
  readonly allowed: ReadonlySet<Effect>;
}

/** No rule of the user's lowers these. */
const BUILT_IN_DENIES: ReadonlySet<Kind> = new Set(["wipe-machine", "self-approve"]);

/** Built-in denies, then the user's rules, then the built-in ask. */
export function applyRules(call: Call, use: ToolUse, analysis: Analysis, policy: Policy): RuleOutcome {
  const { effects, place } = analysis;
  const allowed = new Set<Effect>();
  const denied = effects.find(({ kind }) => BUILT_IN_DENIES.has(kind));
  if (denied) return { rule: { id: denied.kind, action: "deny", effect: denied }, uncovered: effects, allowed };
  const rules = policy.rules.filter(({ match }) => match.tool === undefined || matchesTool(match.tool, call.tool));
  const guard = (open: readonly Effect[]) => ownFiles(open) ?? extendedFiles(effects, policy, place);
  if (rules.length === 0) return { rule: guard(effects), uncovered: effects, allowed };

  const text = new TextMatcher(call, use, analysis);
  const spelledOut = rules.some((rule) => isWholeLine(rule) && text.matches(rule));
  const hits = effects.map((effect) => {
    const isAbout = (rule: UserRule) => !isOnEffects(rule) || matchesEffect(rule, effect, place);
    const written = firstOfEachFile(rules, (rule) => isAbout(rule) && text.matches(rule, effect));
    // A command's expanded words can earn a stop, so that quoting or a variable does not hide it from a rule.
    const expanded = firstOfEachFile(
      rules,
      (rule) => isAbout(rule) && (text.matches(rule, effect) || text.matchesWords(rule, effect)),
    );
    const rule = strictest([written, stopOnly(expanded)]);
    if (rule?.action === "allow" && isOnEffects(rule)) allowed.add(effect);
    return { effect, rule: allowed.has(effect) ? undefined : rule };
  });
  const uncovered = hits.flatMap(({ effect, rule }) => (spelledOut || rule?.action === "allow" ? [] : effect));
  // A rule that matches a command has had its turn there, where an earlier rule on the effect may make an exception.
  const isTried = (rule: UserRule) => [...allowed].some((effect) => text.matches(rule, effect));
  const onLine = firstOfEachFile(rules, (rule) => !isOnEffects(rule) && text.matches(rule) && !isTried(rule));
  const stop = strictest([stopOnly(onLine), ...hits.map(({ rule }) => stopOnly(rule))]);
  const lets = effects.length === 0 || spelledOut ? onLine : hits.find(({ rule }) => rule)?.rule;
  const covered =
    uncovered.every((effect) => KINDS[effect.kind].reach === "reads") && analysis.unreadable === undefined;
  const hitOf = (rule?: UserRule) => rule && { id: idOf(rule, policy), action: rule.action, reason: rule.reason };
  const rule =
    hitOf(stop) ?? guard(uncovered.filter((effect) => !allowed.has(effect))) ?? hitOf(covered ? lets : undefined);
  return { rule, uncovered, allowed: spelledOut ? new Set() : allowed };
}

function ownFiles(effects: readonly Effect[]): RuleHit | undefined {
  const effect = effects.find(({ kind }) => kind === "gate-config");
  return effect && { id: effect.kind, action: "ask", effect };
}

const REWRITES_CHECKOUT = /^git (?:checkout|switch|pull|merge|rebase|cherry-pick|revert)/;

/** An extended file is one of the gate's own, wherever it lies. No rule lifts this ask. */
function extendedFiles(effects: readonly Effect[], { extends: files = [] }: Policy, place: Place): RuleHit | undefined {
  for (const target of files.map((file) => resolve(file, "/"))) {
    const effect = effects.find((one) => {
      const folder = REWRITES_CHECKOUT.test(one.entry) ? folderOf(one, place) : one.target;
      return KINDS[one.kind].reach !== "reads" && one.kind !== "stage" && folder && isWithin(target, folder);
    });
    if (effect) return { id: "gate-config", action: "ask", effect: { ...effect, kind: "gate-config", target } };
  }
  return undefined;
}

/** `user:2`, or `user:2 of team.yaml`. */
function idOf(rule: UserRule, { rules }: Policy): string {
  const at = rules.filter(({ from }) => from === rule.from).indexOf(rule);
  return `user:${at + 1}${rule.from === undefined ? "" : ` of ${rule.from}`}`;
}

/** Within a file the first match stands, and between files the strictest, so that none lowers another's stop. */
function firstOfEachFile(rules: readonly UserRule[], matches: (rule: UserRule) => boolean): UserRule | undefined {
  const firsts = new Map<string | undefined, UserRule>();
  for (const rule of rules) if (!firsts.has(rule.from) && matches(rule)) firsts.set(rule.from, rule);
  return strictest([...firsts.values()]);
}

/** An allow rule that is anchored and has no wildcard spells out a line, and so matches each of its commands. */
const isWholeLine = (rule: UserRule) =>
  rule.action === "allow" &&
  !isOnEffects(rule) &&
  /^\^(?:[^\\.*+[|]|\\\W)*\$$/.test(rule.match.input_regex ?? rule.match.raw_regex ?? "");

const stopOnly = (rule: UserRule | undefined) => (rule?.action === "allow" ? undefined : rule);

const strictest = (rules: readonly (UserRule | undefined)[]) =>
  rules.find((rule) => rule?.action === "deny") ??
  rules.find((rule) => rule?.action === "ask") ??
  rules.find((rule) => rule !== undefined);
