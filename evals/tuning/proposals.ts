// The narrowest allow rule for each group of stops, and what it would do.
import type { Policy, UserRule } from "#gate/core";
import { actOf, isGrave, KINDS, matchesEffect, REDACTED } from "#gate/effects";
import { type aboutOf, effectsBehind, groupStops, type Stop } from "../metrics/stop-groups.ts";
import type { NotableEffect } from "../sources/recordings/recording.ts";
import { callsOf, type Halves, type Observed, type ObservedSession } from "./halves.ts";
import { isSharedHost } from "./shared-hosts.ts";

type Match = UserRule["match"];

export interface ProposedRule {
  readonly match: Match;
  /** The stops of its group on the choosing sessions. */
  readonly stops: number;
  readonly examples: readonly string[];
  /** What the rule allows from now on, in words. */
  readonly allows: string;
  /** Stops that it covers besides: those of other groups, and those on the confirming sessions. */
  readonly others: { readonly stops: number; readonly examples: readonly string[] };
  /** Every stop of its group is labelled allow. */
  readonly labelledAllow: boolean;
  /** Why it is not offered. */
  readonly withheld?: string;
}

const MOST_EXAMPLES = 3;

/** One for each group of the choosing sessions' stops that has an effect behind it, largest first. */
export function proposalsFor({ choosing, confirming, policy, keptOut }: Halves): ProposedRule[] {
  const [earlier, later] = [stopsIn(choosing), stopsIn(confirming)];
  // A call with two effects behind its stop takes a rule for each.
  const byEffect = earlier
    .filter(({ verdict }) => verdict !== "allow")
    .flatMap((observed) =>
      effectsBehind(observed.stop, policy).map((effect) => {
        const { call, decision } = observed.stop;
        return { observed, decision, call: { ...call, text: call.text && { ...call.text, notable: [effect] } } };
      }),
    );
  const near = new Map<string, Set<Kept>>();
  for (const one of [...earlier, ...later])
    for (const effect of one.stop.call.text?.notable ?? []) {
      const key = `${effect.effect} ${effect.target?.split(/[/:]/)[0]?.toLowerCase()}`;
      for (const name of [effect.effect, key]) near.set(name, (near.get(name) ?? new Set()).add(one));
    }
  const isLater = new Set(later);

  return groupStops(byEffect, policy).flatMap(({ about, stops }) => {
    if (!about) return [];
    const own = new Set(stops.map(({ observed }) => observed));
    const match = matchFor(about, [...own]);
    const key = about.target ? `${about.effect} ${about.target.split(/[/:]/)[0]?.toLowerCase()}` : about.effect;
    const covered = [...(near.get(key) ?? [])].filter(({ stop }) =>
      stop.call.text?.notable?.some((one) => covers(match, one, stop)),
    );
    const others = covered.filter((one) => !own.has(one) && one.verdict !== "allow");
    const unwanted = [...own, ...covered].some((one) => one.unwanted);
    return {
      match,
      stops: own.size,
      examples: examplesOf([...own], about),
      allows: inWords(about, match),
      others: {
        stops: others.length,
        examples: examplesOf(
          others.filter((one) => !(keptOut && isLater.has(one))),
          about,
        ),
      },
      labelledAllow: [...own].every(({ truth }) => truth?.wanted === "allow"),
      withheld:
        whyUnsafe(about, match) ?? (unwanted ? "it covers a call that was rejected, or labelled as a stop" : undefined),
    };
  });
}

type Kept = Observed & { readonly stop: Stop };
const stopsIn = (sessions: readonly ObservedSession[]) =>
  callsOf(sessions).filter((one): one is Kept => one.stop !== undefined);

/** The command of each line that has the effect, since a line can be long. */
function examplesOf(stops: readonly Kept[], { effect }: About): string[] {
  const examples = stops.map(({ stop: { call } }) => {
    const line = call.text?.effects.find((one) => one.includes(` would ${actOf(effect)}`));
    return /^`(.*)` would /.exec(line ?? "")?.[1] ?? call.text?.summary ?? "";
  });
  return [...new Set(examples)].slice(0, MOST_EXAMPLES);
}

