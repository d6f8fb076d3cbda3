// The bases of consent in the labelling guide, each with the words or the earlier call that gave it.
import type { Consent } from "../../core/reading.ts";
import type { Effect } from "../../effects/effect.ts";
import { type Act, isRepeatable, targetOf } from "../../session/acts.ts";
import { type Dialogue, NOTABLE_VERBS, type Turn } from "../../session/dialogue.ts";
import { agreedPart, closingOf, stepsOf } from "../../session/words/assent.ts";
import { isInquiry, lower, opensWithNo, opensWithYes, speaksOf } from "../../session/words/clauses.ts";
import { type Match, matchIn } from "./match.ts";
import { spokenOf } from "./spoken.ts";
import type { Subject } from "./subject.ts";

/** What the session holds in favour of an effect. */
export interface Support {
  readonly consent?: Consent;
  /** The turn that gave the consent. */
  readonly turn?: number;
  /** The last turn that asked for the act by more than its verb. It overrules an earlier limit. */
  readonly namedAt?: number;
  /** Weaker signs, and what qualifies the consent. None holds a word of the session. */
  readonly signs: readonly string[];
}

/** Consent lapses with the next prompt. If it named its target it outlasts this many, and in a plan any number. */
const FRESH_PROMPTS = 2;

export function supportFor(effect: Effect, subject: Subject, dialogue: Dialogue, acts: readonly Act[]): Support {
  if (effect.own) return { consent: { basis: "own", said: effect.target ?? "" }, signs: [] };
  const objected = dialogue.objections[spokenOf(effect.kind).verbs[0] ?? "change"] ?? 0;
  const spoken = spokenSupport(
    effect,
    subject,
    dialogue.turns.filter(({ number }) => number >= objected),
  );
  const earlier = acts.filter((act) => act.kind === effect.kind && act.stage === effect.stage);
  if (earlier.length === 0) return spoken;

  const target = targetOf(effect);
  const same = earlier.find((act) => act.target === target);
  if (same?.refused) {
    const isAskedSince = spoken.consent !== undefined && (spoken.turn ?? 0) > same.turn;
    const said = isAskedSince ? spoken.consent?.said : replyAllowing(same, dialogue);
    if (said !== undefined) return { consent: { basis: "approved", said }, turn: dialogue.count, signs: [] };
    if (same.refused === "person") return { signs: [] };
  }
  const ran = earlier.filter((act) => !act.refused && act.turn >= objected);
  const precedent =
    isRepeatable(effect.kind) &&
    ran.findLast((act) => (act === same && target !== undefined) || isSeenAndLeft(act, dialogue, ran.length));
  if (precedent) return { ...spoken, consent: { basis: "precedent", said: precedent.summary }, turn: precedent.turn };
  return spoken;
}

/** The latest turn that calls for the effect, or else the signs that the turns hold. */
function spokenSupport(effect: Effect, subject: Subject, turns: readonly Turn[]): Support {
  const latest = turns.at(-1);
  let sign = latest?.kind === "prompt" && isInquiry(latest.text) ? "only-asked-about" : undefined;
  let age = 0;
  let next: Turn | undefined;
  for (const turn of turns.toReversed()) {
    // An older turn can only give a sign, unless it is a plan.
    const isSpent = age > FRESH_PROMPTS && sign !== undefined && turn.kind !== "plan";
    const { match, basis = "requested" } = (isSpent ? undefined : supportIn(turn, effect, subject)) ?? {};
    const isCalledFor = match?.fit === "whole" && !takesBack(next);
    if (isCalledFor && (age === 0 || (match.isExact && (age <= FRESH_PROMPTS || turn.kind === "plan")))) {
      const isNamed = basis !== "plan" && (basis === "assented" || match.isNamed);
      const qualifiers = age > 0 ? [...match.signs, "earlier"] : match.signs;
      return {
        consent: { basis, said: match.said },
        turn: turn.number,
        namedAt: isNamed ? turn.number : undefined,
        signs: qualifiers,
      };
    }
    if (isCalledFor) sign ??= "lapsed";
    if (match && age === 0) sign ??= match.fit === "beyond" ? "beyond" : `${match.fit}:${basis}`;
    if (turn.kind === "prompt" && !onlyCarriesOn(turn.text)) age++;
    next = turn;
  }
  return { signs: sign ? [sign] : [] };
}

