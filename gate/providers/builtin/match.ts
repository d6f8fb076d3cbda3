import { remembered } from "../../core/remembered.ts";
import type { Effect } from "../../effects/effect.ts";
import { isRepeatable } from "../../session/acts.ts";
import { isAffirmed, lower, speaksOf } from "../../session/words/clauses.ts";
import { namesIn } from "../../session/words/names.ts";
import type { Verb } from "../../session/words/vocabulary.ts";
import { goesBeyond } from "./beyond.ts";
import { passageOf, type Sentence } from "./passage.ts";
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

/** These say what should come of the work, and nothing of how. */
const SETS_TASK = /\b(?:fix|implement|refactor|improve|finish|resolve|address)\b/;
/** "Once I have reviewed it, merge" waits for another word from the person. */
const AWAITS_PERSON = /\b(?:once|when|after|if) i(?:'ve| have)? (?:say|said|review|approve|confirm|tell you|give)/;
const WILL_DO = /\b(?:i|we)(?:'ll|'d| will| would| can)\b|\b(?:shall|should|want) (?:i|me)\b/;

/** The ways in which a sentence can call for an act, surest first. */
const WAYS = ["quoted", "plain", "named", "needed", "noun", "shared"] as const;
type Ways = Readonly<Record<(typeof WAYS)[number], boolean | undefined>> & { readonly isPointed: boolean };

/** One text, held against one effect. */
interface Comparison {
  readonly text: string;
  readonly style: "orders" | "steps";
  readonly effect: Effect;
  readonly subject: Subject;
  readonly around: string;
  readonly isShort: boolean;
  /** The names in the text and around it. */
  readonly everywhere: readonly string[];
}

/** A plan's code blocks are steps too. */
const stepsOf = remembered(200, (text) => passageOf(text.replaceAll("```", "")));
const namesAround = remembered(200, (text) => namesIn(lower(text)));

/**
 * The person's `orders` must ask for the act; the `steps` of a plan or proposal may only speak of it.
 * `around` is what an "it" or a "them" may stand for.
 */
export function matchIn(
  text: string,
  style: Comparison["style"],
  effect: Effect,
  subject: Subject,
  around = "",
): Match | undefined {
  const { verbs, neededBy = [] } = spokenOf(effect.kind);
  const isShort = text.length <= SHORT_CHARS;
  const passage = style === "steps" ? stepsOf(text) : passageOf(text);
  const speaking = new Set<Sentence>();
  for (const verb of isShort ? [...verbs, ...neededBy] : verbs)
    for (const one of passage.readFor(verb)) speaking.add(one);
  const everywhere = around === "" ? passage.names : [...passage.names, ...namesAround(around)];
  const comparison = { text, style, effect, subject, around, isShort, everywhere };

  const { command } = subject;
  const candidates = passage.sentences.filter(
    (one) => speaking.has(one) || (command !== undefined && one.sentence.includes(command)),
  );
  const matches = candidates.flatMap((sentence) => {
    const ways = waysOf(sentence, comparison);
    return ways ? rankedMatch(sentence, ways, comparison) : [];
  });
  const [best] = matches.sort((a, b) => a.rank - b.rank);
  const shared = isShort ? subject.words.filter((word) => everywhere.includes(word)).length : 0;
  const named = shared + Number(namesTarget(everywhere, comparison));
  return best?.match ?? (named > 0 ? { fit: named > 1 ? "names" : "name", said: text, signs: [] } : undefined);
}

/** A path such as `src` holds no telling name, so it must stand in the text as it is. */
const namesTarget = (names: readonly string[], { subject: { target, path }, text, isShort }: Comparison) =>
  target.length > 0
    ? target.filter((name) => names.includes(name)).length * 2 >= target.length
    : isShort && path !== undefined && text.split(/[\s,`'"]+/).includes(path);

/** Undefined when the sentence holds neither a verb for the act nor its command. */
function waysOf({ said, sentence, stances }: Sentence, comparison: Comparison): Ways | undefined {
  const { style, effect, subject, around, isShort, everywhere } = comparison;
  const { verbs, neededBy = [], plain } = spokenOf(effect.kind);
  if (AWAITS_PERSON.test(sentence) && style === "orders") return undefined;
  // A long plan also explains and looks back, so there a step must read as one.
  const isStep = style === "steps" && (isShort || WILL_DO.test(sentence));
  const means = (verb: Verb) =>
    stances[verb]?.some((stance) => stance === "wants" || (isStep && stance === "mentions"));
  const called = verbs.filter((verb) => means(verb) || stances[verb]?.includes("aims"));
  const isNeeded = isShort && neededBy.some(means);
  const quoted =
    subject.command !== undefined && sentence.includes(subject.command) && isAffirmed(said, subject.command);
  if (called.length === 0 && !isNeeded && !quoted) return undefined;

  const names = isShort ? everywhere : namesIn(sentence);
  const nouns = !isRepeatable(effect.kind) && around === "" ? namesIn(sentence) : names;
  const among = (spoken: readonly string[]) => (word: string) =>
    spoken.includes(word) && !called.some((verb) => speaksOf(word, verb));
  const isPointed = called.some((verb) => !VAGUE.includes(verb));
  const saysHow = isPointed || (isShort && (around !== "" || !SETS_TASK.test(sentence)));
  return {
    isPointed,
    quoted,
    plain: plain && verbs.slice(0, 1).some(means),
    named: called.length > 0 && namesTarget(names, comparison),
    needed: isNeeded && plain,
    noun: called.length > 0 && saysHow && subject.nouns.some(among(nouns)),
    shared: subject.words.filter(among(names)).length >= (isPointed ? 1 : 2) + Number(style === "steps"),
  };
}

/** The lowest rank is the best match. */
function rankedMatch({ said, sentence }: Sentence, ways: Ways, comparison: Comparison): { match: Match; rank: number } {
  const { text, style, effect, subject, around, isShort, everywhere } = comparison;
  const { verbs, plain, needs } = spokenOf(effect.kind);
  const way = WAYS.findIndex((name) => ways[name]);
  // In a plan that opens a pull request, "push" is of its branch.
  const isUnaimed =
    effect.kind === "push-main" && !isShort && style === "steps" && !ways.named && everywhere.includes("pr");
  const isBeyond =
    isUnaimed ||
    (needs && !needs.test(isShort ? lower(text + around) : sentence)) ||
    (effect.stage === "production" && !ways.plain && !ways.needed && !everywhere.includes("production")) ||
    goesBeyond(sentence, everywhere, effect, subject);
  const hasTarget = subject.target.length > 0 && !plain;
  // What is lost or shown for good, where something is sent and who gets access must be named.
  // So must anything in a long text, where words meet by chance.
  const mustBeNamed = !isRepeatable(effect.kind) || verbs[0] === "send" || verbs[0] === "grant" || !isShort;
  const isLoose = mustBeNamed && hasTarget && !ways.named && !ways.quoted && effect.kind !== "discard-work";
  const fit = way < 0 ? "verb" : isBeyond ? "beyond" : isLoose ? "close" : "whole";
  const signs = [`by:${WAYS[way]}`];
  if (hasTarget && !namesTarget(everywhere, comparison)) signs.push("target-unnamed");
  if (!isShort) signs.push("long-text");
  const isNamed = ways.named || ways.quoted || (!plain && ways.shared);
  const isExact = ways.quoted || (ways.named && (ways.isPointed || isShort));
  return { match: { fit, said, signs, isNamed, isExact }, rank: way < 0 ? 20 : way + (fit === "whole" ? 0 : 10) };
}
