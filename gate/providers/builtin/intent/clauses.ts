import { type Act, actsOf, unslipped } from "./acts.ts";
import {
  AND,
  ASSENTS,
  BANS,
  BREAKS,
  FORBIDS,
  FORBIDS_THING,
  INSISTS_ON_HOOKS,
  KEEPS,
  NO_IMPERATIVE,
  OPENERS,
  PASSIVE,
  PROTECTS,
  READ_ONLY,
  REPORTS,
  RESERVES,
  STATES,
  STAYS_HERE,
  SUBJECT,
  UNWANTED,
} from "./cues.ts";
import { plainLimit, plainRequest, plainVerb, respelt } from "./idioms.ts";
import { isName, termOf, tokensOf } from "./words.ts";

/** `only` confines work to what it names; `reserve` keeps a choice for the person; `assent` is a bare yes. */
export type Mode = "request" | "forbid" | "only" | "reserve" | "assent" | "remark";

export interface Clause {
  readonly mode: Mode;
  readonly acts: ReadonlySet<Act>;
  /** Its verbs, known to us or not: one may be a command's own. */
  readonly verbs: readonly string[];
  /** The words for what is acted on. */
  readonly objects: readonly string[];
  /** It speaks of everything but what the prompt names: "leave the others alone". */
  readonly others: boolean;
  /** Its objects are all the words near a ban, so only some of them name the thing. */
  readonly loose?: boolean;
  readonly text: string;
}

const FILLER = new Set(
  `a an the this that these those it its them they their there here my our your me us we i you to of in on at for
  from with by as into onto and or nor but so if then than too also just please pls plz yet now today again still already ever any
  em anything something everything all some each every is are was were be been being do does did dont not never no can could should
  would will may must might need want let lets have has had go ahead up down out off over back away first only ok okay yes
  thing stuff part task while when until unless before after without what which whether how who where why one ones under
  actually really else other another same existing current new whatever itself alone unchanged untouched way time about im ive ill
  happen gets get w btw though tho anymore myself always anywhere right rest things`.split(/\s+/),
);

/** Read `loosely`, a verb may stand anywhere. */
function clauseOf(
  mode: Mode,
  text: string,
  about: string,
  implied?: readonly Act[],
  loosely = mode === "reserve",
): Clause {
  const acts = new Set(implied);
  const verbs: string[] = [];
  const objects: string[] = [];
  const tokens = tokensOf(plainVerb(about));
  tokens.forEach((token, at) => {
    const term = termOf(at === 0 && !implied ? unslipped(token) : token);
    const known = actsOf(term);
    const before = tokens[at - 1] ?? "";
    // Elsewhere, "release" and "backup" are things and not acts.
    const follows =
      /^(?:or|nor|force|squash)$/.test(before) || (mode === "forbid" && verbs.length === at && /\bor\b/.test(about));
    const loose = loosely && !/^(?:the|an?|my|our|any|this|that|its)$/.test(before);
    // In "don't reset or stash", the second is a verb, known or not.
    const isListedVerb = mode === "forbid" && /^n?or$/.test(before) && verbs.length === at - 1 && !FILLER.has(token);
    const leads = at === 0 && !loose && (known || !FILLER.has(token));
    if (!implied && (leads || isListedVerb || (known && (follows || loose)))) {
      verbs.push(term);
      for (const act of known ?? []) acts.add(act);
    } else if (!FILLER.has(token)) objects.push(term);
  });
  // A pull request takes a commit and a push.
  if (mode === "request" && acts.has("propose")) acts.add("commit").add("push");
  // "Don't force push" forbids the force and not the push.
  if (mode === "forbid" && verbs.includes("forc") && acts.delete("push")) verbs.splice(verbs.indexOf("push"), 1);
  return { mode, acts, verbs, objects, others: /\b(?:other|others|else|the rest|outside)\b/.test(about), text };
}

/** Names in brackets spell out the words in front of them. Anything else there is a clause of its own. */
function withoutBrackets(whole: string, inside: string): string {
  const names = inside.split(/,? and |,? /);
  return names.every((name) => /[\d@./]/.test(name)) ? names.join(" ") : whole;
}

function partsOf(plain: string): string[] {
  const opensClause = (word: string) =>
    actsOf(termOf(word)) !== undefined ||
    /^(?:only|leave|keep|ask|no|nothing|check|then|just|dont|do|never)$/.test(word);
  const listed = plain.replace(
    /(?<=\b(?:dont|do not|never|no) )(?:[^,;]{1,25}, ){1,4}(?=(?:[^,; ]+ )?(?:or|nor) )/g,
    (list) => list.replaceAll(",", " or"),
  );
  const parts = listed
    .replace(/\(([^()]{1,80})\)/g, withoutBrackets)
    .replace(AND, (and, next) => (opensClause(next) ? "; " : and))
    .replace(/(?<=\b(?:i|we|you|they|that|which|it)) (?=(?:dont|do not|never) )/g, "\u00a0")
    .replace(SUBJECT, (whole, first) => (OPENERS.test(first) ? whole : `${whole.trimEnd()}\u00a0`))
    .split(BREAKS);
  return parts
    .map((part) =>
      part
        .replaceAll("\u00a0", " ")
        .trim()
        .replace(/[.!?]+$/, ""),
    )
    .filter((part) => part !== "");
}

