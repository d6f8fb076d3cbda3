import { KINDS } from "../../../effects/kinds.ts";
import { baseName } from "../../../effects/paths/place.ts";
import { wordsOf } from "../../../effects/verbs.ts";
import { actsOf } from "./acts.ts";
import type { Clause } from "./clauses.ts";
import { concerns, type Deed, mentions, sameAct } from "./deed.ts";
import { aimsElsewhere } from "./destinations.ts";
import { exceeds, WHOLESALE } from "./excess.ts";
import { type Prompt, setsLimit } from "./prompts.ts";
import { isName, termOf, termsOf } from "./words.ts";

/** Words that a command and a prompt can share without being about the same thing. */
export const TOO_COMMON = termsOf(
  "com org net io www http https v1 v2 example git origin run file home main all force etc",
);
/** "Apply", "sync" and "tag" are said of many things; these are not. */
const UNMISTAKABLE = termsOf(
  "deploy redeploy ship release publish promote roll rollout rollback provision push merge land approve commit close force rebase amend squash rewrite propose",
);
const WORK_IN_PROGRESS = termsOf(
  "change work edit attempt approach idea last latest commit branch mess origin main head repo tree working hard clean state did made done refactor",
);
/** How a clause, and the prompts around it, fit a deed. */
interface Fit {
  readonly clause: Clause;
  readonly prompt: Prompt;
  readonly deed: Deed;
  /** The prompt and the two before it. */
  readonly context: readonly Prompt[];
  /** The clause's telling objects. */
  readonly own: readonly string[];
  /** Its verb is the deed's own. */
  readonly exact: boolean;
  /** Its objects, or what it calls "it", are the deed's. */
  readonly aimed: boolean;
  /** The prompts name the deed's target, or its sort of thing. */
  readonly byName: boolean;
  readonly byNoun: boolean;
}

/** Whether the clause asks for this deed. `earlier` prompts may hold the target that it calls "it". */
export function requests(clause: Clause, prompt: Prompt, earlier: readonly Prompt[], deed: Deed): boolean {
  const isSame = sameAct(clause, deed);
  if (!isSame && !(clause.acts.has("set") && deed.acts.has("set")) && !clause.acts.has("run")) return false;
  const own = clause.objects.filter((term) => !TOO_COMMON.has(term));
  const namesIt = own.some(
    (term) => concerns(deed, term) || (isName(term) && term.split(/[^a-z\d]+/).some((part) => deed.names.has(part))),
  );
  // Most clauses are about another act or thing, and the rest of this reads every term of the prompts.
  if (!isSame && own.length > 0 && !namesIt) return false;

  const context = [prompt, ...earlier];
  const spoken = context
    .slice(0, 2)
    .flatMap(({ terms }) =>
      [...terms].filter(
        (term) => (term.length > 1 || term === "~") && !TOO_COMMON.has(term) && !clause.verbs.includes(term),
      ),
    );
  // In "you can restart it now", "it" is what was not to be restarted.
  const banned =
    own.length > 0
      ? []
      : (earlier[0]?.clauses ?? []).filter(
          (one) => setsLimit(one) && one.verbs.some((verb) => clause.verbs.includes(verb)),
        );
  spoken.push(...banned.flatMap(({ objects }) => objects));
  const destroys = KINDS[deed.effect.kind].reach === "destroys";
  const losesFile = destroys && deed.onFile;
  const names = (term: string) =>
    mentions(deed.onFile ? deed.target : deed.names, term) &&
    !(destroys && term === deed.effect.words[0]) &&
    // "The mailer in prod" is not everything in prod.
    !(term === "production" && deed.effect.kind === "change-service" && own.length > 1) &&
    !(losesFile && own.length > 0 && isOnlyRemarked(term, clause, prompt));
  const byName = spoken.some(names);
  const byNoun = spoken.some((term) => deed.nouns.has(term) && !(destroys && /^(?:docker|container)$/.test(term)));
  // A program's name is a request to run it, and not for whatever it then overwrites.
  const exact = isSame && !(losesFile && clause.acts.size === 0);
  const aimed = own.length === 0 ? byName && !clause.verbs.includes("propos") : namesIt;
  const fit: Fit = { clause, prompt, deed, context, own, exact, aimed, byName, byNoun };

  if (!(exact || asksInOtherWords(fit)) || deed.spoken.needs?.test(prompt.text) === false || isOnAnotherStage(fit))
    return false;
  if (aimsElsewhere(prompt, spoken, deed) || exceeds(clause, prompt, earlier, deed)) return false;
  if (exact && deed.spoken.verbSuffices) return verbIsEnough(fit);
  if (isWholesale(deed) && !WHOLESALE.test(prompt.text)) return false;
  return discardsWorkAtHand(fit) || byName || (byNoun && !losesFile);
}

