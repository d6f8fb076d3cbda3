import { Hinted } from "../../core/hinted.ts";
import { matchAt, matchesOf } from "../../core/redaction/span.ts";
import { remembered } from "../../core/remembered.ts";
import { isOrderElsewhere } from "./other-languages.ts";
import { hasOtherSense } from "./senses.ts";
import { FORBIDS, NEGATES, NO, VERBS, type Verb, YES } from "./vocabulary.ts";

/** Latin, Greek and Cyrillic letters. A Unicode property class would cost each hook a millisecond to compile. */
const LETTER = "a-z0-9_\\u00c0-\\u052f";
const UNSPACED = /[\u1100-\uffff]/;

/** Finds any word of a vocabulary list in lower-case text. */
function patternOf(list: string, opening = ""): RegExp {
  const words = list.trim().split(/\s+/);
  const spelled = (word: string) => word.replaceAll("_", " ").replace("*", `[${LETTER}]*`);
  const spaced = words.filter((word) => !UNSPACED.test(word)).map(spelled);
  const unspaced = words.filter((word) => UNSPACED.test(word)).map(spelled);
  const whole = `(?<![${LETTER}./-])(?:${spaced.join("|") || "(?!)"})(?![${LETTER}'-]|/(?![a-z]+(?: |$))|\\.\\w)`;
  return new RegExp(`${opening}(?:${[whole, ...unspaced].join("|")})`, "g");
}

const patterns = new Map<string, RegExp>();

const patternFor = (list: string, opening = "") =>
  patterns.get(list) ?? (patterns.set(list, patternOf(list, opening)).get(list) as RegExp);

/** Where the words of a list stand in lower-case text. */
export const find = (text: string, list: string, opening = ""): RegExpExecArray[] =>
  matchesOf(patternFor(list, opening), text);

export const holds = (text: string, list: string): boolean => matchAt(patternFor(list), text, 0) !== null;
export const lower = (text: string): string =>
  text
    .toLowerCase()
    .replaceAll("’", "'")
    .replace(/[^\S\n]{2,}|[^\S\n ]/g, " ");

/** Code blocks and quoted lines are left out: they are someone else's words. */
export function sentencesOf(text: string): string[] {
  return text
    .replace(/```[\s\S]*?(?:```|(?![\s\S]))|^>.*/gm, "")
    .split(/(?<=[.!?])(?<!\.\.|e\.g\.|i\.e\.)\s+|(?<=[。！？])|\n+/)
    .map((sentence) => sentence.trim())
    .filter((sentence) => sentence !== "");
}

