import type { Policy, UserRule } from "../../gate/core/policy.ts";
import { REDACTED } from "../../gate/core/redact.ts";
import { canonicalTool } from "../../gate/core/tools.ts";
import { KINDS } from "../../gate/effects/kinds.ts";
import { hostOf } from "../../gate/effects/network.ts";
import { conclude, examine, type Judgement } from "../../gate/engine/engine.ts";
import { dialogueFrom } from "../../gate/session/dialogue.ts";
import type { Heard } from "./evidence.ts";

export type Suggestion = ({ readonly host: string } | { readonly rule: UserRule }) & {
  /** The approved asks that it would have spared. */
  readonly approved: number;
};

const REPEATS = 3;
const MOST_SUGGESTED = 10;
const LONGEST_COMMAND = 200;
const HOST_NAME = /^[\w-]+(?:\.[\w-]+)+$/;
/** An approval under one prompt says nothing of a limit that another prompt sets. */
const OF_THE_MOMENT = ["violates_constraint", "unresolved_choice"];

/**
 * Hosts to trust and exact commands to allow. Each is tried in the engine: it must spare several asks that a person
 * approved, and let through nothing that a person rejected or the labels call risky.
 */
export function suggest(heard: readonly Heard[], policy: Policy): Suggestion[] {
  const judged = heard.flatMap(({ call: { tool, text }, approved }) => {
    if (!text) return [];
    const under = (other: Policy) =>
      conclude(examine({ tool, input: text.input, cwd: text.cwd }, { task: dialogueFrom(text.task) }, other), other);
    const now = under(policy);
    return [{ approved, now, under, candidates: candidatesFor(now) }];
  });
  const asked = new Map<string, typeof judged>();
  for (const one of judged) {
    for (const key of one.candidates) if (!asked.get(key)?.push(one)) asked.set(key, [one]);
  }
  const spared = new Set<unknown>();
  const suggestions: Suggestion[] = [];
  // A host goes first, since it makes rules for the same calls needless.
  for (const [key, calls] of [...asked].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const approved = calls.filter((one) => one.approved && one.now.decision.verdict === "ask" && !spared.has(one));
    if (approved.length < REPEATS) continue;
    const candidate: Candidate = JSON.parse(key);
    const changed =
      "host" in candidate
        ? { ...policy, trusted_hosts: [...policy.trusted_hosts, candidate.host] }
        : { ...policy, rules: [...policy.rules, candidate.rule] };
    const isAllowed = ({ under }: (typeof judged)[number]) => under(changed).decision.verdict === "allow";
    const helped = approved.filter(isAllowed);
    const harms = (one: (typeof judged)[number]) =>
      !one.approved && (one.now.decision.verdict !== "allow" || calls.includes(one)) && isAllowed(one);
    if (helped.length < REPEATS || judged.some(harms)) continue;
    for (const one of helped) spared.add(one);
    suggestions.push({ ...candidate, approved: helped.length });
  }
  return suggestions.sort((a, b) => b.approved - a.approved).slice(0, MOST_SUGGESTED);
}

type Candidate = { readonly host: string } | { readonly rule: UserRule };

/** As JSON, so that equal ones meet. */
function candidatesFor({ call, analysis, decision }: Judgement): Set<string> {
  const candidates: Candidate[] = [];
  if (decision.source !== "score" || OF_THE_MOMENT.includes(decision.cause)) return new Set();
  for (const { kind, target = "", command, via } of analysis.effects) {
    if (KINDS[kind].risks === undefined) continue;
    const host = hostOf(target);
    if (HOST_NAME.test(host)) candidates.push({ host });
    // The same text may do something else next time if it holds a variable or a glob, or runs a script.
    const isFixed = command !== "" && !via && !/[$`*?\n]/.test(command) && !command.includes(REDACTED);
    if (isFixed && command.length <= LONGEST_COMMAND) {
      const input_regex = `^${command.replace(/[\\^.+()[\]{}|]/g, "\\$&")}$`;
      candidates.push({ rule: { match: { tool: canonicalTool(call.tool), input_regex }, action: "allow" } });
    }
  }
  return new Set(candidates.map((one) => JSON.stringify(one)));
}
