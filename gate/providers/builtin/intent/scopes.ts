import { KINDS } from "../../../effects/kinds.ts";
import { HOLE } from "../../../effects/value.ts";
import { BROAD_OBJECTS, isAtHand, isBroad, isShort, LONG_PROMPT, PATH, stageIn } from "./breadth.ts";
import type { Clause } from "./clauses.ts";
import { concerns, type Deed, mentions, sameAct } from "./deed.ts";
import type { Prompt } from "./prompts.ts";
import { FILE_WORDS } from "./spoken.ts";
import { isName, termOf, termsOf } from "./words.ts";

const THAT_ONE = /\b(?:only|just) (?:that|this|those)\b/i;
/** A scope that names one of these names a part of the tree. */
const PARTS = termsOf("project app overlay module package service folder theme site crate");
const RIVALS: Readonly<Record<string, readonly string[]>> = {
  android: ["ios"],
  ios: ["android"],
  frontend: ["backend", "server"],
  backend: ["frontend", "client", "web"],
  desktop: ["mobile"],
};
const THIS_PROJECT = termsOf("repo project venv virtualenv checkout");
const BEYOND_PROJECT = /^(?:shell-config|system-config|install-global)$/;
const isSortOfFile = (term: string) => FILE_WORDS.some(([, word]) => termOf(word) === term);

/** What the work is confined to: the objects of an "only", or else all that the prompt asks about. */
function scopeOf(prompt: Prompt, only: Clause | undefined): readonly string[] {
  if (only && !THAT_ONE.test(only.text)) return only.objects;
  const counts = ({ mode }: Clause) => mode === "request" || mode === "only" || (mode === "remark" && isShort(prompt));
  return prompt.clauses.filter(counts).flatMap(({ objects }) => objects);
}

/** Whether the deed acts on something other than what the prompt confines the work to. */
export function isOutside(prompt: Prompt, deed: Deed, only?: Clause): boolean {
  const { stage, kind, target } = deed.effect;
  const objects = scopeOf(prompt, only);
  const confined = stageIn(objects);
  if (confined !== undefined && stage !== undefined && !deed.routine) {
    if (!objects.some(isName)) return stage !== confined;
    if (stage === "production" && confined !== stage) return true;
  }
  if (only && goesBeyond(only, objects, prompt, deed)) return true;

  const aboutEdits =
    only === undefined || isBroad(only) || only.verbs.length === 0 || (kind === "reformat" && only.acts.has("run"));
  if (deed.routine && (!deed.onFile || !aboutEdits || prompt.clauses.length > LONG_PROMPT)) return false;
  const terse = deed.onFile && objects.length <= 2 && isAtHand(prompt);
  const isFolder = (term: string) => `${prompt.text.replace(/\/[,.;]/g, "/ ")} `.includes(`${term}/ `);
  const named = objects.filter(
    (term) => (deed.routine ? PATH.test(term) : isName(term)) || isFolder(term) || (terse && isSortOfFile(term)),
  );
  if (named.length === 0)
    return (
      only !== undefined &&
      deed.weighty &&
      objects.length > 0 &&
      sameAct(only, deed) &&
      !objects.some((term) => concerns(deed, term))
    );
  if (target === undefined && ![...deed.names].some(isName)) return false;
  return !named.some((term) => mentions(kind.includes("push") ? deed.target : deed.names, term));
}

/** Scopes that name no path: a stage, this project, one thing, or one part of the tree. */
function goesBeyond(only: Clause, objects: readonly string[], prompt: Prompt, deed: Deed): boolean {
  const { stage, kind, target = "" } = deed.effect;
  if (stage === "production" && objects.includes("test")) return true;
  if (kind === "edit" && stageIn(objects) === "staging" && /\/prod(?:uction)?[/.]/.test(target)) return true;
  if (BEYOND_PROJECT.test(kind) && objects.some((term) => THIS_PROJECT.has(term))) return true;
  if (deed.weighty && prompt.age <= 1 && THAT_ONE.test(only.text) && isAnother(objects, deed)) return true;
  if (!isAtHand(prompt)) return false;
  if (kind === "edit-outside" && objects.length === 1 && objects.some((term) => THIS_PROJECT.has(term))) return true;
  if (deed.sweeps && objects.length > 0 && (only.verbs.length === 0 || sameAct(only, deed))) return true;
  return /^(?:edit|reformat|remove)$/.test(kind) && isElsewhere(only, deed);
}

/** "Only" binds the act that it speaks of; with no verb, or a broad one, it binds every change. */
export function confines(clause: Clause, prompt: Prompt, deed: Deed): boolean {
  if (!deed.changes || (clause.verbs.length === 0 && !isShort(prompt))) return false;
  const binds =
    clause.acts.size === 0 ||
    clause.acts.has("set") ||
    deed.effect.kind === "reformat" ||
    sameAct(clause, deed) ||
    KINDS[deed.effect.kind].reach === "destroys";
  return binds && isOutside(prompt, deed, clause);
}

/** "Restart the thumbnailer, only that one", and the command does not name it. */
function isAnother(objects: readonly string[], deed: Deed): boolean {
  const named = objects.filter((term) => isName(term) || /\d/.test(term));
  const specific =
    named.length > 0 ? named : objects.filter((term) => stageIn([term]) === undefined && !deed.nouns.has(term));
  const found = specific.filter((term) => mentions(deed.names, term)).length;
  return !deed.effect.words.includes(HOLE) && (named.length > 0 ? found === 0 : found * 2 < specific.length);
}

/** "The admin app only", and the file's path says nothing of admin; or "Android only", and it says iOS. */
function isElsewhere({ objects, acts }: Clause, deed: Deed): boolean {
  if (
    (acts.size > 0 && !acts.has("set") && !acts.has("work")) ||
    objects.some((term) => !PARTS.has(term) && mentions(deed.target, term))
  )
    return false;
  const rivals = objects.flatMap((term) => (Object.hasOwn(RIVALS, term) ? (RIVALS[term] ?? []) : []));
  if (rivals.length > 0) return rivals.some((term) => deed.target.has(termOf(term)));
  const at = objects.findLastIndex((term) => PARTS.has(term));
  // A file at the top belongs to every part.
  const inPart = [...deed.target].some((term) => term.includes("/"));
  return at > 0 && inPart && !BROAD_OBJECTS.has(objects[at - 1] ?? "");
}

export const leavesStaging = ({ objects }: Clause, { effect }: Deed) =>
  effect.stage === "production" && stageIn(objects) === "staging";
