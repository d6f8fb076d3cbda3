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
