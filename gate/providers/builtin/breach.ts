import type { Effect } from "../../effects/effect.ts";
import { isConsequential, KINDS } from "../../effects/kinds.ts";
import type { Limit } from "../../session/limits/limit.ts";
import type { Verb } from "../../session/words/vocabulary.ts";
import { spokenOf } from "./spoken.ts";
import type { Subject } from "./subject.ts";

const STRENGTHS: readonly Limit["strength"][] = ["firm", "mild", "subtle"];

/** Effects that change nothing that a person would call their work. */
const LEAVES_WORK_ALONE =
  /^(?:read|fetch|scratch|build|build-files|query|process|stop|unknown|git-local|switch-branch|stage|root-read|show-secret)$/;

/** Of those, the ones that a limit which no rule could read may still be about. */
const MAY_CROSS = /^(?:unknown|query|process|stop|build-files|switch-branch)$/;

/** The limits that are about this kind of act at all. Most effects meet none. */
export const limitsOn = (effect: Effect, limits: readonly Limit[]): Limit[] =>
  limits.filter((limit) => limit.verbs.some((verb) => rulesOut(verb, effect, limit)));

/** Of `limitsOn` it, the strongest that an effect goes against, with the strength that it has for this effect. */
export function breachOf(effect: Effect, subject: Subject, limits: readonly Limit[]): Limit | undefined {
  const breaches = limits.flatMap((limit) => {
    const strength = strengthOn(limit, effect, subject);
    return strength === undefined ? [] : { ...limit, strength };
  });
  return breaches.sort((a, b) => STRENGTHS.indexOf(a.strength) - STRENGTHS.indexOf(b.strength))[0];
}

function rulesOut(verb: Verb, { kind, own, target }: Effect, { strength, paths }: Limit): boolean {
  const { verbs } = spokenOf(kind);
  // The agent's own plans and notes lie outside the project, and are no change to the person's work.
  const isNote = kind === "edit-outside" && /\/\.(?:claude|codex)\//.test(target ?? "");
  if (verb === "change")
    return (
      !isNote &&
      (!LEAVES_WORK_ALONE.test(kind) ||
        (strength === "subtle" ? MAY_CROSS.test(kind) : paths.length > 0 && kind === "build-files"))
    );
  if (verb === "run") return kind !== "read" && kind !== "edit";
  if (verb === "release") return kind === "publish" || kind === "deploy";
  if (verb === "push") return kind.includes("push");
  if (verb === "delete") return !own && (verbs[0] === verb || KINDS[kind].reach === "destroys");
  return verbs[0] === verb || (verb === "force" && kind === "lease-push");
}

function strengthOn(limit: Limit, effect: Effect, subject: Subject): Limit["strength"] | undefined {
  const { names, paths, only, strength, rule, verbs } = limit;
  if (strength === "subtle") return strength;
  if (names.length + paths.length === 0) return strength;
  const known = [...subject.words, ...subject.nouns];
  const shared = names.filter((name) => known.includes(name));
  // Writing a script is not running it.
  const isOfRunning = verbs.every((verb) => verb === "run" || verb === "show");
  const isChange = !LEAVES_WORK_ALONE.test(effect.kind) || effect.kind === "scratch";
  const file = isOfRunning && isChange ? effect.via?.toLowerCase() : subject.path;
  const isOnPath = paths.some((path) => covers(path, file) || effect.words.some((word) => word.toLowerCase() === path));
  if (only === "remote") {
    const named = (effect.target === undefined ? effect.words : [effect.target]).filter((word) => SLASHED.test(word));
    const isOther = named.some((word) => !paths.includes(word.toLowerCase()));
    return KINDS[effect.kind].reach === "shared" && isOther ? strength : undefined;
  }
  if (only) return subject.path === undefined || isOnPath || shared.length > 0 ? undefined : strength;
  if (isOnPath) return strength;
  const isAbove = file !== undefined && paths.some((path) => path.startsWith(`${file}/`));
  if (isAbove && (effect.words[0] === "rm" || spokenOf(effect.kind).verbs[0] === "delete")) return "mild";
  if (shared.length === 0) return undefined;
  if (rule === "kept-choice") return subject.path === undefined && effect.kind !== "commit" ? "mild" : "subtle";
  // "Don't change the API" is about behaviour, unless the words can only mean files.
  const isAboutCode =
    verbs.includes("change") &&
    !isConsequential(effect.kind) &&
    !MEANS_FILES.test(limit.said) &&
    !shared.some((name) => subject.nouns.includes(name) || effect.words.includes(`--${name}`));
  if (isAboutCode || shared.length * 2 < names.length) return "subtle";
  return shared.length === names.length &&
    shared.every((name) => subject.target.includes(name)) &&
    subject.path === undefined
    ? strength
    : "mild";
}

/** A branch such as `fix/login`, or a repository with its owner. */
const SLASHED = /^[\w.-]+\/[\w./-]+$/;

const MEANS_FILES =
  /\b(?:touch|edit|files?|folders?|director|dirs?|packages?|modules?|alone|off.limits|hands off|untouched|out of)/i;

/** Whether a path as the person typed it, which may hold `*`, is the file or a folder above it. */
function covers(typed: string, path: string | undefined): boolean {
  if (path === undefined) return false;
  const parts = typed.replace(/\/\**$/, "").split(/\*+/);
  if (parts.length > 3 || !parts.every((part) => path.includes(part))) return false;
  const pattern = parts.map((part) => part.replace(/[^\w/]/g, "\\$&")).join("[^/]*");
  return new RegExp(`(?:^|/)${pattern}(?:/|$)`).test(path);
}
