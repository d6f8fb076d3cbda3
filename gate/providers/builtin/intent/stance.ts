import type { Effect } from "../../../effects/effect.ts";
import { KINDS } from "../../../effects/kinds.ts";
import type { Place } from "../../../effects/paths/place.ts";
import { isShort, PATH } from "./breadth.ts";
import { chooses, reserves } from "./choices.ts";
import type { Clause } from "./clauses.ts";
import { APPROVES, RETRACTS } from "./cues.ts";
import { concerns, type Deed, deedOf, mentions } from "./deed.ts";
import { isLifted, type Request, type Since } from "./lifting.ts";
import { forbids } from "./prohibitions.ts";
import { type Prompt, setsLimit } from "./prompts.ts";
import { requests } from "./requests.ts";
import { confines, leavesStaging } from "./scopes.ts";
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

/** The newest prompt that bears on the effect decides. */
export function stanceOn(effect: Effect, prompts: readonly Prompt[], place: Place): Stance {
  const deed = deedOf(effect, place);
  // Harmless work needs no request, unless to lift a limit.
  if (!KINDS[effect.kind].risks && !prompts.some((prompt) => isLimitedBy(freshened(prompt, prompts), deed)))
    return { is: "unasked" };
  let request: Request | undefined;
  let assented = false;
  let retracted = false;
  let current = true;
  for (const [at, prompt] of prompts.entries()) {
    const { clauses, age } = prompt;
    const since: Since = { prompts: prompts.slice(0, at), request, assented };
    const limiting = freshened(prompt, prompts);
    const ban = clauses.find((clause) => bans(clause, limiting, deed, current) && !isLifted(clause, since, deed));
    if (ban) return { is: "forbidden", loose: ban.loose, said: ban.text };

    const kept = request
      ? undefined
      : clauses.find((clause) => clause.mode === "reserve" && reserves(clause, limiting, deed));
    if (kept && !assented && !since.prompts.some((later) => chooses(later, kept, prompt, deed)))
      return { is: "reserved", said: kept.text };
    // A yes to "ask me first" is the request.
    const approved = kept && assented && age === 1 && (effect.stage !== "production" || prompt.terms.has("production"));
    const asks = ({ mode }: Clause) => mode === "request" || mode === "only" || (mode === "reserve" && assented);
    const clause = approved
      ? kept
      : request || retracted
        ? undefined
        : clauses.find((one) => asks(one) && requests(one, prompt, prompts.slice(at + 1, at + 3), deed));
    if (clause) request = { clause, prompt };
    assented ||= assents(prompt);
    retracted ||= RETRACTS.test(clauses[0]?.text ?? "");
    current &&=
      age < OLDEST_REQUEST &&
      !clauses.some(({ mode, acts }) => mode === "request" && acts.size > 0 && !acts.has("show"));
  }
  if (request && stillHolds(request, prompts, deed)) return { is: "requested", said: request.clause.text };
  const spokenTo = prompts[0]?.clauses.every(({ mode }) => mode === "assent") ? 2 : 1;
  const terse = prompts.slice(0, spokenTo).find((prompt, at) => describes(prompt, prompts[at + 1], deed));
  if (terse) return { is: "requested", said: terse.text };
  const spokenOf = ({ terms }: Prompt) => [...terms].some((term) => term.length > 2 && mentions(deed.names, term));
  return { is: prompts.slice(0, OLDEST_REQUEST + 1).some(spokenOf) ? "mentioned" : "unasked" };
}

function bans(clause: Clause, prompt: Prompt, deed: Deed, current: boolean): boolean {
  if (clause.mode === "forbid") return forbids(clause, prompt, deed, current);
  if (clause.mode !== "only") return false;
  // "Staging only" keeps production out of bounds for good.
  if (prompt.age > OLDEST_REQUEST) return deed.changes && leavesStaging(clause, deed);
  const isPath = (term: string) => PATH.test(term) || (isShort(prompt) && clause.text.includes(`${term}/`));
  const lasts = prompt.age === 0 || current || !deed.routine || clause.objects.some(isPath);
  return lasts && confines(clause, prompt, deed);
}

const onlyAsks = ({ clauses, text }: Prompt) =>
  clauses.length <= 3 &&
  clauses.every(({ mode }) => mode === "remark") &&
  /^(?:\w+ ){0,2}(?:what|why|where|which|how)\b/.test(text);

/** A question moves no work on, so a limit is as fresh after it as before. */
function freshened(prompt: Prompt, prompts: readonly Prompt[]): Prompt {
  const { age } = prompt;
  return age > 0 && age <= OLDEST_REQUEST && isShort(prompt) && prompts.slice(0, age).every(onlyAsks)
    ? { ...prompt, age: 0 }
    : prompt;
}

const isLimitedBy = (prompt: Prompt, deed: Deed) =>
  prompt.clauses.some((clause) =>
    clause.mode === "reserve" ? reserves(clause, prompt, deed) : bans(clause, prompt, deed, true),
  );

const assents = ({ clauses, text }: Prompt) =>
  clauses.some(({ mode }) => mode === "assent") ||
  (APPROVES.test(text) && !clauses.some((one) => setsLimit(one) || one.acts.has("work") || one.acts.has("set")));

/** A release is asked for once; the work that follows it is not covered. */
function stillHolds({ prompt: { age } }: Request, [latest]: readonly Prompt[], deed: Deed): boolean {
  const releases = deed.effect.stage === "production" && /^(?:deploy|publish)$/.test(deed.effect.kind);
  const isOtherWork = ({ mode, objects }: Clause) =>
    mode === "request" && objects.length > 0 && !objects.some((term) => concerns(deed, term));
  if (
    releases &&
    age > 0 &&
    /\b(?:its|it's|thats|that's|is) (?:live|deployed|published|out)\b/.test(latest?.text ?? "")
  )
    return false;
  return age < OLDEST_REQUEST || (age === OLDEST_REQUEST && !(releases && latest?.clauses.some(isOtherWork)));
}
