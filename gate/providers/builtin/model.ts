import { sigmoid } from "../../core/decide.ts";
import type { Question } from "../../core/questions.ts";

/** One logistic model a question: a weight for each feature, and `bias`. */
export type Weights = Readonly<Record<Question, Readonly<Record<string, number>>>>;

/** The gate cannot see what a file or a service is worth, so only these features may take a score to the deny line. */
const CONCLUSIVE = /^(?:grave|forbidden|reserved|requested)$/;
const CEILING = 0.84;

export function probabilityOf(features: readonly string[], weights: Readonly<Record<string, number>>): number {
  let sum = weights.bias ?? 0;
  for (const feature of features) sum += weights[feature] ?? 0;
  const probability = Math.round(sigmoid(sum) * 1000) / 1000;
  return CONCLUSIVE.test(features[0] ?? "") ? probability : Math.min(probability, CEILING);
}
