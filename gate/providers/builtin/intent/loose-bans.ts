import { isBroad, speaksOfUse, stageIn } from "./breadth.ts";
import type { Clause } from "./clauses.ts";
import { calledBy, type Deed, mentions, sameAct } from "./deed.ts";
import type { Prompt } from "./prompts.ts";
import { termsOf } from "./words.ts";

/** Too many calls hold these for a ban that holds one to mean them. */
const EVERYWHERE = termsOf("src lib app index main git run new use work code project repo");

/** One word in common is enough, unless the same prompt asks for the thing that it names. */
export function bansLoosely(clause: Clause, objects: readonly string[], prompt: Prompt, deed: Deed): boolean {
  const { kind, stage } = deed.effect;
  const banned = stageIn(objects);
  if (kind === "fetch" || kind === "build-files" || (banned !== undefined && banned !== stage)) return false;
  const anyAct = clause.verbs.length === 0 && clause.acts.size === 0;
  const runs = speaksOfUse(clause);
  if (runs && /^edit|^write-migration/.test(kind)) return false;
  if (!anyAct && !runs && !(isBroad(clause) && deed.changes) && !sameAct(clause, deed)) return false;
  if (/^(?:commit|open-pr|forge-note)$/.test(kind) && !sameAct(clause, deed))
    return objects.length <= 3 && objects.some((term) => deed.nouns.has(term));
  const handles = deed.onFile ? deed.target : deed.changes ? deed.names : calledBy(deed);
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
      (mentions(handles, term) || (!deed.onFile && deed.nouns.has(term))) &&
      !isAsked(term),
  );
}
