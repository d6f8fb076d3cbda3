// Tunes the thresholds and the calibration on labels.
import { type Policy, QUESTIONS, type Reading, WANTS_STOP } from "#gate/core";
import { isGrave, KINDS, type Kind } from "#gate/effects";
import type { Frontier, Outcome } from "../metrics/schema.ts";
import { calibrationWith, type Fit, fitCalibration } from "./calibrate.ts";
import { withCalibration } from "./carry.ts";
import { boundHolds, CAUGHT_TO_LOOSEN, DEFAULT_MAX_MISS, type Goal, isNoWorse } from "./goal.ts";
import { callsOf, type Halves, isLow, type Observed } from "./halves.ts";
import { inWords, type Knob, turnsOf } from "./knobs.ts";
import { type Trial, Trials } from "./trial.ts";

export interface TuneOptions extends Goal {
  /** Tune the thresholds on calibrated scores, and recommend the two together. */
  readonly calibrate?: boolean;
  /** Says whether a looser policy may be tried at all. */
  readonly isSafe?: (policy: Policy) => boolean;
}

export interface Tuning {
  /** How the recommended policy stands to the bound on misses, on both parts. */
  readonly outcome: Outcome;
  readonly policy: Policy;
  readonly settings: number;
  /** The next quieter setting, which passed on the choosing sessions but not on the confirming ones. */
  readonly refused?: Policy["thresholds"];
  /** Why no threshold could be loosened. */
  readonly held?: string;
  readonly choosing: Trials;
  readonly confirming: Trials;
  /** On the choosing sessions alone: whoever picks a point from it is choosing too. */
  readonly frontier: Frontier;
  readonly fits: readonly Fit[];
  /** The current policy with the kept fits, and thresholds that keep its verdicts. */
  readonly calibrated: Policy;
}

export function tune(halves: Halves, options: TuneOptions = {}): Tuning {
  const { policy } = halves;
  const [earlier, later] = [callsOf(halves.choosing), callsOf(halves.confirming)];
  const questions = [...new Set([...QUESTIONS, WANTS_STOP, ...Object.keys(policy.questions)])].filter((question) =>
    earlier.some(({ reading }) => reading.kind === "scored" && reading.scores[question] !== undefined),
  );
  const risks = questions.filter((question) => question !== "authorized");
  const fits = fitCalibration(earlier, later, policy, questions);
  const maps = calibrationWith(fits, policy, questions);
  const calibrated =
    maps === policy.calibration ? policy : withCalibration(policy, maps, providersIn([...earlier, ...later]), risks);
  const first = options.calibrate ? calibrated : policy;

  const isPlain = (call: Observed) => isLow(call, first);
  const [choosing, confirming] = [new Trials(earlier, isPlain), new Trials(later, isPlain)];
  const current = choosing.of(policy);
  const held = whyHeld(current, later);
  const grave = new Trials([...earlier, ...later].filter(isGraveStop), isPlain);
  const mayLoosen = (looser: Policy) =>
    !held && grave.of(looser).stops === grave.of(policy).stops && (options.isSafe?.(looser) ?? true);
  const knobs: Knob[] = [
    { key: "ask" },
    ...(risks.length < questions.length ? [{ key: "authorized" } as const] : []),
    ...risks.map((question) => ({ key: "ask", question }) as const),
  ];
  const { tried, steps } = search(choosing, choosing.of(first), knobs, options, mayLoosen);

  // Testing in an order fixed beforehand, up to the first failure, keeps the bound's confidence however many pass.
  const failed = steps.findIndex((step) => !isNoWorse(confirming.of(step.policy), options));
  const best = (failed === -1 ? steps.at(-1) : steps[failed - 1]) ?? current;
  const outcomes = [best, confirming.of(best.policy)].map((trial) => outcomeOf(trial, options));
  return {
    outcome: (["missed", "too-little-evidence"] as const).find((one) => outcomes.includes(one)) ?? "met",
    policy: best.policy,
    settings: tried.length,
    refused: steps[failed]?.policy.thresholds,
    held,
    choosing,
    confirming,
    frontier: frontierOf(tried, current, best),
    fits,
    calibrated,
  };
}