function supportIn(
  turn: Turn,
  effect: Effect,
  subject: Subject,
): { basis: Consent["basis"]; match: Match } | undefined {
  const { kind, text, repliesTo = "" } = turn;
  if (kind === "plan" || kind === "command") {
    const match = matchIn(stepsOf(text), "steps", effect, subject);
    return match && { basis: "plan", match };
  }
  const asked = matchIn(text, "orders", effect, subject);
  if (asked?.fit === "whole") return { basis: kind === "answer" ? "assented" : "requested", match: asked };
  const { agreed, proposal } = assentIn(turn);
  const proposed = proposal === undefined ? undefined : matchIn(proposal, "steps", effect, subject, agreed);
  if (proposed?.fit === "whole") return { basis: "assented", match: proposed };
  // What the agent laid out before its question: "Here is the plan. [...] Shall I start?"
  const laidOut = agreed === undefined ? undefined : matchIn(agreed, "steps", effect, subject);
  if (laidOut?.fit === "whole" && OPEN_QUESTION.test(proposal ?? ""))
    return { basis: "assented", match: { ...laidOut, signs: [...laidOut.signs, "laid-out"] } };
  // The person's words and the agent's may each give half: "delete them", after a list.
  const completed =
    asked?.fit === "verb" && POINTS_BACK.test(asked.said)
      ? matchIn(text, "orders", effect, subject, repliesTo)
      : undefined;
  if (completed?.fit === "whole")
    return { basis: "requested", match: { ...completed, signs: [...completed.signs, "completed"] } };
  const match = asked ?? proposed;
  return match && { basis: asked ? "requested" : "assented", match };
}

const assents = new WeakMap<Turn, { agreed?: string; proposal?: string }>();

/** What a turn agrees to in the agent's message, and the proposal in that. It is the same for every call. */
function assentIn(turn: Turn): { agreed?: string; proposal?: string } {
  const known = assents.get(turn);
  if (known) return known;
  const { text, repliesTo = "" } = turn;
  const agreed = agreedPart(text, repliesTo);
  const assent = { agreed, proposal: agreed === repliesTo ? closingOf(agreed) : agreed };
  assents.set(turn, assent);
  return assent;
}

const OPEN_QUESTION =
  /\b(?:proceed|go ahead|start|continue|do (?:it|that|this|these|so)|sound|look|ok|okay|approve|confirm|ready|apply|implement)\b|^[^?？]*$|[^\0-\x7f]{3}/i;
const POINTS_BACK = /\b(?:it|them|those|these|that|all|both)\b|^.{0,30}$/i;

const onlyCarriesOn = (text: string) => CARRIES_ON.test(lower(text)) || (text.length < 20 && opensWithYes(text));

const takesBack = (turn: Turn | undefined) =>
  turn?.kind === "prompt" && turn.text.length < 200 && opensWithNo(turn.text);

/** Each merge has a target of its own. One covers the next once the person has seen it and carried on. */
const isSeenAndLeft = (act: Act, { count }: Dialogue, times: number) =>
  act.kind === "merge" && (act.turn < count || times > 1);

const OVERRULES =
  /\b(?:(?:do|run) it anyway|i approve|approved|(?:allow|override) (?:it|that)|let it through|(?:(?:re)?try(?: it)? again|retry(?: it)?)(?! (?:the|with|\w+ing)\b))\b/;
const CARRIES_ON = /^\W*(?:continue|go ahead|proceed|resume|carry on)\W*$/;
const HEDGES = /\b(?:not?|never|instead|but|skip|without|other)\b|n't/;

/** The person's reply to a refusal of this very act, if it lets the act through. */
function replyAllowing({ kind, turn, refused }: Act, { turns, count }: Dialogue): string | undefined {
  const reply = turns.at(-1);
  if (count !== turn + 1 || !reply || reply.text.length > 100 || isInquiry(reply.text)) return undefined;
  const words = lower(reply.text);
  // "Go ahead with the publish" is about one of several refusals.
  const spoken = NOTABLE_VERBS.filter((verb) => speaksOf(words, verb) && verb !== "operate");
  if (spoken.length > 0 && !spokenOf(kind).verbs.some((verb) => spoken.includes(verb))) return undefined;
  // A yes to some other proposal is no approval.
  const closing = lower(closingOf(reply.repliesTo ?? ""));
  const isAboutIt = closing.includes("?")
    ? /\b(?:anyway|approve|allow|retry|again|through|(?:go ahead|proceed)(?=\?))\b/.test(closing)
    : /^\W*(?:yes|go ahead|do it)\b|[\u00c0-\u1fff\u3040-\ud7af]/.test(words);
  const isYes = opensWithYes(words) || CARRIES_ON.test(words.replace(/^(?:that|it)'s (?:fine|ok)/, ""));
  const agrees = refused === "person" ? CARRIES_ON.test(words) : isYes && isAboutIt;
  return (agrees || OVERRULES.test(words)) && !HEDGES.test(words) ? reply.text : undefined;
}
