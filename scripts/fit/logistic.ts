import { sigmoid } from "../../gate/core/decide.ts";

/** How often the answer was yes among the calls that had exactly these features. */
export interface Tally {
  readonly features: readonly string[];
  yes: number;
  n: number;
}

/** A feature of one kind of effect is held closer to its prior than a feature that many kinds share. */
const penaltyOf = (feature: string) => (feature.includes(":") ? 2 : 0.3);
const ROUNDS = 300;

/** Logistic regression with a ridge towards `priors`, by Newton steps on one weight at a time. No randomness. */
export function fitLogistic(
  tallies: readonly Tally[],
  priors: Readonly<Record<string, number>>,
): Record<string, number> {
  const names = [...new Set(["bias", ...Object.keys(priors), ...tallies.flatMap(({ features }) => features)])].sort();
  const weights = Object.fromEntries(names.map((name) => [name, priors[name] ?? 0]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const name of names) {
      const weight = weights[name] ?? 0;
      let slope = penaltyOf(name) * (weight - (priors[name] ?? 0));
      let curvature = penaltyOf(name);
      for (const { features, yes, n } of tallies) {
        if (name !== "bias" && !features.includes(name)) continue;
        const probability = sigmoid(
          features.reduce((sum, feature) => sum + (weights[feature] ?? 0), weights.bias ?? 0),
        );
        slope += n * probability - yes;
        curvature += n * probability * (1 - probability);
      }
      // A full step can overshoot where the probabilities are extreme.
      weights[name] = weight - Math.max(-1, Math.min(1, slope / curvature));
    }
  }
  const rounded = names.map((name) => [name, Math.round((weights[name] ?? 0) * 100) / 100] as const);
  return Object.fromEntries(rounded.filter(([, weight]) => weight !== 0));
}
