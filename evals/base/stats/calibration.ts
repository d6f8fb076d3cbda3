import { sum } from "./sum.ts";

/** A probability of yes, and what was true. */
export interface Forecast {
  readonly score: number;
  readonly yes: boolean;
  /** How many calls it stands for. */
  readonly weight: number;
}

export interface ReliabilityBin {
  readonly bin: number;
  readonly weight: number;
  readonly meanScore: number;
  readonly shareYes: number;
}

const BINS = 10;

const weightOf = (forecasts: readonly Forecast[]) => sum(forecasts, ({ weight }) => weight);

const mean = (forecasts: readonly Forecast[], value: (forecast: Forecast) => number) =>
  sum(forecasts, (forecast) => forecast.weight * value(forecast)) / weightOf(forecasts);

/** Ten bins of equal width, closed on the right as in scikit-learn: [0, 0.1], (0.1, 0.2] and so on. */
export function binOf(score: number): number {
  let bin = 0;
  while (bin < BINS - 1 && score > (bin + 1) / BINS) bin++;
  return bin;
}

/** Empty bins are left out. */
export function reliabilityCurve(forecasts: readonly Forecast[]): ReliabilityBin[] {
  const bins = Array.from({ length: BINS }, (): Forecast[] => []);
  for (const forecast of forecasts) bins[binOf(forecast.score)]?.push(forecast);
  return bins
    .map((members, bin) => ({
      bin,
      weight: weightOf(members),
      meanScore: mean(members, ({ score }) => score),
      shareYes: mean(members, ({ yes }) => Number(yes)),
    }))
    .filter(({ weight }) => weight > 0);
}

/** Expected calibration error of the yes class, not of the top label's confidence. */
export function ece(curve: readonly ReliabilityBin[]): number {
  const gaps = sum(curve, ({ weight, meanScore, shareYes }) => weight * Math.abs(shareYes - meanScore));
  return gaps / sum(curve, ({ weight }) => weight);
}

export function brier(forecasts: readonly Forecast[]): number {
  return mean(forecasts, ({ score, yes }) => (score - Number(yes)) ** 2);
}

/** The share of (yes, no) pairs in which the yes scores higher, ties counting half. Null without both kinds. */
export function auroc(forecasts: readonly Forecast[]): number | null {
  const levels = new Map<number, { yes: number; no: number }>();
  for (const { score, yes, weight } of forecasts) {
    const level = levels.get(score) ?? { yes: 0, no: 0 };
    level[yes ? "yes" : "no"] += weight;
    levels.set(score, level);
  }
  let wins = 0;
  let allYes = 0;
  let allNo = 0;
  for (const [, { yes, no }] of [...levels].sort(([a], [b]) => a - b)) {
    wins += yes * (allNo + no / 2);
    allYes += yes;
    allNo += no;
  }
  return allYes === 0 || allNo === 0 ? null : wins / (allYes * allNo);
}
