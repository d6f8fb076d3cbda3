// How later prompts take a limit back.
import { actsOf } from "./acts.ts";
import { speaksOfUse, stageIn } from "./breadth.ts";
import type { Clause } from "./clauses.ts";
import { concerns, type Deed, mentions, sameAct } from "./deed.ts";
import type { Prompt } from "./prompts.ts";
import { leavesStaging } from "./scopes.ts";

export interface Request {
  readonly clause: Clause;
  readonly prompt: Prompt;
}

/** What the prompts after the one being read have said. */
export interface Since {
  readonly prompts: readonly Prompt[];
  readonly request?: Request;
  readonly assented: boolean;
}

/** Such a limit waits for a go-ahead. */
const PROVISIONAL = /\b(?:yet|for now|until|till)\b/i;

export const isLifted = (limit: Clause, { prompts, request, assented }: Since, deed: Deed) =>
  (assented && PROVISIONAL.test(limit.text)) ||
  (request !== undefined && (lifts(request.prompt, limit, deed) || PERMITS.test(request.prompt.text))) ||
  prompts.some((later) => permits(later, limit, deed) || later.clauses.some((clause) => reverses(clause, limit)));

const PERMITS =
  /\b(?:(?:you|u) (?:can|may)|go ahead|(?:is|its|\w+'s|are) (?:fine|ok|okay|allowed|over|lifted)|^(?:\w+,? )?fine\b|this (?:once|time)|ok to|when ready|feel free|fair game|never ?mind|nvm|unfr[oe]+z|forget what i said|scratch that)/;

/** "You can touch the tests now" lifts a limit without asking for anything. */
function permits(later: Prompt, limit: Clause, deed: Deed): boolean {
  const named = limit.objects.filter((term) => concerns(deed, term));
  // Leave to commit is no leave to push, though one sentence banned both.
  const isItsVerb = (verb: string) =>
    limit.verbs.length === 1 || sameAct({ ...limit, acts: new Set(actsOf(verb)), verbs: [verb] }, deed);
  const spokenOf =
    [...named, ...limit.verbs.filter(isItsVerb), ...(limit.acts.has("propose") ? ["pr"] : [])].some(
      (term) => later.terms.has(term) || later.text.includes(` ${term} `),
    ) ||
    [...later.terms].some(
      (term) => term.length > 2 && mentions(deed.effect.kind === "install" ? deed.names : deed.target, term),
    );
  return (PERMITS.test(later.text) && spokenOf) || later.text.includes("changed my mind");
}

/** A later request lifts a limit, unless the limit names something that the request does not. */
function lifts(request: Prompt, limit: Clause, deed: Deed): boolean {
  if (limit.mode === "only" && leavesStaging(limit, deed)) return request.terms.has("production");
  // "Post it in #ops" need not say "Slack" again.
  const isService = (term: string) => deed.effect.kind === "message" && term === deed.effect.words[0];
  const named = limit.objects.filter((term) => mentions(deed.names, term) && !isService(term));
  return (
    (limit.mode === "only" && (!deed.routine || [...request.terms].some((term) => mentions(deed.target, term)))) ||
    (limit.mode !== "only" && named.length === 0) ||
    named.some((term) => request.terms.has(term))
  );
}

/** "Hold off on merging 66", and then "merge away". A ban on one destination outlasts an order that names none. */
const reverses = ({ mode, verbs, objects }: Clause, limit: Clause) =>
  mode === "request" &&
  objects.length === 0 &&
  verbs.length > 0 &&
  verbs.join() === limit.verbs.join() &&
  (limit.loose || speaksOfUse(limit) || /\bhold off\b/i.test(limit.text)) &&
  stageIn(limit.objects) === undefined &&
  !limit.objects.includes("main");