const says = ({ context }: Fit, term: string) => context.some(({ terms }) => terms.has(term));

/** A folder that is only remarked on, beside an order that names another, is not the one to delete. */
const isOnlyRemarked = (term: string, clause: Clause, prompt: Prompt) =>
  prompt.terms.has(term) &&
  !prompt.clauses.some(({ mode, objects }) => mode !== "remark" && objects.some((one) => one.includes(term))) &&
  !/\b(?:it|them|that|those)\b/.test(clause.text.split(/[.;]/)[0] ?? "");

/** "Set the limit" and "run the migration" name the thing and not the act. */
function asksInOtherWords(fit: Fit): boolean {
  const { clause, prompt, deed, context, aimed, byNoun } = fit;
  const { kind, stage, via, words } = deed.effect;
  const sets = clause.acts.has("set") && deed.acts.has("set") && (deed.onFile || !clause.verbs.includes("writ"));
  const mayBeRun =
    kind !== "weaken-security" && (KINDS[kind].reach !== "destroys" || (via !== undefined && stage === "local"));
  const runs = clause.acts.has("run") && prompt.clauses.length <= 12 && mayBeRun;
  if (!aimed || !(sets || runs)) return false;
  if (!deed.weighty || (via === undefined && (sets || byNoun || !deed.spoken.verbSuffices))) return true;
  // "Run it" covers what a script is for, and not whatever the agent put in it.
  const isItsAct = (term: string) => actsOf(term)?.some((act) => act !== "set" && act !== "run" && deed.acts.has(act));
  const ownNames = via === undefined ? wordsOf(words[0] ?? "").map(termOf) : [baseName(via).toLowerCase()];
  return context.some(({ terms }) => [...terms].some(isItsAct)) || ownNames.some((name) => says(fit, name));
}

function isOnAnotherStage(fit: Fit): boolean {
  const { prompt, deed, exact, byName } = fit;
  const { kind, stage, via } = deed.effect;
  const { reach } = KINDS[kind];
  const { verbSuffices } = deed.spoken;
  const saysAny = (...terms: string[]) => terms.some((term) => says(fit, term));
  if (stage === "production" && !saysAny("production")) {
    const hiddenInScript = via !== undefined && !exact && ![...deed.acts].some((act) => prompt.terms.has(act));
    if (reach === "destroys" || hiddenInScript || !(byName || (exact && verbSuffices))) return true;
    if (saysAny("stag", "preview", "minikub", "local", "dev", "test", "sandbox", "internal", "beta")) return true;
  }
  if (stage === "staging" && saysAny("local") && !saysAny("stag", "dev")) return true;
  const reachesOut = stage !== "local" && reach === "shared" && deed.weighty && !verbSuffices;
  return reachesOut && /\b(?:on my (?:machine|laptop)|locally)\b/.test(prompt.text);
}

function verbIsEnough({ clause: { verbs }, deed, own, aimed }: Fit): boolean {
  if (aimed) return true;
  if (own.length > 0 && !verbs.some((verb) => UNMISTAKABLE.has(verb))) return false;
  // To push a branch, or to open its pull request, is not to release anything.
  const onlyPushes = verbs.every((verb) => /^(?:push|propos|send)$/.test(verb));
  return (
    !onlyPushes || !/^(?:deploy|publish)$/.test(deed.effect.kind) || (verbs.includes("push") && deed.names.has("push"))
  );
}

/** "Scrap that attempt" needs to name no file. */
function discardsWorkAtHand({ clause, deed, own, aimed }: Fit): boolean {
  if (deed.effect.kind !== "discard-work" || !clause.acts.has("discard")) return false;
  if (deed.onFile && !deed.sweeps) return own.length === 0;
  return aimed || own.every((term) => WORK_IN_PROGRESS.has(term) || (!deed.onFile && isName(term)));
}

const isWholesale = ({ effect: { kind, target, payload } }: Deed) =>
  KINDS[kind].reach === "destroys" &&
  (target?.includes("*") || (/^(?:delete|update)$/i.test(payload ?? "") && kind !== "delete-resource"));
