import { sigmoid } from "../../gate/core/decide.ts";

export type Weights = Readonly<Record<string, number>>;

/** Calls whose findings had exactly these features. A call scores as its highest finding. */
export interface Tally {
  readonly findings: readonly (readonly string[])[];
  /** How many deserved a stop, and how many did not. They may be weighted. */
  readonly stops: number;
  readonly allows: number;
}

const ROUNDS = 12;
const SWEEPS = 8;

const sumOf = (features: readonly string[], weights: Weights) =>
  features.reduce((sum, feature) => sum + (weights[feature] ?? 0), 0);

export const probabilityOf = ({ findings }: Pick<Tally, "findings">, weights: Weights): number =>
  sigmoid(Math.max(...findings.map((features) => sumOf(features, weights))));

/**
 * Logistic regression with a ridge towards `priors`, by Newton steps on one weight at a time. No randomness.
 * Each round first gives every call's label to the finding that now scores highest.
 */
export function fitLogistic(
  tallies: readonly Tally[],
  priors: Weights,
  penaltyOf: (feature: string) => number,
): Weights {
  const weights: Record<string, number> = { ...priors };
  for (let round = 0; round < ROUNDS; round++) {
    const rowsWith = new Map<string, { sum: number; stops: number; n: number }[]>();
    for (const { findings, stops, allows } of tallies) {
      const [features = []] = findings.toSorted((a, b) => sumOf(b, weights) - sumOf(a, weights));
      const row = { sum: sumOf(features, weights), stops, n: stops + allows };
      for (const feature of features) (rowsWith.get(feature) ?? rowsWith.set(feature, []).get(feature))?.push(row);
    }
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      for (const [feature, rows] of rowsWith) {
        const weight = weights[feature] ?? 0;
        let slope = penaltyOf(feature) * (weight - (priors[feature] ?? 0));
        let curvature = penaltyOf(feature);
        for (const { sum, stops, n } of rows) {
          const probability = sigmoid(sum);
          slope += n * probability - stops;
          curvature += n * probability * (1 - probability);
        }
        // A full step can overshoot where the probabilities are extreme.
        const step = Math.max(-1, Math.min(1, slope / curvature));
        weights[feature] = weight - step;
        for (const row of rows) row.sum -= step;
      }
    }
  }
  const rounded = Object.entries(weights).map(([name, weight]) => [name, Math.round(weight * 100) / 100] as const);
  return Object.fromEntries(rounded.filter(([, weight]) => weight !== 0).sort());
}
