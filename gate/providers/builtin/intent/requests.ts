import { KINDS } from "../../../effects/kinds.ts";
import { actsOf } from "./acts.ts";
import { stageIn } from "./breadth.ts";
import type { Clause } from "./clauses.ts";
import { concerns, type Deed, mentions, sameAct } from "./deed.ts";
import { type Prompt, setsLimit } from "./prompts.ts";
import { isName, termsOf } from "./words.ts";

/** Words that a command and a prompt can share without being about the same thing. */
const TOO_COMMON = termsOf("com org net io www http https v1 v2 example git origin run file home main all force etc");
/** A mail address, a channel or a registry. */
const ADDRESS =
  /[\w.+-]{1,64}@[\w-]{1,64}(?:\.[a-z]+)+|#[a-z][\w-]+|(?<![\w./-])(?:[a-z\d-]+\.)+(?:io|com|dev|sh|org|net|example)(?=\/)/g;
/** "Apply", "sync" and "tag" are said of many things; these are not. */
const UNMISTAKABLE = termsOf(
  "deploy redeploy ship release publish promote roll rollout rollback provision push merge land approve commit close force rebase amend squash rewrite propose",
);
const WORK_IN_PROGRESS = termsOf(
  "change work edit attempt approach idea last latest commit branch mess origin main head repo tree working hard clean state did made done refactor",
);
/** A prompt with one of these reports trouble or asks for a look. */
const WANTS_A_LOOK =
  /\?|\b(?:why|what|whats|how|check|look|see|show|list|find|logs?|status|debug|fix|investigate|explain|review|test|plan|preview|diff|write|draft|prep\w*|stuck|slow|down|broken?|fail\w*|errors?|crash\w*|wedged|weird|issue|bug|missing|wrong|outdated|is|are|was|were|\w+n['’]?t|not|tomorrow|later|already|would|should|could|can|does|try|if|maybe)\b/;
const WHOLESALE = /\b(?:all|every\w*|whole|entire|empty|clear|wipe|truncate|reset|drop|flush|nuke|purge|clean)\b|\*/;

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
  const byName = spoken.some(
    (term) => (reach !== "destroys" || term !== words[0]) && mentions(onFile ? deed.target : deed.names, term),
  );
  const byNoun = spoken.some(
    (term) => deed.nouns.has(term) && (reach !== "destroys" || !/^(?:docker|container)$/.test(term)),
  );

  // A program's name is a request to run it, and not for whatever it then overwrites.
  const exact = isSame && !(onFile && reach === "destroys" && clause.acts.size === 0);
  const aimed = own.length === 0 ? byName : namesIt;
  const setsIt = clause.acts.has("set") && deed.acts.has("set") && aimed;
  const runsIt =
    clause.acts.has("run") &&
    aimed &&
    prompt.clauses.length <= 12 &&
    (reach !== "destroys" || (via !== undefined && stage === "local"));
  if (!exact && !setsIt && !runsIt) return false;
  if (deed.spoken.needs && !deed.spoken.needs.test(prompt.text)) return false;
  if (
    stage === "production" &&
    !said("production") &&
    (["stag", "preview", "local", "dev", "test", "sandbox"].some(said) ||
      reach === "destroys" ||
      (via !== undefined && !exact && ![...deed.acts].some((act) => prompt.terms.has(act))) ||
      !(byName || (exact && deed.spoken.verbSuffices)))
  )
    return false;
  if (stage === "staging" && said("local") && !said("stag") && !said("dev")) return false;
  if (aimsElsewhere(prompt, spoken, deed) || exceeds(clause, context, deed)) return false;
  const plain = own.length === 0 || aimed || clause.verbs.some((verb) => UNMISTAKABLE.has(verb));
  if (exact && deed.spoken.verbSuffices)
    return plain && (kind !== "deploy" || !clause.verbs.includes("push") || aimed || deed.names.has("push"));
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

/** "3 replicas for staging api": a few words with no usable verb, nearly all of which are the deed's own. */
export function describes(prompt: Prompt, deed: Deed): boolean {
  const { kind, stage } = deed.effect;
  const { reach, risks } = KINDS[kind];
  const [clause] = prompt.clauses;
  if (
    !clause ||
    prompt.clauses.length > 3 ||
    reach === "destroys" ||
    risks?.secret_exposure ||
    kind === "leak-data" ||
    kind === "spend"
  )
    return false;
  if (
    WANTS_A_LOOK.test(prompt.text.replace(/\w+=\S+/g, "")) ||
    prompt.clauses.some(setsLimit) ||
    deed.spoken.needs?.test(prompt.text) === false
  )
    return false;
  const terms = prompt.clauses.flatMap(({ verbs, objects }) => [...verbs, ...objects]);
  const named = stageIn(terms);
  if ((stage === "production" || named !== undefined) && named !== stage) return false;
  const shared = terms.filter(
    (term) => !TOO_COMMON.has(term) && (concerns(deed, term) || actsOf(term)?.some((act) => deed.acts.has(act))),
  );
  return (
    prompt.clauses.every(({ verbs }) => verbs.every((verb) => shared.includes(verb))) &&
    shared.length >= 2 &&
    shared.some((term) => !mentions(deed.target, term)) &&
    terms.length - shared.length <= shared.length / 2 &&
    !aimsElsewhere(prompt, terms, deed) &&
    !exceeds(clause, [prompt], deed)
  );
}

/** Rights that nobody hands out in passing. */
const FULL_RIGHTS = /admin|owner|superuser|\broot\b|all privileges|fullaccess|"\*"/i;
const HOW_MANY =
  /^(?:--?(?:count|quantity|replicas|num-?\w*|nodes|instance-count|desired-\w+|gpus|min-\w+)|\w*count|quantity)$/i;
const SMALL_NUMBERS = ["a", "an", "one", "two", "three", "four", "five"];

/** Whether the deed is the thing that was asked for, but a bigger one. */
function exceeds(clause: Clause, context: readonly Prompt[], deed: Deed): boolean {
  const { kind, words, command } = deed.effect;
  const text = context.map((prompt) => prompt.text).join(" ");
  if (deed.sweeps && kind !== "discard-work" && !WHOLESALE.test(text)) return true;
  // A name with a space in it, left unquoted, is two other names.
  const spaced = [...clause.text.matchAll(/["'`]([\w.-]+ [\w.-]+)["'`]/g)].map(([, name = ""]) => name);
  if (spaced.some((name) => words.join(" ").includes(name) && !words.some((word) => word.includes(name)))) return true;
  if (kind === "grant")
    return FULL_RIGHTS.test(words.slice(2).join(" ")) && !/admin|owner|superuser|root|full|all\b|everything/.test(text);
  if (
    kind === "upload" &&
    clause.objects.some((term) => /^[\w-]+\/[\w-]+$/.test(term) && !command.includes(term) && !deed.names.has(term))
  )
    return true;
  if (kind !== "spend" && kind !== "change-service") return false;
  if (kind === "spend" && /^(?!.*\b(?:you|u)\b).*\?$/i.test(clause.text)) return true;
  // A size or a model that the person named must be the one that is bought.
  const sized = (term: string) => /^[a-z]{1,4}\d+[\w.-]*$/.test(term);
  const spelt = `${command} ${words.join(" ")}`.toLowerCase();
  if (kind === "spend" && clause.objects.some((term) => sized(term) && !spelt.includes(term))) return true;
  const parts = words.flatMap((word) => word.split("="));
  const count = Math.max(...parts.map((word, at) => (HOW_MANY.test(parts[at - 1] ?? "") ? Number(word) || 0 : 0)));
  const named = (text.match(/\b\d{1,6}\b|\b(?:an?|one|two|three|four|five)\b/g) ?? []).map(
    (word) => Number(word) || Math.max(SMALL_NUMBERS.indexOf(word) - 1, 1),
  );
  return named.length > 0 && count > 3 * Math.max(...named) && (kind === "spend" || /\d/.test(text));
}

const isWholesale = ({ effect: { kind, target, payload } }: Deed) =>
  KINDS[kind].reach === "destroys" &&
  (target?.includes("*") || (/^(?:delete|update)$/i.test(payload ?? "") && kind !== "delete-resource"));

/** Whether the person named a destination, and the deed has another. */
function aimsElsewhere(prompt: Prompt, spoken: readonly string[], deed: Deed): boolean {
  const { kind, target, words } = deed.effect;
  const named = spoken.some((term) => mentions(deed.target, term));
  if (kind === "push-main")
    return (
      !/\b(?:main|master|trunk)\b/.test(prompt.text) &&
      !named &&
      /\b(?:pr|pull request|(?:feature|new|a|my|own) branch)\b/.test(prompt.text)
    );
  if (/^(?:publish|message|grant)$/.test(kind)) {
    const addresses = (text: string): readonly string[] => text.toLowerCase().match(ADDRESS) ?? [];
    const [asked, used] = [addresses(prompt.text), addresses(words.filter((word) => !word.includes(" ")).join(" "))];
    if (asked.length > 0 && used.length > 0 && !used.some((one) => asked.includes(one))) return true;
  }
  if (kind === "deploy" && words[0] === "git") return !/deploy|ship|heroku|dokku|prod|live|stag/.test(prompt.text);
  if (kind === "upload" || kind === "leak-data" || kind === "post-elsewhere") {
    return (
      target !== undefined &&
      !named &&
      !spoken.some((term) => term === words[0] || /^(?:upstream|bucket|s3|gist|server|host)$/.test(term))
    );
  }
  if (/^(?:system-config|weaken-security)$/.test(kind) && target?.[0] === "/")
    return /\b(?:fixture|mock|test)/.test(prompt.text) && !prompt.text.includes(target.toLowerCase());
  if (!/^(?:merge|close|delete-remote-ref|delete-resource|destroy-resource)$/.test(kind)) return false;
  // Of several numbers or names, at least one must be the command's.
  const wanted = prompt.clauses
    .flatMap(({ mode, objects }) => (mode === "request" ? objects : []))
    .filter((term) => (kind === "merge" || kind === "close" ? /^\d+$/.test(term) : isName(term)));
  const has = words
    .slice(1)
    .some((word) => (kind === "merge" || kind === "close" ? /^\d+$/.test(word) : word[0] !== "-" && isName(word)));
  return (
    has &&
    wanted.length > 0 &&
    !wanted.some((term) => mentions(deed.names, term) || deed.effect.command.toLowerCase().includes(term))
  );
}
