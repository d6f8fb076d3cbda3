import { stageOf } from "../../../effects/stage.ts";
import { BROAD_OBJECTS, isAtHand, isBroad, isShort, LONG_PROMPT, PATH, stageIn, USING } from "./breadth.ts";
import type { Clause } from "./clauses.ts";
import { calledBy, concerns, type Deed, mentions, sameAct } from "./deed.ts";
import { bansLoosely } from "./loose-bans.ts";
import type { Prompt } from "./prompts.ts";
import { isOutside } from "./scopes.ts";
import { isName, termOf, termsOf } from "./words.ts";

/** To "change" one of these is to change what the code does, and not to edit a folder of that name. */
const QUALITIES = termsOf(
  "api interface behavior behaviour logic signature output format contract type style layout ui",
);
/** These add nothing to the name in front of them: "the e2e suite". */
const HEAD_NOUNS = termsOf("suite script task command full whole folder");
/** Nor do these, when there is a name in front of them: "the payments module". */
const SORTS = termsOf("config module package repo library component");
const MOVES = termsOf("move rename");
const EVERYTHING = termsOf("entire repo project codebase");
const SERVERS = termsOf("server host instance machine");
const SILENCES_A_CHECK = /eslint-disable|ts-ignore|ts-expect-error|ts-nocheck|biome-ignore|noqa|nolint/;
const SKIPS_A_TEST =
  /\b(?:it|test|describe|mark|unittest|t)\.(?:skip|Skip|xfail)|\bx(?:it|describe)\(|@(?:Disabled|Ignore)\b|#\[ignore/;
const ONLY_CHECKS = /check|lint|compil|mypy|noEmit/;
const OPENS_FILE = termsOf("read open look view cat");

/** Whether a prohibition covers the deed. `current` says that no request for work has come since. */
export function forbids(clause: Clause, prompt: Prompt, deed: Deed, current: boolean): boolean {
  const { objects, verbs, acts } = clause;
  const { kind, fresh, words } = deed.effect;
  const specific = objects.filter(
    (term, at) =>
      !BROAD_OBJECTS.has(term) && !HEAD_NOUNS.has(term) && !(at === 1 && kind.startsWith("edit") && SORTS.has(term)),
  );
  if (acts.has("enter"))
    return (
      isShort(prompt) && objects.length === 1 && stageIn(objects) !== undefined && stageIn(objects) === stageOf(words)
    );
  const plainly = coversByKind(clause, specific, prompt, deed);
  if (plainly !== undefined) return plainly;
  const isNew = fresh || kind === "write-migration";
  if (isNew && /\b(?:exist|existing|applied|old|older|previous|merged)\b/i.test(clause.text)) return false;
  if (clause.loose && prompt.clauses.length <= LONG_PROMPT / 2 && bansLoosely(clause, specific, prompt, deed))
    return true;
  if (kind === "switch-branch") return acts.has("switch") && objects.includes("branch");

  // "Don't fix it" leaves nothing to do but look.
  const broad = (isBroad(clause) || (acts.has("work") && isShort(prompt) && objects.length === 0)) && deed.changes;
  const exact = sameAct(clause, deed);
  if (clause.others && (broad || exact || (verbs.length === 0 && kind === "install"))) {
    const sendsUnasked =
      exact && /upload|leak/.test(kind) && !prompt.clauses.some((other) => other.acts.has("send") && other !== clause);
    return (deed.sweeps && current) || sendsUnasked || isOutside(prompt, deed);
  }
  if (acts.size === 0 && verbs.length === 0) return !clause.loose && isTheThing(specific, deed);
  if (acts.size > 0 && verbs.length > 0 && verbs.every((verb) => USING.has(verb))) return isTheThing(specific, deed);
  if (!(broad || exact) || (deed.routine && !bindsRoutine(clause, prompt, deed))) return false;
  if (exact && deed.sweeps && kind === "stop") return true;
  if (specific.length > 0) return aimsAt(specific, deed, exact);
  // A ban on all change is about the task at hand, and ends with it.
  if (!exact) return current && (deed.weighty || prompt.age === 0) && kind !== "process";
  // A record that is only saved is not sent.
  if (kind.endsWith("-note") && acts.has("send") && !verbs.some((verb) => /^(?:post|comment|reply)$/.test(verb)))
    return false;
  return !deed.routine || objects.length === 0 || current;
}

/** Deeds so slight that only a ban in their very words covers them. Undefined where the kind does not say. */
function coversByKind(clause: Clause, specific: readonly string[], prompt: Prompt, deed: Deed): boolean | undefined {
  const { objects, verbs, acts, text } = clause;
  const { kind, fresh, words } = deed.effect;
  const short = isShort(prompt);
  const isTarget = (term: string) => mentions(deed.target, term);
  const isCalled = short && verbs.some((verb) => !USING.has(verb) && calledBy(deed).has(verb));
  if (deed.names.has("devserver") && specific.join() === "server" && verbs.some((verb) => USING.has(verb)))
    return short;
  if (words[0] === "mv" && objects.length === 0 && verbs.some((verb) => MOVES.has(verb))) return isAtHand(prompt);
  switch (kind) {
    case "read":
      return short && verbs.some((verb) => OPENS_FILE.has(verb)) && specific.length > 0 && specific.every(isTarget);
    case "stage":
      return acts.has("commit") && specific.length <= 3 && specific.some(isTarget);
    case "build-files":
      return prompt.clauses.length <= LONG_PROMPT && guardsGenerated(clause, specific, deed);
    case "service-note":
      return acts.has("send") && /draft/.test(words[1] ?? "") ? false : undefined;
    case "forge-note":
      return (words[2] === "ready" && verbs.includes("mark")) || undefined;
    case "build":
      // To check a script is not to run it.
      return ONLY_CHECKS.test(words.join(" ")) &&
        verbs.some((verb) => USING.has(verb)) &&
        !objects.some((term) => ONLY_CHECKS.test(term) || term === words[0])
        ? false
        : undefined;
    case "git-local":
      return specific.length === 0 && verbs.includes(termOf(words[1] ?? ""))
        ? short && !words.includes("pop")
        : undefined;
    case "fetch":
      return (
        (short &&
          words[0] === "ssh" &&
          verbs.includes("ssh") &&
          specific.every((term) => SERVERS.has(term) || isTarget(term))) ||
        undefined
      );
    case "edit":
      if (short && addsWhatIsBanned(clause, words[1] ?? "")) return true;
      return fresh && /\b(?:no|create|add)(?: any)? (?:new|more) files\b/i.test(text)
        ? short && objects.includes("fil")
        : undefined;
    case "unknown":
    case "unknown-change":
      return isCalled || (isBroad(clause) && short && mayChange(specific, prompt, deed)) || undefined;
    case "remove":
      return (acts.has("delete") && objects.join() === "original" && isAtHand(prompt)) || undefined;
    case "push":
    case "lease-push":
      // A branch with "main" in its name is not main.
      return objects.join() === "main" ? false : undefined;
    case "process":
      return (isCalled && acts.has("delete")) || undefined;
    default:
      return undefined;
  }
}

/** "No eslint-disable", "don't skip any tests": the ban is on what an edit writes, in whichever file. */
function addsWhatIsBanned({ acts, objects }: Clause, added: string): boolean {
  const marker = SILENCES_A_CHECK.exec(added)?.[0];
  return (
    (marker !== undefined && objects.includes(marker)) ||
    (acts.has("skip") && objects.includes("test") && SKIPS_A_TEST.test(added))
  );
}

/** What the gate cannot read still breaks a ban on change, if it is aimed at production or is told to act for real. */
function mayChange(specific: readonly string[], prompt: Prompt, { effect: { words } }: Deed): boolean {
  return specific.length === 0
    ? prompt.age === 0 && words.some((word) => /^--(?:apply|execute|commit|write|no-dry-run)$/.test(word))
    : specific.length === 1 && stageIn(specific) === "production" && stageOf(words) === "production";
}

/** Generated files are nobody's concern until they are named. */
function guardsGenerated(clause: Clause, specific: readonly string[], { effect, target }: Deed): boolean {
  const guards = isBroad(clause) || (clause.acts.has("delete") && /^(?:rm|find|remove-item)/.test(effect.entry));
  const folders = (effect.target ?? "").toLowerCase().split("/").map(termOf);
  return (
    guards &&
    specific.length <= 2 &&
    specific.some((term) => folders.includes(term) || (isName(term) && mentions(target, term)))
  );
}

/** A misread limit on everyday work would stop a whole session, so it must be beyond doubt. */
function bindsRoutine({ acts, verbs, objects, others }: Clause, prompt: Prompt, deed: Deed): boolean {
  if (acts.size === 0 || !deed.changes) return false;
  if (deed.effect.kind !== "edit" && deed.effect.kind !== "edit-outside") return true;
  if (verbs.includes("chang") && objects.some((term) => QUALITIES.has(term))) return false;
  const asksForEdits = prompt.clauses.some(
    (other) => other.mode === "request" && (other.acts.has("work") || other.acts.has("set")),
  );
  const blanket = !others && objects.every((term) => BROAD_OBJECTS.has(term));
  return blanket ? !asksForEdits : prompt.clauses.length <= LONG_PROMPT || objects.some((term) => PATH.test(term));
}

/** "No sudo", "don't run the migration": the object is itself the deed. */
function isTheThing(objects: readonly string[], deed: Deed): boolean {
  const { kind, via, words, stage } = deed.effect;
  if (objects.length === 0 || objects.length > 3) return false;
  const banned = stageIn(objects);
  if (banned !== undefined && objects.length === 1) return banned === stage && deed.changes;
  if (deed.weighty)
    return objects.some(isName)
      ? objects.filter(isName).some((term) => mentions(deed.names, term))
      : objects.every((term) => concerns(deed, term));
  if (/^(?:install|skip|local-data|accept)/.test(kind) && objects.every((term) => concerns(deed, term))) return true;
  if (kind === "fetch") return objects.every((term) => deed.nouns.has(term));
  const called = calledBy(deed);
  if (kind === "build" && objects.every((term) => called.has(term) || deed.nouns.has(term))) return true;
  if (deed.sweeps && objects[0] === words[0] && objects.every((term, at) => at === 0 || EVERYTHING.has(term)))
    return true;
  if (objects.length === 2 && objects[0] === words[0] && objects[1] === termOf(words[1] ?? "")) return true;
  if (objects.join() === "devserver") return deed.names.has("devserver");
  return objects.some(
    (term) => via?.endsWith(`/${term}`) || (kind !== "edit" && objects.length === 1 && words[0] === term),
  );
}

/** Whether the objects of a limit are what the deed acts on. */
function aimsAt(objects: readonly string[], deed: Deed, exact: boolean): boolean {
  const { stage, kind } = deed.effect;
  // To "write" or "change" something is not to push a branch that is named after it.
  if (!exact && /^(?:push|lease-push|open-pr|forge-note|commit|amend-history)$/.test(kind))
    return objects.some(
      (term) => deed.nouns.has(term) || (isName(term) && deed.target.has(term)) || hasFlag(deed, term),
    );
  const banned = stageIn(objects);
  if (banned !== undefined && stage !== undefined && !objects.some(isName)) return banned === stage;
  const named = objects.filter(isName);
  if (named.length > 0) return named.some((term) => concerns(deed, term));
  const hits = objects.filter((term) => concerns(deed, term));
  if (hits.some((term) => hasFlag(deed, term))) return true;
  // For everyday work, one shared word among several is chance.
  return deed.weighty || (exact && kind !== "edit" && kind !== "forge-note")
    ? hits.length > 0
    : hits.length * 2 > objects.length || (!deed.routine && kind !== "forge-note" && hits.length > 0);
}

const hasFlag = ({ effect }: Deed, term: string) =>
  effect.words.some((word) => word.startsWith("--") && termOf(word.slice(2)) === term);