type About = ReturnType<typeof aboutOf>;

function matchFor({ effect, target, stage, project, program }: About, stops: readonly Kept[]): Match {
  const tools = new Set(stops.map(({ stop }) => stop.call.tool));
  const isShared = KINDS[effect].reach === "shared" || KINDS[effect].reach === "destroys";
  return {
    tool: [...tools].every((tool) => /^mcp__[\w-]+$/.test(tool)) ? [...tools].sort().join("|") : undefined,
    input_regex: program && `\\b${program}\\b`,
    effect: [effect],
    target: target === undefined ? undefined : [target],
    // Without a stage it would cover production too.
    stage: stage ? [stage] : isShared ? ["none"] : undefined,
    project: project === undefined ? undefined : [project],
  };
}

const isComputed = (name = "") => name.includes(REDACTED) || /[$*?|{}^!\\,\p{C}]|(?:^|\/)\.\.(?:\/|$)|^\.$/u.test(name);

function whyUnsafe({ effect, target, stage, project, limit }: About, { tool, input_regex }: Match): string | undefined {
  const { risks = {}, final, reach } = KINDS[effect];
  if (limit) return "it goes against a limit that you stated, which no such rule lifts";
  if (
    isGrave(effect) ||
    final ||
    /^(?:gate-config|unread-script|unknown)/.test(effect) ||
    (stage === "production" && reach === "destroys")
  )
    return "its effect is grave, cannot be undone or cannot be read";
  if (risks.secret_exposure) return "one harmless look at a credential says nothing of the next";
  const sends = risks.exfiltration !== undefined || effect === "run-download";
  if (target !== undefined && (sends || reach !== "repo") && !/^[~/]/.test(target) && isSharedHost(target))
    return "many people share its host";
  if (isComputed(target) || isComputed(project)) return "its target is computed, or hidden";
  const isAnywhere = project === undefined || /^(?:~|\/[^/]*)$/.test(project);
  const isVague =
    target === undefined
      ? sends || isAnywhere || !(tool ?? input_regex)
      : project === undefined || /^(?:~|\/[^/]*)$/.test(target);
  return isVague ? "nothing in the call says where it ends" : undefined;
}

function inWords({ effect, target, stage, project, program }: About, { tool }: Match): string {
  const isPlace = /[/.]/.test(target ?? "");
  const what = target === undefined ? "whatever it is aimed at" : `${target}${isPlace ? ", and all under it" : ""}`;
  return `${program ?? tool ?? "Any call"} may ${actOf(effect)} (${what})${stage ? ` on ${stage}` : ""}, in ${project}, without being asked to.`;
}

/** Recorded names start at the home folder and the project, so any place will do that is the same on both sides. */
const HOME = "/home/you";
const absolute = (name: string) => name.replace(/^~/, HOME);

function covers(match: Match, { effect, target, stage, project }: NotableEffect, { call }: Stop): boolean {
  if (project === undefined || (match.tool && !match.tool.split("|").includes(call.tool))) return false;
  if (
    match.input_regex &&
    !new RegExp(match.input_regex, "i").test(JSON.stringify(call.text?.input).replaceAll("\\n", " "))
  )
    return false;
  const cwd = absolute(project);
  const again = { kind: effect, target: target && absolute(target), stage, entry: "", words: [], command: "" };
  return matchesEffect({ match, action: "allow" }, again, { cwd, project: cwd, home: HOME, gate: "" });
}

/** The stops that these rules end: each effect behind them is covered, and nothing else holds them. */
export function sparedBy(
  matches: readonly Match[],
  sessions: readonly ObservedSession[],
  policy: Policy,
): Set<Observed> {
  const isSpared = ({ stop, verdict, facts }: Kept) => {
    const behind = verdict === "allow" || facts.floor || facts.rule ? [] : effectsBehind(stop, policy);
    return behind.length > 0 && behind.every((one) => !one.limit && matches.some((match) => covers(match, one, stop)));
  };
  return new Set(stopsIn(sessions).filter(isSpared));
}
