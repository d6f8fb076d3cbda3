import { type Calibration, logit, sigmoid } from "#gate/core";
import type { Forecast } from "./calibration.ts";
import { sum } from "./sum.ts";

interface Point {
  readonly x: number;
  readonly target: number;
  readonly weight: number;
}

/**
 * Platt scaling by maximum likelihood, with Platt's smoothed targets so that separable data has a finite fit.
 * The default feature is the one that the gate applies the map to. Weights are scaled to average 1: a sampled
 * call that stands for a hundred is still one observation.
 */
export function fitPlatt(forecasts: readonly Forecast[], feature: (score: number) => number = logit): Calibration {
  const scale = forecasts.length / sum(forecasts, ({ weight }) => weight);
  const positives = scale * sum(forecasts, ({ yes, weight }) => (yes ? weight : 0));
  const negatives = forecasts.length - positives;
  const points = forecasts.map(({ score, yes, weight }) => ({
    x: feature(score),
    target: yes ? (positives + 1) / (positives + 2) : 1 / (negatives + 2),
    weight: weight * scale,
  }));

  let fit: Calibration = { slope: 0, intercept: Math.log((positives + 1) / (negatives + 1)) };
  for (let round = 0; round < 100; round++) {
    const better = improve(points, fit);
    if (!better) break;
    fit = better;
  }
  return fit;
}

/** One step of Newton's method, halved until it lowers the loss. Undefined at the optimum. */
function improve(points: readonly Point[], fit: Calibration): Calibration | undefined {
  // Keeps the step defined when every score is the same.
  const RIDGE = 1e-9;
  let [bySlope, byIntercept, xx, x1, ones] = [0, 0, RIDGE, 0, RIDGE];
  for (const { x, target, weight } of points) {
    const p = sigmoid(fit.slope * x + fit.intercept);
    const curvature = weight * p * (1 - p);
    bySlope += weight * (p - target) * x;
    byIntercept += weight * (p - target);
    xx += curvature * x * x;
    x1 += curvature * x;
    ones += curvature;
  }
  const determinant = xx * ones - x1 * x1;
  const before = loss(points, fit);
  for (let size = 1; size > 1e-6; size /= 2) {
    const next = {
      slope: fit.slope - (size * (ones * bySlope - x1 * byIntercept)) / determinant,
      intercept: fit.intercept - (size * (xx * byIntercept - x1 * bySlope)) / determinant,
    };
    if (loss(points, next) < before) return next;
  }
  return undefined;
}

function loss(points: readonly Point[], { slope, intercept }: Calibration): number {
  return sum(points, ({ x, target, weight }) => {
    const z = slope * x + intercept;
    return weight * (Math.max(z, 0) + Math.log1p(Math.exp(-Math.abs(z))) - target * z);
  });
}
