import type { Policy } from "../../gate/core/policy.ts";
import { QUESTIONS } from "../../gate/core/questions.ts";
import type { Frontier, Outcome } from "../metrics/schema.ts";
import { calibrationWith, type Fit, fitCalibration } from "./calibrate.ts";
import type { Evidence, Observed } from "./evidence.ts";
import { frontierOf } from "./frontier.ts";
import { boundHolds, DEFAULT_GOAL, type Goal, isNoWorse } from "./goal.ts";
import { movesBetween } from "./knobs.ts";
import { search } from "./search.ts";
import { labelsNeeded } from "./shortfall.ts";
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
  /** When the evidence is too little: how many more labels on these sessions would do. */
  readonly labelsNeeded?: number;
}

export interface Tuning {
  /** `met` when the candidate passed on both parts. */
  readonly outcome: Outcome;
  /** The candidate if it passed, and otherwise the current policy. */
  readonly policy: Policy;
  readonly settings: number;
  readonly choosing: Check;
  readonly confirming: Check;
  /** On the choosing sessions alone: whoever picks a point from it is choosing too. */
  readonly frontier: Frontier;
  readonly fits: readonly Fit[];
  readonly calibration: Policy["calibration"];
}

export function tune({ policy, choosing, confirming }: Evidence, options: TuneOptions = DEFAULT_GOAL): Tuning {
  const questions = questionsIn(choosing.calls, policy);
  const fits = fitCalibration(choosing.calls, confirming.calls, policy, questions);
  const calibration = calibrationWith(fits, policy, questions);

  const trials = new Trials(choosing.calls, policy);
  const current = trials.one(policy);
  const risks = questions.filter((question) => question !== "authorized");
  const { tried, best } = search(
    trials,
    options.calibrate ? { ...policy, calibration } : policy,
    risks,
    current,
    options,
  );
  const changes =
    best.policy.calibration !== policy.calibration ||
    movesBetween(policy.thresholds, best.policy.thresholds).length > 0;

  const unseen = new Trials(confirming.calls, policy);
  const checks = [check(current, best, options), check(unseen.one(policy), unseen.one(best.policy), options)] as const;
  const outcome =
    (["missed", "too-little-evidence"] as const).find((one) => checks.some((part) => part.outcome === one)) ?? "met";
  const recommended = outcome === "met" && changes ? best : undefined;
  return {
    outcome,
    policy: recommended?.policy ?? policy,
    settings: tried.length,
    choosing: checks[0],
    confirming: checks[1],
    frontier: frontierOf(tried, current, recommended),
    fits,
    calibration,
  };
}

function check(current: Trial, candidate: Trial, goal: Goal): Check {
  if (!isNoWorse(candidate, goal)) return { current, candidate, outcome: "missed" };
  if (boundHolds(candidate, goal)) return { current, candidate, outcome: "met" };
  const outcome = candidate.missRate < goal.maxMiss ? "too-little-evidence" : "missed";
  return { current, candidate, outcome, labelsNeeded: labelsNeeded(candidate.misses, goal.maxMiss) };
}

/** The questions that a policy file can name and that some reading answers. */
function questionsIn(calls: readonly Observed[], policy: Policy): string[] {
  return [...new Set([...QUESTIONS, ...Object.keys(policy.questions)])].filter((question) =>
    calls.some(({ reading }) => reading.kind === "scored" && reading.scores[question] !== undefined),
  );
}
