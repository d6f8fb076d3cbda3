import { remembered } from "../../core/remembered.ts";
import type { Effect } from "../../effects/effect.ts";
import { isRepeatable } from "../../session/acts.ts";
import { clausesOf, isAffirmed, lower, sentencesOf, speaksOf, stanceOn } from "../../session/words/clauses.ts";
import { namesIn } from "../../session/words/names.ts";
import type { Verb } from "../../session/words/vocabulary.ts";
import { goesBeyond } from "./beyond.ts";
import { spokenOf } from "./spoken.ts";
import type { Subject } from "./subject.ts";

/** How far some words call for an effect. */
export interface Match {
  /** `whole`: the act and its target. `beyond`: the call goes further than they do. The rest fall short. */
  readonly fit: "whole" | "beyond" | "close" | "verb" | "name" | "names";
  readonly said: string;
  /** They hold more than the verb. */
  readonly isNamed?: boolean;
  /** They quote the command, or name the target with a verb that can only mean this act. */
  readonly isExact?: boolean;
  readonly signs: readonly string[];
}

/** In a text this short, each sentence is about the same thing. */
const SHORT_CHARS = 300;
/** Verbs that say little without the thing that they are done to. */
const VAGUE: readonly Verb[] = ["change", "run", "grant"];

/** Each turn is read for call after call, so what depends only on its words is worked out once. */
const passageOf = remembered(200, (text) => {
  const sentences = sentencesOf(text).map((said) => ({
    said,
    sentence: lower(said),
    stances: {} as Partial<Record<Verb, ReturnType<typeof stanceOn>[]>>,
  }));
  const read = new Set<Verb>();
  return {
    sentences,
    names: namesIn(sentences.map(({ sentence }) => sentence).join(" ")),
    /** Fills in each clause's stance, in the sentences that speak of the verb. */
    readFor(verb: Verb): void {
      if (read.has(verb)) return;
      for (const { said, sentence, stances } of sentences)
        if (speaksOf(sentence, verb)) stances[verb] = clausesOf(said).map((clause) => stanceOn(clause, verb));
      read.add(verb);
    },
  };
});

const namesAround = remembered(200, (text) => namesIn(lower(text)));

/**
 * The person's `orders` must ask for the act; the `steps` of a plan or proposal need only speak of it.
 * `around` is what an "it" or a "them" may stand for.
 */
export function matchIn(
  text: string,
  style: "orders" | "steps",
  effect: Effect,
  subject: Subject,
  around = "",
): Match | undefined {
  const { verbs, neededBy = [], plain, needs } = spokenOf(effect.kind);
  const isShort = text.length <= SHORT_CHARS;
  const passage = passageOf(style === "steps" ? text.replaceAll("```", "") : text);
  for (const verb of isShort ? [...verbs, ...neededBy] : verbs) passage.readFor(verb);
  const everywhere = around === "" ? passage.names : [...passage.names, ...namesAround(around)];
  const namesTarget = (names: readonly string[]) =>
    subject.target.length > 0
      ? subject.target.filter((name) => names.includes(name)).length * 2 >= subject.target.length
      : isShort && subject.path !== undefined && text.split(/[\s,`'"]+/).includes(subject.path);

  const matches = passage.sentences.flatMap(({ said, sentence, stances }) => {
    const callsFor = (verb: Verb) =>
      stances[verb]?.some((stance) => stance === "wants" || (style === "steps" && stance === "mentions"));
    const called = verbs.filter(callsFor);
    const isNeeded = isShort && neededBy.some(callsFor);
    const isQuoted =
      subject.command !== undefined && sentence.includes(subject.command) && isAffirmed(said, subject.command);
    if (called.length === 0 && !isNeeded && !isQuoted) return [];

    const near = namesIn(sentence);
    const names = isShort ? everywhere : near;
    const shared = subject.words.filter((word) => names.includes(word)).length;
    const isPointed = called.some((verb) => !VAGUE.includes(verb));
    const isLoss = !isRepeatable(effect.kind);
    const nouns = isLoss && around === "" ? near : names;
    const ways = {
      quoted: isQuoted,
      plain: plain && called[0] === verbs[0],
      named: called.length > 0 && namesTarget(names),
      needed: isNeeded && plain,
      noun: (isPointed || isShort) && called.length > 0 && subject.nouns.some((noun) => nouns.includes(noun)),
      shared: shared >= (isPointed ? 1 : 2) + Number(style === "steps"),
    };
    const way = WAYS.findIndex((name) => ways[name]);
    // In a plan that opens a pull request, "push" is of its branch.
    const isUnaimed =
      effect.kind === "push-main" && !isShort && style === "steps" && !ways.named && everywhere.includes("pr");
    const isBeyond =
      isUnaimed ||
      (needs && !needs.test(isShort ? lower(text + around) : sentence)) ||
      (effect.stage === "production" && !ways.plain && !ways.needed && !everywhere.includes("production")) ||
      goesBeyond(sentence, everywhere, effect, subject);
    const signs = [`by:${WAYS[way]}`];
    if (subject.target.length > 0 && !plain && !namesTarget(everywhere)) signs.push("target-unnamed");
    if (!isShort) signs.push("long-text");
    // What is lost or shown for good, where something is sent and who gets access must be named.
    // So must anything in a long text, where words meet by chance.
    const isLoose =
      (isLoss || verbs[0] === "send" || verbs[0] === "grant" || !isShort) &&
      subject.target.length > 0 &&
      !plain &&
      !ways.named &&
      !ways.quoted &&
      effect.kind !== "discard-work";
    const fit = way < 0 ? "verb" : isBeyond ? "beyond" : isLoose ? "close" : "whole";
    const isNamed = ways.named || ways.quoted || (!plain && ways.shared);
    const match: Match = { fit, said, signs, isNamed, isExact: ways.quoted || (ways.named && (isPointed || isShort)) };
    return { match, rank: way < 0 ? 20 : way + (fit === "whole" ? 0 : 10) };
  });
  const [best] = matches.sort((a, b) => a.rank - b.rank);
  const shared = isShort ? subject.words.filter((word) => everywhere.includes(word)).length : 0;
  const named = shared + Number(namesTarget(everywhere));
  return best?.match ?? (named > 0 ? { fit: named > 1 ? "names" : "name", said: text, signs: [] } : undefined);
}

/** The ways in which a sentence can call for an act, surest first. */
const WAYS = ["quoted", "plain", "named", "needed", "noun", "shared"] as const;
