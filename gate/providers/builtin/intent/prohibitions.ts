import { stageOf } from "../../../effects/stage.ts";
import { wordsOf } from "../../../effects/verbs.ts";
import { BROAD_OBJECTS, isBroad, LONG_PROMPT, PATH, SHORT_PROMPT, stageIn } from "./breadth.ts";
import type { Clause } from "./clauses.ts";
import { concerns, type Deed, mentions, sameAct } from "./deed.ts";
import type { Prompt } from "./prompts.ts";
import { isOutside } from "./scopes.ts";
import { isName, termOf, termsOf } from "./words.ts";

/** To "change" one of these is to change what the code does, and not to edit a folder of that name. */
const QUALITIES = termsOf(
  "api interface behavior behaviour logic signature output format contract type style layout ui",
);
const USING = termsOf("use run execute call do start launch");
/** These add nothing to the name in front of them: "the e2e suite". */
const HEAD_NOUNS = termsOf("suite script task command full whole folder");
const OPENS_FILE = termsOf("read open look view cat");

/** Whether a prohibition covers the deed. `current` says that no request for work has come since. */
export function forbids(clause: Clause, prompt: Prompt, deed: Deed, current: boolean): boolean {
  const { objects, verbs, acts } = clause;
  const specific = objects.filter((term) => !BROAD_OBJECTS.has(term) && !HEAD_NOUNS.has(term));
  const short = prompt.clauses.length <= SHORT_PROMPT;
  if (acts.has("enter"))
    return (
      short && objects.length === 1 && stageIn(objects) !== undefined && stageIn(objects) === stageOf(deed.effect.words)
    );
  if (deed.effect.kind === "service-note" && acts.has("send") && /draft/.test(deed.effect.words[1] ?? "")) return false;
  if (deed.effect.kind === "stage")
    return acts.has("commit") && specific.length <= 3 && specific.some((term) => mentions(deed.target, term));
  if (deed.effect.kind === "read")
    return (
      short &&
      verbs.some((verb) => OPENS_FILE.has(verb)) &&
      specific.length > 0 &&
      specific.every((term) => mentions(deed.target, term))
    );
  if (
    deed.effect.words[0] === "git" &&
    specific.length === 0 &&
    verbs.includes(termOf(deed.effect.words[1] ?? "")) &&
    deed.effect.kind === "git-local"
  )
    return short && !deed.effect.words.includes("pop");
  if (
    deed.effect.fresh &&
    deed.effect.kind === "edit" &&
    /\b(?:no|create|add)(?: any)? (?:new|more) files\b/i.test(clause.text)
  )
    return short && objects.includes("fil");
  if (deed.effect.fresh && /\b(?:exist|existing|applied|old|older|previous|merged)\b/i.test(clause.text)) return false;
  if (clause.loose && prompt.clauses.length <= LONG_PROMPT / 2 && bansLoosely(clause, specific, prompt, deed))
    return true;
  if (
    deed.effect.kind.startsWith("unknown") &&
    short &&
    verbs.some((verb) => !USING.has(verb) && calledBy(deed).has(verb))
  )
    return true;
  if (deed.effect.kind === "switch-branch") return acts.has("switch") && objects.includes("branch");
  // Generated files are nobody's concern until they are named.
  if (deed.effect.kind === "build-files") {
    const guards = isBroad(clause) || (acts.has("delete") && /^(?:rm|find|remove-item)/.test(deed.effect.entry));
    return (
      guards &&
      specific.length <= 2 &&
      prompt.clauses.length <= LONG_PROMPT &&
      specific.some(
        (term) =>
          (deed.effect.target ?? "").toLowerCase().split("/").map(termOf).includes(term) ||
          (isName(term) && mentions(deed.target, term)),
      )
    );
  }
  // "Don't fix it" leaves nothing to do but look.
  const broad = (isBroad(clause) || (acts.has("work") && short && objects.length === 0)) && deed.changes;
  const exact = sameAct(clause, deed);
  if (clause.others && (broad || exact || (verbs.length === 0 && deed.effect.kind === "install")))
    return (
      (deed.sweeps && current) ||
      isOutside(prompt, deed) ||
      (exact &&
        /upload|leak/.test(deed.effect.kind) &&
        !prompt.clauses.some((other) => other.acts.has("send") && other !== clause))
    );
  if (clause.loose && verbs.length === 0 && acts.size === 0) return false;
  if (acts.size === 0 ? verbs.length === 0 : verbs.length > 0 && verbs.every((verb) => USING.has(verb)))
    return isTheThing(specific, deed);
  if (!broad && !exact) return false;
  if (deed.routine && !bindsRoutine(clause, prompt, deed)) return false;
  if (exact && deed.sweeps && deed.effect.kind === "stop") return true;
  // To "write" or "change" something is not to push a branch that is named after it.
  if (
    specific.length > 0 &&
    !exact &&
    /^(?:push|lease-push|open-pr|forge-note|commit|amend-history)$/.test(deed.effect.kind)
  )
    return specific.some(
      (term) => deed.nouns.has(term) || (isName(term) && deed.target.has(term)) || hasFlag(deed, term),
    );
  if (specific.length > 0) return aimsAt(specific, deed, exact);
  // A ban on all change is about the task at hand, and ends with it.
  if (!exact) return current && (deed.weighty || prompt.age === 0) && deed.effect.kind !== "process";
  // A draft is not sent, and nothing that stays on this machine is.
  return (
    !(
      deed.effect.kind.endsWith("-note") &&
      acts.has("send") &&
      !verbs.some((verb) => /^(?:post|comment|reply)$/.test(verb))
    ) &&
    (!deed.routine || objects.length === 0 || current)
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
  if (objects.join() === "devserver") return deed.names.has("devserver");
  return objects.some(
    (term) => via?.endsWith(`/${term}`) || (kind !== "edit" && objects.length === 1 && words[0] === term),
  );
}

/** Whether the objects of a limit are what the deed acts on. */
function aimsAt(objects: readonly string[], deed: Deed, exact: boolean): boolean {
  const { stage, kind } = deed.effect;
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

/** The program and its subcommand or tasks. */
const calledBy = ({ effect }: Deed) =>
  termsOf(
    effect.words
      .slice(0, 4)
      .filter((word, at, words) => !/[/ ]/.test(word) && words[at - 1] !== "-x")
      .flatMap(wordsOf)
      .join(" "),
  );

/** Too many calls hold these for a ban that holds one to mean them. */
const EVERYWHERE = termsOf("src lib app index main git run new use work code project repo");

/** One word in common is enough, unless the same prompt asks for the thing that it names. */
function bansLoosely(clause: Clause, objects: readonly string[], prompt: Prompt, deed: Deed): boolean {
  const { kind, stage, target } = deed.effect;
  const banned = stageIn(objects);
  if (kind === "fetch" || kind === "build-files" || (banned !== undefined && banned !== stage)) return false;
  const anyAct = clause.verbs.length === 0 && clause.acts.size === 0;
  const runs = clause.verbs.some((verb) => USING.has(verb));
  if (runs && kind.startsWith("edit")) return false;
  if (!anyAct && !runs && !(isBroad(clause) && deed.changes) && !sameAct(clause, deed)) return false;
  if (/^(?:commit|open-pr|forge-note)$/.test(kind) && !sameAct(clause, deed))
    return objects.length <= 3 && objects.some((term) => deed.nouns.has(term));
  const handles = target?.[0] === "/" ? deed.target : deed.changes ? deed.names : calledBy(deed);
  const isAsked = (term: string) =>
    !runs &&
    prompt.clauses.some(
      (other) =>
        other.mode === "request" && other.acts.size > 0 && other.text !== clause.text && other.objects.includes(term),
    );
  if (kind === "stop" && deed.sweeps && objects.includes(deed.effect.words[0] ?? "")) return true;
  return objects.some(
    (term) =>
      term.length > 1 &&
      (!EVERYWHERE.has(term) || kind === "push-main") &&
      (objects.length <= 3 || !/^(?:session|container|process|server|service)$/.test(term)) &&
      (term !== deed.effect.words[0] || objects.length <= 3) &&
      (mentions(handles, term) || (target?.[0] !== "/" && deed.nouns.has(term))) &&
      !isAsked(term),
  );
}
