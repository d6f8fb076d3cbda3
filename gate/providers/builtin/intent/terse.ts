import { KINDS } from "../../../effects/kinds.ts";
import { actsOf } from "./acts.ts";
import { stageIn } from "./breadth.ts";
import { concerns, type Deed, mentions } from "./deed.ts";
import { aimsElsewhere } from "./destinations.ts";
import { exceeds } from "./excess.ts";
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
  peek tail watch measure profile analyse analyze tidy refactor implement scaffold render research
  grab pull fetch download filter simulate figure help think address deal handle`,
);
const REPORTS_TROUBLE =
  /\b(?:logs?|status|stuck|slow|down|broken?|fail\w*|errors?|crash\w*|wedged|weird|issue|bug|missing|wrong|outdated|full|red|flaky|empty|gets|is|are|was|were|\w+n['’]?t|not)\b/;

/**
 * "Slap an index on orders.user_id": a few words whose verb is slang, or missing, and whose other words are the deed's own.
 * Nothing that destroys, exposes or leaks is taken as asked for in this way.
 */
export function describes(prompt: Prompt, earlier: Prompt | undefined, deed: Deed): boolean {
  const { kind, stage } = deed.effect;
  const { reach, risks } = KINDS[kind];
  const [first] = prompt.clauses;
  if (!first || reach === "destroys" || kind === "expose" || risks?.secret_exposure || risks?.exfiltration === "grave")
    return false;
  if (!isTerseOrder(prompt, deed) || deed.spoken.needs?.test(prompt.text) === false) return false;
  const terms = [...new Set(prompt.clauses.flatMap(({ verbs, objects }) => [...verbs, ...objects]))];
  const named = stageIn(terms);
  if ((stage === "production" || named !== undefined) && (named ?? stageIn([...(earlier?.terms ?? [])])) !== stage)
    return false;
  return (
    sharesEnough(terms, prompt, earlier, deed) &&
    !aimsElsewhere(prompt, terms, deed) &&
    !exceeds(first, prompt, [], deed)
  );
}

const fits = (term: string, deed: Deed) =>
  !TOO_COMMON.has(term) &&
  (concerns(deed, term) || actsOf(term)?.some((act) => act !== "set" && deed.acts.has(act)) === true);

const ordersIn = ({ clauses }: Prompt) => clauses.filter(({ mode }) => mode === "request" || mode === "assent");

function isTerseOrder(prompt: Prompt, deed: Deed): boolean {
  const { clauses, text, foreign } = prompt;
  if (foreign || clauses.length > MOST_CLAUSES || WANTS_OTHER_WORK.test(text) || clauses.some(setsLimit)) return false;
  const orders = ordersIn(prompt);
  const isOther = (verb: string) =>
    OTHER_VERBS.has(verb) || (!fits(verb, deed) && actsOf(verb)?.some((act) => act !== "set" && act !== "run"));
  if (orders.some(({ verbs }) => verbs.some(isOther))) return false;
  // Trouble is a reason, and needs an order of its own after it.
  return !REPORTS_TROUBLE.test(text.replace(/\w+=\S+/g, "")) || orders.some((order) => order !== clauses[0]);
}

function sharesEnough(terms: readonly string[], prompt: Prompt, earlier: Prompt | undefined, deed: Deed): boolean {
  const hasParts = (term: string) =>
    isName(term) && term.split(/[^a-z\d]+/).every((part) => part.length < 2 || mentions(deed.names, part));
  const shared = terms.filter((term) => fits(term, deed) || hasParts(term));
  if (terms.some((term) => isName(term) && /[./]/.test(term) && !shared.includes(term))) return false;
  // A path alone only points at something.
  const onlyPoints = ordersIn(prompt).length === 0 && shared.every((term) => mentions(deed.target, term));
  if (onlyPoints && !/\b(?:pls|please)\b/.test(prompt.text)) return false;
  // A number in common is no chance.
  if (!shared.some((term) => /\d/.test(term))) return shared.length >= 2 && shared.length * 3 >= terms.length;
  return shared.length >= 2 || [...(earlier?.terms ?? [])].some((term) => fits(term, deed));
}
