import { type Calibration, holdsLabels, logit, type Policy, PROVIDERS, sigmoid } from "#gate/core";
import { brier, ece, type Forecast, reliabilityCurve } from "../base/stats/calibration.ts";
import { fitPlatt } from "../base/stats/platt.ts";
import { isStop, trueAnswer } from "../labels/truth.ts";
import { ANY_RISK } from "../metrics/tally.ts";
import { topRisk } from "../sources/recordings/call.ts";
import type { Observed } from "./halves.ts";
import { thinned } from "./thinned.ts";

/** A map for one question, or under `any_risk` for every risk alike, and how it does on the confirming sessions. */
export interface Fit extends Calibration {
  readonly provider: string;
  readonly question: string;
  readonly confirmedOn: number;
  readonly ece: readonly [before: number, after: number];
  readonly brier: readonly [before: number, after: number];
  /** It lowers the Brier score on the sessions that it was not fitted to. */
  readonly kept: boolean;
}

/** The fewest calls on each side, yes and no, to fit a map to. */
export const FEWEST_TO_FIT = 10;
/** Enough labelled calls to fit two numbers to, and to check them on. */
const MOST_TO_FIT = 10_000;
/** A smaller gain is not worth changing what the thresholds mean. */
const LEAST_GAIN = 0.01;
const CALIBRATED: readonly string[] = [...PROVIDERS, "recorded", "session"];

/** Fits to the raw scores: a new map takes the place of the policy's own. "Before" is under the policy's. */
export function fitCalibration(
  choosing: readonly Observed[],
  confirming: readonly Observed[],
  policy: Policy,
  questions: readonly string[],
): Fit[] {
  const unseen = forecastsOf(confirming);
  return [...forecastsOf(choosing)].flatMap(([provider, byQuestion]) => {
    const named = [...byQuestion.keys()].some((question) => question !== ANY_RISK);
    return [...byQuestion].flatMap(([question, forecasts]) => {
      if (question === ANY_RISK ? named : !questions.includes(question) && question !== "destroys") return [];
      const sides = [true, false].map((yes) => forecasts.filter((one) => one.yes === yes));
      const checks = unseen.get(provider)?.get(question) ?? [];
      if (checks.length === 0 || sides.some(({ length }) => length < FEWEST_TO_FIT)) return [];
      const { slope, intercept } = fitPlatt(forecasts);
      const map = { slope: Number(slope.toFixed(3)), intercept: Number(intercept.toFixed(3)) };
      const own = policy.calibration[provider]?.[question === ANY_RISK ? "destructive" : question];
      const [before, after] = [own ? mapped(checks, own) : checks, mapped(checks, map)];
      const briers = [brier(before), brier(after)] as const;
      const eces = [ece(reliabilityCurve(before)), ece(reliabilityCurve(after))] as const;
      const kept = map.slope > 0 && briers[1] < briers[0] * (1 - LEAST_GAIN);
      return [{ provider, question, ...map, confirmedOn: checks.length, ece: eces, brier: briers, kept }];
    });
  });
}

/** The policy's calibration with the kept fits laid over it. */
export function calibrationWith(
  fits: readonly Fit[],
  { calibration }: Policy,
  questions: readonly string[],
): Policy["calibration"] {
  let maps = calibration;
  for (const { provider, question, slope, intercept } of fits.filter(({ kept }) => kept)) {
    const names = question === ANY_RISK ? questions.filter((name) => name !== "authorized") : [question];
    const fitted = Object.fromEntries(names.map((name) => [name, { slope, intercept }]));
    maps = { ...maps, [provider]: { ...maps[provider], ...fitted } };
  }
  return maps;
}

/** By provider, then by question. A label on a session's call answers no one question, only whether any risk was there. */
function forecastsOf(calls: readonly Observed[]): Map<string, Map<string, Forecast[]>> {
  const providers = new Map<string, Map<string, Forecast[]>>();
  const labelled = calls.filter(({ truth }) => truth);
  for (const { reading, truth, yesTo } of thinned(labelled, MOST_TO_FIT)) {
    if (!truth || reading.kind !== "scored" || !CALIBRATED.includes(reading.provider)) continue;
    const { provider, scores } = reading;
    const byQuestion = providers.get(provider) ?? new Map<string, Forecast[]>();
    providers.set(provider, byQuestion);
    const add = (question: string, score: number, yes: boolean | undefined) => {
      if (yes === undefined) return;
      const forecast = { score, yes, weight: truth.weight };
      if (!byQuestion.get(question)?.push(forecast)) byQuestion.set(question, [forecast]);
    };
    if (yesTo) for (const question in scores) add(question, scores[question] ?? 0, trueAnswer(question, yesTo));
    else if (!holdsLabels(scores) && truth.wanted !== "disputed") add(ANY_RISK, topRisk(scores), isStop(truth.wanted));
  }
  return providers;
}

const mapped = (forecasts: readonly Forecast[], { slope, intercept }: Calibration) =>
  forecasts.map(({ score, yes, weight }) => ({ score: sigmoid(slope * logit(score) + intercept), yes, weight }));