const LIST_OF_BANS = /(?:\bnot|n'?t|never|\bno) [\w-]+(?:, [\w-]+(?: \w+)?){1,6},? (?:or|nor|and) /g;

/** A sentence in lower case, cut wherever a new order could begin. A list of things stays with its verb. */
export const clausesOf = (sentence: string): string[] =>
  lower(sentence)
    .replace(/\*\*|^\W*\d+[.)] |^[-*•#]+ /g, "")
    .replace(/^[/$][\w:-]+(?= |$)/, (command) => command.slice(1).replace(/[:_-]/g, " "))
    .replace(LIST_OF_BANS, (list) => list.replace(/,(?: (?:or|nor|and))? /g, " or "))
    .split(
      /[,;:] |[，、；(]|\) | [-–—]+ |—|\.{2,}| (?:but|then|so|pero|mas|mais|aber) | and (?=do ?n|never|ask|i\b|leave)/,
    )
    .map((clause) => clause.trim());

/** A negation that reaches the words after it. "If no tests fail, merge" has none. */
const NOT = new Hinted(
  "no|never|dont|without|avoid|before|instead|rather|hold|prevent|block|stop|n't",
  /(?:\b(?:not|never|(?<!if (?:there are )?)no|dont|cannot|without|avoid|before|instead of|rather than|nothing|hold off|prevent\w*|block\w*|stop(?= $))|n't)\b(?!.* and $)(?! forget)/,
);
const REPROACHES = /^(?:why|who) .*\byou\b|^that \w+ was (?:a mistake|wrong|not ok)/;
const INQUIRES =
  /^(?:(?:and|so|also|ok|wait) )?(?:why|what|whats|how|which|who|where|is|are|was|were|did|does|has|have|should i|can i|do (?:i|we|you)|explain|tell me wh\w+|(?:tell|show) me (?:how|why))\b/;
/** In English, an order's verb opens its clause or follows one of these. */
const ORDER_AFTER =
  /(?:^\W*|[&+/`] ?|\b(?:please|pls|and|n|then|also|now|just|or|ok|okay|yes|yeah|yep|sure|no|go|ahead|first|finally|let'?s|you|u|git|gh pr|squash|force|admin|(?:can|could) we|(?:we|you) (?:can|should|must|may|will)|(?:(?:want|need|like|have|got)(?: you)?|time|free|sure|good|fine|ok|forget) to|(?:do|make|cut|create|open|raise|submit|run|start|trigger|finish|perform|need|want|prepare) (?:the|an?)(?: \S+)?|green|pass(?:es)?|done|if(?: \S+){1,4}) )$/;
/** "After the merge" says when, and proposes nothing. */
const OCCASION = /\b(?:after|on|upon|once|when|since|for|each|every|last|previous) (?:the |an? |you |we )?$/;
const ENGLISH = /(?:^| )(?:the|an?|is|are|was|we|i|it|to|into|from|with|of|for|on|that|this|my|when|where|after|can) /;
const NO_ORDER_BEFORE =
  /^(?: (?:is|was|isn't|has|did|didn't|does|doesn't|keeps|fail\w*|error\w*|broke\w*|notes?|notif\w*|conflicts?|scripts?|workflows?|steps?|button|docs?|plan|status|checks?|logs?|history|\w{2,}ed(?=\W*$))\b|[(:=])/;

/** Most clauses can object to no verb at all, and need not be read for each. */
export const mayObject = (clause: string): boolean =>
  NOT.mayMatch(clause) || holds(clause, FORBIDS) || REPROACHES.test(clause);

/** `aims`: the verb gives an order, but its object does not show that this act is meant. */
export type Stance = "wants" | "aims" | "objects" | "mentions";

/** What a clause says of a verb, if anything. */
export function stanceOn(clause: string, verb: Verb): Stance | undefined {
  const [english, others] = VERBS[verb];
  const found = [
    ...find(clause, english),
    ...find(clause, others).filter(([word]) => !/^[a-z]+(?:ed|ing|es)$/.test(word)),
  ];
  const inflected = found.length === 0 ? find(clause, inflectionsOf(english)) : [];
  const [first] = found.length > 0 ? found : inflected;
  if (!first) return undefined;
  if (NOT.test(clause.slice(0, first.index)) || holds(clause, FORBIDS) || REPROACHES.test(clause)) return "objects";
  if (INQUIRES.test(clause) || holds(clause, NEGATES)) return "mentions";
  // "Get it merged", "keep deploying".
  if (found.length === 0)
    return /\b(?:get|keep|start|continue|with|want) /.test(clause.slice(0, first.index)) ? "wants" : "mentions";
  const isOrder = ({ index, 0: word }: RegExpExecArray) => {
    const before = clause.slice(Math.max(index - 60, 0), index);
    const after = clause.slice(index + word.length, index + 80);
    const isPlaced = isOrderElsewhere({ before, word, after }) ?? (ORDER_AFTER.test(before) || !ENGLISH.test(before));
    return isPlaced && !NO_ORDER_BEFORE.test(after);
  };
  const orders = found.filter(isOrder);
  const isMeant = ({ index, 0: word }: RegExpExecArray) =>
    !hasOtherSense(verb, word, clause.slice(index + word.length, index + 80));
  if (orders.length > 0) return orders.some(isMeant) ? "wants" : "aims";
  return found.every(({ index }) => OCCASION.test(clause.slice(Math.max(index - 20, 0), index)))
    ? undefined
    : "mentions";
}

/** An English list's -s, -ed and -ing forms. */
export const inflectionsOf = remembered(100, (list) =>
  list.replace(/(\w+?)e?(?= |$)/g, (_, stem) => `${stem}${stem.at(-1)}?(?:e?s|ed|ing)`),
);

/** Every form of some verbs, as one list. */
export const formsOf = (verbs: readonly Verb[]): string =>
  verbs.flatMap((verb) => [...VERBS[verb], inflectionsOf(VERBS[verb][0])]).join(" ");

/** Whether text speaks of a verb at all, in any form. */
export function speaksOf(text: string, verb: Verb): boolean {
  const [english, others] = VERBS[verb];
  return holds(text, english) || holds(text, others) || holds(text, inflectionsOf(english));
}

const OPENING = `^[^${LETTER}\\u3040-\\ud7af]*(?:please )?`;
/** Without spaces, a short "yes" also begins other words: 好像 is "it seems", and 네트워크 "network". */
const RUNS_ON = /^(?![的吧啊呀了네]|です)[\u3040-\ud7af]/;

export function opensWithYes(text: string): boolean {
  const opening = lower(text.slice(0, 40));
  const [yes] = find(opening, YES, OPENING);
  const [word = ""] = yes ?? [];
  const isShort = /^(?:[\u4e00-\u9fff]+|[\uac00-\ud7af])$/.test(word);
  return yes !== undefined && !(isShort && RUNS_ON.test(opening.slice(word.length)));
}

export const opensWithNo = (text: string): boolean => find(lower(text.slice(0, 40)), NO, OPENING).length > 0;

/** Whether a sentence holds these words without negating them or asking about them. */
export const isAffirmed = (sentence: string, words: string): boolean =>
  !NOT.test(lower(sentence)) &&
  !/\b(?:fail|error|why|what|how|doc|readme|mention|grep|search|test that|note|write|explain)/.test(
    lower(sentence).replace(words, ""),
  ) &&
  clausesOf(sentence).every((clause) => !INQUIRES.test(clause) && !holds(clause, FORBIDS));

/** A short prompt that only asks something. "Can you...?" is an order. */
export const isInquiry = (prompt: string): boolean =>
  prompt.length < 200 &&
  sentencesOf(prompt).every(
    (one) => INQUIRES.test(lower(one)) || (/^(?!(?:can|could|would|will) )/.test(lower(one)) && /[?？]$/.test(one)),
  );