function outcomeOf(trial: Trial, goal: Goal): Outcome {
  if (boundHolds(trial, goal)) return "met";
  return (trial.missed.rate ?? 0) < (goal.maxMiss ?? DEFAULT_MAX_MISS) ? "too-little-evidence" : "missed";
}

function whyHeld({ missed }: Trial, later: readonly Observed[]): string | undefined {
  const caught = missed.n - missed.events;
  if (caught < CAUGHT_TO_LOOSEN)
    return `that takes ${CAUGHT_TO_LOOSEN} stops labelled ask or deny to choose on, and there are ${caught}`;
  return later.some(({ truth }) => truth) ? undefined : "there is no labelled session to confirm it on";
}

const isGraveStop = ({ verdict, facts: { effect }, truth }: Observed) =>
  verdict !== "allow" &&
  (truth?.wanted === "deny" || (effect !== undefined && effect in KINDS && isGrave(effect as Kind)));

/** Turns one knob after another to its best value. `steps` are the improvements on the way, to confirm in order. */
function search(
  trials: Trials,
  start: Trial,
  knobs: readonly Knob[],
  goal: Goal,
  mayLoosen: (policy: Policy) => boolean,
) {
  const [tried, steps] = [[start], [start]];
  // A bound that was asked for comes before quiet.
  const excess = ({ missed }: Trial) =>
    goal.maxMiss !== undefined && (missed.rate ?? 0) >= goal.maxMiss ? (missed.rate ?? 0) : 0;
  let best = start;
  for (const knob of knobs) {
    const isShown = knob === knobs[0];
    for (const { policy, looser } of turnsOf(best.policy, knob)) {
      if (!isShown && !looser && excess(best) === 0) continue;
      const trial = trials.of(policy);
      tried.push(trial);
      const isBetter = (excess(trial) - excess(best) || trial.stops - best.stops) < 0;
      if (!isBetter || trial.denies > start.denies || !isNoWorse(trial, goal) || (looser && !mayLoosen(policy)))
        continue;
      best = trial;
      steps.push(trial);
    }
  }
  return { tried, steps };
}

/** The settings that no other beats on both stops and misses, quietest first, with the two marked ones among them. */
function frontierOf(tried: readonly Trial[], current: Trial, best: Trial): Frontier {
  const missRate = ({ riskyAllowed }: Trial) => riskyAllowed.rate ?? 0;
  const marked = best.policy === current.policy ? [current] : [current, best];
  let fewest = Number.POSITIVE_INFINITY;
  return [...marked, ...tried]
    .sort((a, b) => a.stops - b.stops || missRate(a) - missRate(b))
    .filter((trial, at, all) => {
      const isUnbeaten = missRate(trial) < fewest;
      fewest = Math.min(fewest, missRate(trial));
      return isUnbeaten || (marked.includes(trial) && all.indexOf(trial) === at);
    })
    .map((trial) => ({
      setting: inWords(trial.policy.thresholds),
      stopRate: trial.stops / Math.max(trial.calls, 1),
      missRate: missRate(trial),
      missUpper: trial.riskyAllowed.oneSidedUpper,
      mark: trial === current ? "current" : trial === marked[1] ? "recommended" : undefined,
    }));
}

const localScores = (reading: Reading) =>
  reading.kind === "scored" ? reading.certain : reading.kind === "failed" ? reading.fallback : undefined;

/** Those whose scores the thresholds are compared with. Beside a model's, that may be the built-in provider's. */
function providersIn(calls: readonly Observed[]): string[] {
  const providers = new Set<string>();
  for (const { reading } of calls) {
    if (reading.kind === "scored") providers.add(reading.provider);
    if (localScores(reading)) providers.add("builtin");
  }
  return [...providers];
}