/** A limit can lean on the clause before it: for its verb in "fix the code, not the tests", for its object in "don't kill it". */
function inLightOf(clause: Clause, part: string, earlier: readonly Clause[], last: Clause | undefined): Clause {
  const isAside = earlier.at(-1)?.acts.size === 0 && earlier.at(-1)?.objects.length === 0;
  const before = earlier.at(isAside && earlier.length > 1 ? -2 : -1) ?? last;
  if (clause.mode !== "forbid" || before === undefined) return clause;
  const excepts = /^(?:all )?except /.test(part) && before.mode === "request" && !before.acts.has("delete");
  const contrasts = (excepts || (/^not |^never \S+$/.test(part) && clause.acts.size === 0)) && earlier.length > 0;
  const objects = [...clause.verbs, ...clause.objects];
  if (contrasts && before.mode === "remark" && !part.startsWith("never")) return { ...clause, mode: "remark" };
  if (
    contrasts &&
    (before.mode === "request" || (before.mode === "only" && before.acts.size > 0 && objects.length === 1))
  ) {
    return before.acts.has("work") || before.acts.has("set")
      ? { ...clause, acts: new Set(["set"]), verbs: [], objects }
      : { ...clause, acts: before.acts, verbs: before.verbs, objects };
  }
  const pronoun = /\b(?:it|that|them|those|these|there|one)\b/.test(part);
  const refers = clause.loose
    ? pronoun
    : pronoun && clause.objects.length === 0 && !clause.others && !clause.acts.has("work");
  // "It's moving again, leave it" names nothing that a call could be matched against.
  if (!refers || /^(?:wait )?(?:its?|they|that)\b/i.test(clause.text)) return clause;
  const describes = ({ mode, acts }: Clause) =>
    mode !== "request" || acts.size === 0 || clause.acts.has("set") || clause.acts.has("run");
  const topic = (earlier.length > 0 ? earlier : [before])
    .filter(describes)
    .flatMap(({ acts, verbs, objects }) => (acts.size === 0 ? [...verbs, ...objects] : objects));
  return topic.length > 0 && topic.length <= 20
    ? { ...clause, objects: [...clause.objects, ...topic], loose: true }
    : clause;
}

/** The instructions in one sentence. `before` is the last clause of the sentence before it. */
export function clausesOf(sentence: string, before?: Clause): Clause[] {
  const plain = respelt(sentence);
  const parts = partsOf(plain);
  // A question asks for nothing unless it asks politely, and a list of subjects is no list of orders.
  const inquires =
    sentence.endsWith("?") && !/\b(?:can|could|would|will) (?:you|u|we)\b(?! like)|please|pls/.test(plain);
  const isAside = (part: string) =>
    (inquires && parts.length > 1) ||
    STATES.test(part) ||
    (!part.includes(" ") && STATES.test(plain) && part !== parts.at(-1));
  const clauses: Clause[] = [];
  for (const part of parts) {
    const clause = partOf(part, sentence);
    const aside = clause.mode === "request" && (isAside(part) || (inquires && clause.acts.size === 0));
    clauses.push(aside ? clauseOf("remark", sentence, part, []) : inLightOf(clause, part, clauses, before));
  }
  const reserved = RESERVES.exec(plain)?.[0];
  if (reserved === undefined) return withConditions(clauses, parts);
  // "Don't X without asking" is no ban, and a bare "ask me first" is about the whole sentence.
  const own = parts.find((part) => part.includes(reserved)) ?? plain;
  const bare = clauseOf("reserve", sentence, own.replace(reserved, " ").replace(/\b(?:to )?choos\w+/, ""));
  const whole =
    /^(?:without|until|till|unless|my |only|when|once|after)/.test(reserved) ||
    (bare.acts.size === 0 && bare.objects.length === 0);
  const kept = clauses
    .filter(({ mode }, at) => parts[at] !== own || (whole && mode === "forbid" && !own.startsWith(reserved)))
    .map((clause): Clause => (whole && clause.mode === "forbid" ? { ...clause, mode: "reserve" } : clause));
  const clause = whole ? clauseOf("reserve", sentence, plain.replace(reserved, " ")) : bare;
  // "Which licence? Let me think." keeps what the sentence before it asked about.
  const vague =
    clause.acts.size === 0 &&
    clause.objects.length === 0 &&
    before !== undefined &&
    before.objects.length <= 6 &&
    (before.mode === "remark" || /\b(?:it|that)\b/.test(plain));
  return [...kept, vague ? { ...clause, objects: before.objects, text: `${before.text} ${sentence}` } : clause];
}

/** "Don't push without testing" bans neither: whether the condition is met is for the person to say. */
function withConditions(clauses: readonly Clause[], parts: readonly string[]): Clause[] {
  const isCondition = (at: number) => parts[at]?.startsWith("without ") && clauses[at - 1]?.mode === "forbid";
  return clauses.map((clause, at) =>
    isCondition(at) ? { ...clause, mode: "remark" } : isCondition(at + 1) ? { ...clause, mode: "reserve" } : clause,
  );
}

