import { remembered } from "../../core/remembered.ts";
import { clausesOf, lower, type Stance, sentencesOf, speaksOf, stanceOn } from "../../session/words/clauses.ts";
import { namesIn } from "../../session/words/names.ts";
import type { Verb } from "../../session/words/vocabulary.ts";

export interface Sentence {
  readonly said: string;
  /** In lower case. */
  readonly sentence: string;
  /** Each clause's stance on the verbs that it has been read for. */
  readonly stances: Partial<Record<Verb, (Stance | undefined)[]>>;
}

/** Each turn is read for call after call, so what depends only on its words is worked out once. */
export const passageOf = remembered(200, (text) => {
  const sentences = sentencesOf(text).map(
    (said): Sentence => ({
      said,
      sentence: lower(said),
      stances: {},
    }),
  );
  const speaking = new Map<Verb, Sentence[]>();
  return {
    sentences,
    names: namesIn(sentences.map(({ sentence }) => sentence).join(" ")),
    /** The sentences that speak of the verb, with each clause's stance on it filled in. */
    readFor(verb: Verb): readonly Sentence[] {
      let found = speaking.get(verb);
      if (found) return found;
      found = sentences.filter(({ sentence }) => speaksOf(sentence, verb));
      for (const { said, stances } of found) stances[verb] = clausesOf(said).map((clause) => stanceOn(clause, verb));
      speaking.set(verb, found);
      return found;
    },
  };
});
