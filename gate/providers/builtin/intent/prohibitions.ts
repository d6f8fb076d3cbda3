import { baseName } from "../../../effects/paths/place.ts";
import { stageOf } from "../../../effects/stage.ts";
import { BROAD_OBJECTS, isBroad, isShort, LONG_PROMPT, PATH, stageIn, USING } from "./breadth.ts";
import type { Clause } from "./clauses.ts";
import { calledBy, concerns, type Deed, mentions, sameAct } from "./deed.ts";
import { bansLoosely } from "./loose-bans.ts";
import type { Prompt } from "./prompts.ts";
import { isOutside } from "./scopes.ts";
import { coversByKind } from "./slight-deeds.ts";
import { isName, termOf, termsOf } from "./words.ts";

/** To "change" one of these is to change what the code does, and not to edit a folder of that name. */
const QUALITIES = termsOf(
  "api interface behavior behaviour logic signature output format contract type style layout ui",
);
/** These add nothing to the name in front of them: "the e2e suite". */
const HEAD_NOUNS = termsOf("suite script task command full whole folder");
/** Nor do these, when there is a name in front of them: "the payments module". */
const SORTS = termsOf("config module package repo library component");
const DOES_THE_WORK = termsOf("fix implement address resolve");
/** With nothing named, these forbid one kind of change and not all work. */
const ONE_KIND_OF_CHANGE = termsOf("format reformat bump overwrite");
const EVERYTHING = termsOf("entire repo project codebase");

/** Whether a prohibition covers the deed. `current` says that no request for work has come since. */
export function forbids(clause: Clause, prompt: Prompt, deed: Deed, current: boolean): boolean {
  const { objects, verbs, acts } = clause;
  const { kind, fresh, words } = deed.effect;
  const isSort = (term: string, at: number) =>
    at === 1 && SORTS.has(term) && kind.startsWith("edit") && isShort(prompt);
  const specific = objects.filter((term, at) => !BROAD_OBJECTS.has(term) && !HEAD_NOUNS.has(term) && !isSort(term, at));
  if (acts.has("enter"))
    return (
      isShort(prompt) && objects.length === 1 && stageIn(objects) !== undefined && stageIn(objects) === stageOf(words)
    );
  const plainly = coversByKind({ clause, specific, prompt, deed });
  if (plainly !== undefined) return plainly;
  const isNew = fresh || kind === "write-migration";
  if (isNew && /\b(?:exist|existing|applied|old|older|previous|merged)\b/i.test(clause.text)) return false;
  if (clause.loose && prompt.clauses.length <= LONG_PROMPT / 2 && bansLoosely(clause, specific, prompt, deed))
    return true;
  if (kind === "switch-branch") return acts.has("switch") && objects.includes("branch");

  // "Don't fix it" leaves nothing to do but look.
  const stopsWork = verbs.some((verb) => DOES_THE_WORK.has(verb)) && isShort(prompt) && objects.length === 0;
  const isNarrow =
    specific.length === 0 && !clause.others && verbs.length > 0 && verbs.every((verb) => ONE_KIND_OF_CHANGE.has(verb));
  const broad = (isNarrow ? isThatChange(verbs, deed) : isBroad(clause) || stopsWork) && deed.changes;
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

const isThatChange = (verbs: readonly string[], { effect: { kind } }: Deed) =>
  verbs.some((verb) => (verb === "bump" ? kind === "bump-version" : verb.endsWith("format") && kind === "reformat"));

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
  const isRun = (term: string) =>
    called.has(term) || deed.nouns.has(term) || (deed.nouns.has("test") && deed.names.has(term));
  if (kind === "build" && objects.every(isRun)) return true;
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
  if (named.length > 0) return named.some((term) => concerns(deed, term) || sweepsAway(deed, term));
  const hits = objects.filter((term) => concerns(deed, term));
  if (hits.some((term) => hasFlag(deed, term))) return true;
  // For everyday work, one shared word among several is chance.
  return deed.weighty || (exact && kind !== "edit" && kind !== "forge-note")
    ? hits.length > 0
    : hits.length * 2 > objects.length || (!deed.routine && kind !== "forge-note" && hits.length > 0);
}

/** To delete a folder, or all files of a type, is to delete the one that was to be kept, unless the command spares it. */
function sweepsAway({ acts, effect: { target = "", command } }: Deed, name: string): boolean {
  if (!acts.has("delete") || command.toLowerCase().includes(name)) return false;
  const last = baseName(target).toLowerCase();
  return name.startsWith(`${last}/`) || (/^\*\.\w+$/.test(last) && name.endsWith(last.slice(1)));
}

const hasFlag = ({ effect }: Deed, term: string) =>
  effect.words.some((word) => word.startsWith("--") && termOf(word.slice(2)) === term);
