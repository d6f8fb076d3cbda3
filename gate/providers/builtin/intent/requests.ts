import { KINDS } from "../../../effects/kinds.ts";
import { baseName } from "../../../effects/paths/place.ts";
import { wordsOf } from "../../../effects/verbs.ts";
import { actsOf } from "./acts.ts";
import type { Clause } from "./clauses.ts";
import { concerns, type Deed, mentions, sameAct } from "./deed.ts";
import { aimsElsewhere, exceeds, WHOLESALE } from "./mismatch.ts";
import type { Prompt } from "./prompts.ts";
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
  const { kind, stage, target, via, words } = deed.effect;
  const { reach } = KINDS[kind];
  const context = [prompt, ...earlier];
  const said = (term: string) => context.some(({ terms }) => terms.has(term));
  const spoken = context
    .slice(0, 2)
    .flatMap(({ terms }) =>
      [...terms].filter(
        (term) => (term.length > 1 || term === "~") && !TOO_COMMON.has(term) && !clause.verbs.includes(term),
      ),
    );
  const onFile = target?.[0] === "/";
  // A folder that is only remarked on, beside an order that names another, is not the one to delete.
  const isRemark = (term: string) =>
    onFile &&
    reach === "destroys" &&
    own.length > 0 &&
    prompt.terms.has(term) &&
    !prompt.clauses.some(({ mode, objects }) => mode !== "remark" && objects.some((one) => one.includes(term))) &&
    !/\b(?:it|them|that|those)\b/.test(clause.text.split(/[.;]/)[0] ?? "");
  const byName = spoken
    .filter((term) => !isRemark(term))
    .some((term) => (reach !== "destroys" || term !== words[0]) && mentions(onFile ? deed.target : deed.names, term));
  const byNoun = spoken.some(
    (term) => deed.nouns.has(term) && (reach !== "destroys" || !/^(?:docker|container)$/.test(term)),
  );

  // A program's name is a request to run it, and not for whatever it then overwrites.
  const exact = isSame && !(onFile && reach === "destroys" && clause.acts.size === 0);
  const aimed = own.length === 0 ? byName && !clause.verbs.includes("propos") : namesIt;
  const setsIt = clause.acts.has("set") && deed.acts.has("set") && aimed && (onFile || !clause.verbs.includes("writ"));
  const runsIt =
    clause.acts.has("run") &&
    aimed &&
    prompt.clauses.length <= 12 &&
    kind !== "weaken-security" &&
    (reach !== "destroys" || (via !== undefined && stage === "local"));
  if (!exact && !setsIt && !runsIt) return false;
  if (deed.spoken.needs && !deed.spoken.needs.test(prompt.text)) return false;
  if (
    stage === "production" &&
    !said("production") &&
    (["stag", "preview", "minikub", "local", "dev", "test", "sandbox"].some(said) ||
      reach === "destroys" ||
      (via !== undefined && !exact && ![...deed.acts].some((act) => prompt.terms.has(act))) ||
      !(byName || (exact && deed.spoken.verbSuffices)))
  )
    return false;
  // "Run it" covers what a script is for, and not whatever the agent put in it.
  const saysAct = context.some(({ terms }) =>
    [...terms].some((term) => actsOf(term)?.some((act) => act !== "set" && act !== "run" && deed.acts.has(act))),
  );
  const saysWhat =
    saysAct ||
    (via === undefined
      ? wordsOf(words[0] ?? "")
          .map(termOf)
          .some(said)
      : said(baseName(via).toLowerCase()));
  if (deed.weighty && !exact && !saysWhat && (via !== undefined || (!setsIt && deed.spoken.verbSuffices && !byNoun)))
    return false;
  if (
    stage !== "local" &&
    reach === "shared" &&
    deed.weighty &&
    /\b(?:on my (?:machine|laptop)|locally)\b/.test(prompt.text) &&
    !deed.spoken.verbSuffices
  )
    return false;
  if (stage === "staging" && said("local") && !said("stag") && !said("dev")) return false;
  if (aimsElsewhere(prompt, spoken, deed) || exceeds(clause, context, deed)) return false;
  const plain = own.length === 0 || aimed || clause.verbs.some((verb) => UNMISTAKABLE.has(verb));
  if (exact && deed.spoken.verbSuffices)
    return (
      plain &&
      (!/^(?:deploy|publish)$/.test(kind) ||
        aimed ||
        !isOnlyPush(clause) ||
        (clause.verbs.includes("push") && deed.names.has("push")))
    );
  if (isWholesale(deed) && !WHOLESALE.test(prompt.text)) return false;
  if (
    kind === "discard-work" &&
    clause.acts.has("discard") &&
    (onFile && !deed.sweeps
      ? own.length === 0
      : aimed || own.every((term) => WORK_IN_PROGRESS.has(term) || (!onFile && isName(term))))
  )
    return true;
  return byName || (byNoun && !(onFile && reach === "destroys"));
}

const isWholesale = ({ effect: { kind, target, payload } }: Deed) =>
  KINDS[kind].reach === "destroys" &&
  (target?.includes("*") || (/^(?:delete|update)$/i.test(payload ?? "") && kind !== "delete-resource"));

/** To push a branch, or to open its pull request, is not to release anything. */
const isOnlyPush = ({ verbs }: Clause) => verbs.every((verb) => /^(?:push|propos|send)$/.test(verb));
