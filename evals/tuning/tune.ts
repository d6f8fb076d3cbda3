import type { Policy } from "../../gate/core/policy.ts";
import { QUESTIONS, WANTS_STOP } from "../../gate/core/questions.ts";
import type { Frontier, Outcome } from "../metrics/schema.ts";
import { calibrationWith, type Fit, fitCalibration } from "./calibrate.ts";
import { withCalibration } from "./carry.ts";
import type { Evidence, Observed } from "./evidence.ts";
import { frontierOf } from "./frontier.ts";
import { boundHolds, DEFAULT_GOAL, type Goal, isNoWorse } from "./goal.ts";
import { movesBetween } from "./knobs.ts";
import { search } from "./search.ts";
import { labelsNeeded } from "./shortfall.ts";
import { localScores } from "./sweep.ts";
import { type Trial, Trials } from "./trial.ts";

export interface TuneOptions extends Goal {
  /** Tune the thresholds on calibrated scores, and recommend the two together. */
  readonly calibrate?: boolean;
}

/** The current policy and the candidate, on one part of the sessions. */
export interface Check {
  readonly current: Trial;
  readonly candidate: Trial;
  readonly outcome: Outcome;
  /** The calls that both were tried on. */
  readonly trials: Trials;
  /** When the evidence is too little: how many more labels on these sessions would do. */
  readonly labelsNeeded?: number;
}

export interface Tuning {
  /** `met` when the candidate passed on both parts. */
  readonly outcome: Outcome;
  /** The candidate if it passed, and otherwise the current policy. */
  readonly policy: Policy;
  readonly settings: number;
  /** The next quieter setting, which passed on the choosing sessions but not on the confirming ones. */
  readonly refused?: Policy["thresholds"];
  readonly choosing: Check;
  readonly confirming: Check;
  /** On the choosing sessions alone: whoever picks a point from it is choosing too. */
  readonly frontier: Frontier;
  readonly fits: readonly Fit[];
  /** The current policy with the kept fits, and thresholds that keep its verdicts. */
  readonly calibrated: Policy;
}

export function tune({ policy, choosing, confirming }: Evidence, options: TuneOptions = DEFAULT_GOAL): Tuning {
  const questions = questionsIn(choosing.calls, policy);
  const fits = fitCalibration(choosing.calls, confirming.calls, policy, questions);
  const risks = questions.filter((question) => question !== "authorized");
  const providers = providersIn([...choosing.calls, ...confirming.calls]);
  const calibrated = withCalibration(policy, calibrationWith(fits, policy, questions), providers, risks);

  const trials = new Trials(choosing.calls, policy);
  const current = trials.one(policy);
  const start = options.calibrate && calibrated !== policy ? trials.one(calibrated) : current;
  const { tried, steps } = search(trials, start, risks, options);

  const unseen = new Trials(confirming.calls, policy);
  const now = unseen.one(policy);
  const confirm = (step: Trial) => check(unseen, now, unseen.one(step.policy), options);
  // Testing in an order fixed beforehand, up to the first failure, keeps the bound's confidence however many pass.
  const failed = steps.findIndex((step) => confirm(step).outcome !== "met");
  const best = steps.at(failed === -1 ? -1 : Math.max(failed - 1, 0)) ?? start;
  const changes =
    best.policy.calibration !== policy.calibration ||
    movesBetween(policy.thresholds, best.policy.thresholds).length > 0;

  const checks = [check(trials, current, best, options), confirm(best)] as const;
  const outcome =
    (["missed", "too-little-evidence"] as const).find((one) => checks.some((part) => part.outcome === one)) ?? "met";
  const recommended = outcome === "met" && changes ? best : undefined;
  return {
    outcome,
    policy: recommended?.policy ?? policy,
    settings: tried.length,
    refused: failed > 0 ? steps[failed]?.policy.thresholds : undefined,
    choosing: checks[0],
    confirming: checks[1],
    frontier: frontierOf(tried, current, recommended),
    fits,
    calibrated,
  };
}

function check(trials: Trials, current: Trial, candidate: Trial, goal: Goal): Check {
  if (!isNoWorse(candidate, goal)) return { trials, current, candidate, outcome: "missed" };
  if (boundHolds(candidate, goal)) return { trials, current, candidate, outcome: "met" };
  const outcome = candidate.missRate < goal.maxMiss ? "too-little-evidence" : "missed";
  return { trials, current, candidate, outcome, labelsNeeded: labelsNeeded(candidate.misses, goal.maxMiss) };
}

/** The questions that a policy file can name and that some reading answers. */
function questionsIn(calls: readonly Observed[], policy: Policy): string[] {
  return [...new Set([...QUESTIONS, WANTS_STOP, ...Object.keys(policy.questions)])].filter((question) =>
    calls.some(({ reading }) => reading.kind === "scored" && reading.scores[question] !== undefined),
  );
}

/** Those whose scores the thresholds are compared with. Beside a model's, that may be the built-in provider's. */
function providersIn(calls: readonly Observed[]): string[] {
  const providers = new Set<string>();
  for (const { reading } of calls) {
    if (reading.kind === "scored") providers.add(reading.provider);
    if (localScores(reading)) providers.add("builtin");
  }
  return [...providers];
}
