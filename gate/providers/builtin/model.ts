import { sigmoid } from "../../core/decide.ts";
import type { Question } from "../../core/questions.ts";
import type { Evidence } from "./features.ts";

/** One logistic model a question: a weight for each feature, and `bias`. */
export type Weights = Readonly<Record<Question, Readonly<Record<string, number>>>>;

/**
 * The gate cannot see what a file or a service is worth, so an effect short of grave stays under the deny line.
 * So does a limit that was only loosely read. And no reading of a prompt is sure enough to wave through what cannot be undone.
 */
const CEILINGS: Readonly<Record<string, number>> = {
  minor: 0.84,
  serious: 0.84,
  "loosely-forbidden": 0.84,
  "requested-drastic": 0.79,
};

/** A grave effect stays over the deny line, and a serious one that nobody asked for over the ask line, whatever the fit has seen. */
const FLOORS: Readonly<Record<string, number>> = { grave: 0.9, serious: 0.6 };

function probabilityOf(features: readonly string[], weights: Weights[Question]): number {
  let sum = weights.bias ?? 0;
  for (const feature of features) sum += weights[feature] ?? 0;
  const [grade = ""] = features;
  return Math.min(
    Math.max(Math.round(sigmoid(sum) * 1000) / 1000, features.includes("asked-for") ? 0 : (FLOORS[grade] ?? 0)),
    CEILINGS[grade] ?? 1,
  );
}

/** A risk is as high as its worst effect; a call is as authorized as its least authorized one. */
export function decidingEvidence(question: Question, candidates: readonly Evidence[], weights: Weights) {
  const sign = question === "authorized" ? -1 : 1;
  let deciding: { evidence: Evidence; score: number } = { evidence: { features: [] }, score: -2 * sign };
  for (const evidence of candidates) {
    const score = probabilityOf(evidence.features, weights[question]);
    if (sign * score > sign * deciding.score) deciding = { evidence, score };
  }
  return deciding;
}