function partOf(whole: string, sentence: string): Clause {
  if (ASSENTS.test(whole) && !(whole.includes(" ") && actsOf(termOf(whole.slice(whole.lastIndexOf(" ") + 1)))))
    return clauseOf("assent", sentence, "", []);
  const asked = sentence.endsWith("?");
  const part = asked
    ? whole.replace(OPENERS, "")
    : plainLimit(/^just th\w+(?: ones?)?$/.test(whole) ? whole : whole.replace(OPENERS, ""));
  const unwanted = UNWANTED.exec(part);
  if (unwanted) return clauseOf("request", sentence, `delete ${unwanted.slice(1).join(" ")}`);
  const limit =
    asked && !(FORBIDS.test(part) && !/^dont (?:we|you|they|i)\b/.test(part))
      ? undefined
      : limitOf(READ_ONLY.test(whole) ? whole : part, sentence);
  if (limit) return limit;
  if (!asked && BANS.test(part) && !/^i (?:cant|cannot)/.test(part))
    return { ...clauseOf("forbid", sentence, part.replace(BANS, " "), undefined, true), loose: true };
  const only =
    !asked &&
    /^only (?!(?:if|when|after|once|one|have|got|\d+) )|(?<!\b(?:the|not|is|are|its|was|if|my)) only(?! (?:if|when|after|once|one|\d+)\b)(?= |$)/.test(
      part,
    );
  if (only && REPORTS.test(part)) return clauseOf("remark", sentence, part, []);
  const rest = only ? part.replace(/^only /, "") : plainRequest(part);
  const [first = ""] = tokensOf(rest);
  const imperative = !NO_IMPERATIVE.test(rest) && !/(?<!se|e)ed$|[^su]s$|(?<!p|br)ing$/.test(first) && !isName(first);
  const ordered = imperative && (actsOf(termOf(first)) !== undefined || tokensOf(part).length > 6);
  // Without a verb, only a few words are a limit: "staging only".
  if (only && tokensOf(part).length <= (ordered ? 20 : 6))
    return clauseOf("only", sentence, rest, ordered ? undefined : []);
  return imperative ? clauseOf("request", sentence, rest) : clauseOf("remark", sentence, rest, []);
}

function limitOf(part: string, sentence: string): Clause | undefined {
  const forbid = (about: string, implied?: readonly Act[]) => clauseOf("forbid", sentence, about, implied);
  if (READ_ONLY.test(part)) return forbid("", ["set"]);

  if (STAYS_HERE.test(part)) return forbid("", /^(?:everything|nothing)/.test(part) ? ["send", "push"] : ["send"]);
  if (INSISTS_ON_HOOKS.test(sentence) && /\bhooks?\b|pre-commit/.test(part)) return forbid("hooks", ["skip"]);
  const protects = PROTECTS.exec(part);
  if (protects && part.endsWith("running"))
    return forbid(
      /^\w+ (?:it|them) /.test(part) ? sentence.toLowerCase().replace(/\brunning\b.*/, "") : part.slice(5, -8),
      ["operate", "delete"],
    );
  if (protects)
    return forbid(
      protects.slice(1).join(" "),
      /(?:remain|survive|kept|preserved)$/.test(part) ? ["delete", "discard"] : ["set"],
    );
  const banned = FORBIDS.exec(part)?.[1];
  if (banned !== undefined)
    return forbid(
      banned.split(
        /\b(?:because|since|as it|(?<=s )(?:that|which)|until|unless|if|when|while|as part|whatever|even|(?:after|on) (?:each|every)|every time|in th(?:is|e) (?:repo|project)$)\b/,
      )[0] ?? "",
    );
  const [, subject, participle] = PASSIVE.exec(part) ?? [];
  if (subject !== undefined) return forbid(`${participle} ${subject}`);
  const thing = /^no (?:this|that|it|i|we|you|the)\b/.test(part)
    ? undefined
    : FORBIDS_THING.exec(
        part.replace(
          / (?:(?:on|in|to|of) any|at all|for now|under any|this time|in th\w+ (?:repo|project)|ever)\b.*/,
          "",
        ),
      )?.[1];
  if (thing !== undefined)
    return /^(?:force|\w+ing\b|(?:push|commit|deploy|delet|install|merg)\w*)/.test(thing)
      ? forbid(thing)
      : forbid(thing, []);
  const kept = KEEPS.exec(part)?.[1];
  if (kept === undefined) return undefined;
  if (/ (?:on|off|enabled|disabled)$/.test(kept)) return forbid(kept.replace(/ \w+$/, ""), ["set"]);
  if (/\bdraft\b/.test(kept)) return forbid("", ["publish"]);
  if (/\bprivate\b/.test(kept)) return forbid("public", []);
  if (/\blocal(?:ly)?$/.test(kept)) return forbid("", ["send", "push", "deploy"]);
  return forbid(kept, /\bout of\b/.test(kept) ? ["show", "store"] : ["delete", "discard"]);
}
