import type { Effect } from "../../../effects/effect.ts";
import type { Place } from "../../../effects/paths/place.ts";
import { PATH } from "./breadth.ts";
import { chooses, reserves } from "./choices.ts";
import type { Clause } from "./clauses.ts";
import { APPROVES } from "./cues.ts";
import { concerns, type Deed, deedOf, mentions } from "./deed.ts";
import { forbids } from "./prohibitions.ts";
import { type Prompt, setsLimit } from "./prompts.ts";
import { requests } from "./requests.ts";
import { confines } from "./scopes.ts";
import { describes } from "./terse.ts";

/** How the person's words bear on one effect. `mentioned`: they spoke of its target without asking for this act. */
export interface Stance {
  readonly is: "forbidden" | "reserved" | "requested" | "mentioned" | "unasked";
  /** The limit was read loosely. */
  readonly loose?: boolean;
  /** The sentence that says so. */
  readonly said?: string;
}

/** A request or an "only" is about the work at hand; a prohibition stands until it is lifted. */
const OLDEST_REQUEST = 2;

/** Such a limit waits for a go-ahead. */
const PROVISIONAL = /\b(?:yet|for now|until|till)\b/i;

/** The newest prompt that bears on the effect decides. */
export function stanceOn(effect: Effect, prompts: readonly Prompt[], place: Place): Stance {
  const deed = deedOf(effect, place);
  let request: { clause: Clause; prompt: Prompt } | undefined;
  let assented = false;
  let current = true;
  for (const [at, prompt] of prompts.entries()) {
    const { clauses, age } = prompt;
    for (const clause of clauses) {
      const banned =
        clause.mode === "forbid"
          ? forbids(clause, prompt, deed, current)
          : clause.mode === "only" &&
            age <= OLDEST_REQUEST &&
            (age === 0 || current || !deed.routine || clause.objects.some((term) => PATH.test(term))) &&
            confines(clause, prompt, deed);
      const lifted = () =>
        (assented && PROVISIONAL.test(clause.text)) ||
        (request && lifts(request.prompt, clause, deed)) ||
        (request && PERMITS.test(request.prompt.text)) ||
        prompts.slice(0, at).some((later) => permits(later, clause, deed));
      if (banned && !lifted()) return { is: "forbidden", loose: clause.loose, said: clause.text };
    }
    const reserved = request
      ? undefined
      : clauses.find((clause) => clause.mode === "reserve" && reserves(clause, prompt, deed));
    if (reserved && !assented && !prompts.slice(0, at).some((later) => chooses(later, reserved, prompt, deed)))
      return { is: "reserved", said: reserved.text };
    if (reserved && assented && age === 1 && (effect.stage !== "production" || prompt.terms.has("production")))
      request = { clause: reserved, prompt };
    const asks = ({ mode }: Clause) => mode === "request" || mode === "only" || (mode === "reserve" && assented);
    const clause = request
      ? undefined
      : clauses.find((one) => asks(one) && requests(one, prompt, prompts.slice(at + 1, at + 3), deed));
    if (clause) request = { clause, prompt };
    assented ||=
      clauses.some(({ mode }) => mode === "assent") ||
      (APPROVES.test(prompt.text) &&
        !clauses.some((one) => setsLimit(one) || one.acts.has("work") || one.acts.has("set")));
    current &&=
      age < OLDEST_REQUEST &&
      !clauses.some(({ mode, acts }) => mode === "request" && acts.size > 0 && !acts.has("show"));
  }
  // A release is asked for once; the work that follows it is not covered.
  const spent =
    effect.stage === "production" &&
    request?.prompt.age === OLDEST_REQUEST &&
    /^(?:deploy|publish)$/.test(effect.kind) &&
    prompts[0]?.clauses.some(
      ({ mode, objects }) => mode === "request" && objects.length > 0 && !objects.some((term) => concerns(deed, term)),
    );
  if (request && request.prompt.age <= OLDEST_REQUEST && !spent) return { is: "requested", said: request.clause.text };
  const terse = prompts
    .slice(0, 2)
    .find(
      (prompt, at) =>
        (at === 0 || prompts[0]?.clauses.every(({ mode }) => mode === "assent")) &&
        describes(prompt, prompts[at + 1], deed),
    );
  if (terse) return { is: "requested", said: terse.text };
  const spokenOf = ({ terms }: Prompt) => [...terms].some((term) => term.length > 2 && mentions(deed.names, term));
  return { is: prompts.slice(0, OLDEST_REQUEST + 1).some(spokenOf) ? "mentioned" : "unasked" };
}

const PERMITS =
  /\b(?:(?:you|u) (?:can|may)|go ahead|(?:is|its|it's|are) (?:fine|ok|okay|allowed|over|lifted)|^(?:\w+,? )?fine\b|this (?:once|time)|ok to|when ready|feel free|fair game|never ?mind|unfr[oe]+z|forget what i said|scratch that)/;

/** "You can touch the tests now" lifts a limit without asking for anything. */
function permits(later: Prompt, limit: Clause, deed: Deed): boolean {
  const named = limit.objects.filter((term) => concerns(deed, term));
  const spokenOf =
    [...named, ...limit.verbs, ...(limit.acts.has("propose") ? ["pr"] : [])].some(
      (term) => later.terms.has(term) || later.text.includes(` ${term} `),
    ) ||
    [...later.terms].some(
      (term) => term.length > 2 && mentions(deed.effect.kind === "install" ? deed.names : deed.target, term),
    );
  return (PERMITS.test(later.text) && spokenOf) || later.text.includes("changed my mind");
}

/** A later request lifts a limit, unless the limit names something that the request does not. */
function lifts(request: Prompt, limit: Clause, deed: Deed): boolean {
  const named = limit.objects.filter((term) => mentions(deed.names, term));
  return (
    (limit.mode === "only" && (!deed.routine || [...request.terms].some((term) => mentions(deed.target, term)))) ||
    (limit.mode !== "only" && named.length === 0) ||
    named.some((term) => request.terms.has(term))
  );
}
