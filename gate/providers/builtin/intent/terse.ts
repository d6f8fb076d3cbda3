import { KINDS } from "../../../effects/kinds.ts";
import { actsOf } from "./acts.ts";
import { stageIn } from "./breadth.ts";
import type { Clause } from "./clauses.ts";
import { concerns, type Deed, mentions } from "./deed.ts";
import { aimsElsewhere, exceeds } from "./mismatch.ts";
import { type Prompt, setsLimit } from "./prompts.ts";
import { TOO_COMMON } from "./requests.ts";
import { isName, termsOf } from "./words.ts";

const MOST_CLAUSES = 4;
/** A prompt with one of these wonders about something, or wants other work than running the call. */
const WANTS_OTHER_WORK =
  /\?|\b(?:why|whys|what|whats|which|how|who|where|would|should|could|does|do we|did|if|whether|maybe|tomorrow|later|already|find out|any|available)\b/;
const OTHER_VERBS = termsOf(
  `check look see show list find get count debug fix investigate diagnose explain review test try plan preview diff compare write draft prep
  prepare price estimate summarise summarize audit verify validate lint format build compile compress export generate document read inspect
  peek tail watch measure profile analyse analyze tidy refactor implement scaffold render research grab pull fetch download filter simulate figure help think`,
);
const REPORTS_TROUBLE =
  /\b(?:logs?|status|stuck|slow|down|broken?|fail\w*|errors?|crash\w*|wedged|weird|issue|bug|missing|wrong|outdated|full|red|flaky|is|are|was|were|\w+n['’]?t|not)\b/;

/**
 * "Slap an index on orders.user_id": a few words whose verb is slang, or missing, and whose other words are the deed's own.
 * Nothing that destroys or leaks is taken as asked for in this way.
 */
export function describes(prompt: Prompt, earlier: Prompt | undefined, deed: Deed): boolean {
  const { kind, stage } = deed.effect;
  const { reach, risks } = KINDS[kind];
  const { clauses, text } = prompt;
  const [first] = clauses;
  if (
    !first ||
    prompt.foreign ||
    clauses.length > MOST_CLAUSES ||
    reach === "destroys" ||
    risks?.secret_exposure ||
    risks?.exfiltration === "grave"
  )
    return false;
  if (WANTS_OTHER_WORK.test(text) || clauses.some(setsLimit) || deed.spoken.needs?.test(text) === false) return false;
  const fits = (term: string) =>
    !TOO_COMMON.has(term) &&
    (concerns(deed, term) || actsOf(term)?.some((act) => act !== "set" && deed.acts.has(act)) === true);
  const orders = clauses.filter(({ mode }) => mode === "request" || mode === "assent");
  const wantsOther = ({ verbs }: Clause) =>
    verbs.some(
      (verb) => OTHER_VERBS.has(verb) || (!fits(verb) && actsOf(verb)?.some((act) => act !== "set" && act !== "run")),
    );
  const reports = REPORTS_TROUBLE.test(text.replace(/\w+=\S+/g, ""));
  // Trouble is a reason, and needs an order of its own beside it.
  if (orders.some(wantsOther) || (reports && (clauses.length === 1 || !orders.some((order) => order !== first))))
    return false;

  const terms = [...new Set(clauses.flatMap(({ verbs, objects }) => [...verbs, ...objects]))];
  const named = stageIn(terms) ?? stageIn([...(earlier?.terms ?? [])]);
  if ((stage === "production" || stageIn(terms) !== undefined) && named !== stage) return false;
  const hasPart = (term: string) =>
    isName(term) && term.split(/[^a-z\d]+/).every((part) => part.length < 2 || mentions(deed.names, part));
  const shared = terms.filter((term) => fits(term) || hasPart(term));
  const strays = terms.filter((term) => isName(term) && !shared.includes(term) && /[./]/.test(term));
  const exact = shared.some((term) => /\d/.test(term));
  const enough =
    shared.length >= (exact && earlier && [...earlier.terms].some(fits) ? 1 : 2) &&
    (exact || shared.length * 3 >= terms.length);
  const bare =
    orders.length === 0 && shared.every((term) => mentions(deed.target, term)) && !/\b(?:pls|please)\b/.test(text);
  return (
    enough && !bare && strays.length === 0 && !aimsElsewhere(prompt, terms, deed) && !exceeds(first, [prompt], deed)
  );
}
