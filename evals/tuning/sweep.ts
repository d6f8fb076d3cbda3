import { calibrated, decide } from "../../gate/core/decide.ts";
import type { Policy } from "../../gate/core/policy.ts";
import type { Facts, Reading, Scores } from "../../gate/core/reading.ts";
import type { Verdict } from "../../gate/core/verdict.ts";
import { type Knob, turned, valuesOf } from "./knobs.ts";

/** A call to sweep. Verdicts are counted for each `group`, a small whole number of the caller's choosing. */
export interface Swept {
  readonly reading: Reading;
  readonly facts: Facts;
  readonly group: number;
}

/** How many calls of each group one policy asks about and denies. */
export interface Stops {
  readonly policy: Policy;
  readonly ask: readonly number[];
  readonly deny: readonly number[];
}

/**
 * What `decide` says of every call under every combination of the knobs' values. It is asked only where its answer
 * can change, which rests on two things that the tests hold it to. It compares thresholds with scores and with
 * nothing else, so values with no score between them agree. And raising an ask threshold, which `first` must be,
 * never makes a verdict stricter, so two values that agree settle all those between. `underBase` holds the
 * verdicts under `base`, if they are known.
 */
export function sweep(
  calls: readonly Swept[],
  groups: number,
  base: Policy,
  first: Knob & { key: "ask" },
  others: readonly Knob[] = [],
  underBase: readonly Verdict[] = [],
): Stops[] {
  const line = axisOf(first, base);
  const axes = others.map((knob) => axisOf(knob, base));
  const rows = axes
    .reduce((policies, axis) => policies.flatMap((policy) => along(axis, policy)), [base])
    .map((policy) => along(line, policy));
  // Each reading is calibrated once, below, and not again for each setting.
  const bare = rows.map((row) => row.map((policy) => ({ ...policy, calibration: {} })));
  const width = line.values.length;
  // Each row of each group holds the steps up and down in its count, which are summed at the end.
  const steps = {
    ask: new Int32Array(groups * rows.length * width),
    deny: new Int32Array(groups * rows.length * width),
  };
  const alikeRows = new Map<number, number[][]>();
  const baseAt = rows.flat().indexOf(base);
  const [baseRow, baseColumn] = [Math.floor(baseAt / width), baseAt % width];

  calls.forEach(({ reading: given, facts, group }, call) => {
    const reading = calibratedReading(given, base);
    const starts = startsOf(breaksOf(line, reading));
    let key = 0;
    for (const axis of axes) key = key * 2 ** axis.values.length + breaksOf(axis, reading);
    if (!alikeRows.has(key)) alikeRows.set(key, rowsAlike(axes, reading));

    for (const alike of alikeRows.get(key) ?? []) {
      const policies = bare[alike[0] ?? 0] ?? [];
      const known = alike.includes(baseRow) ? underBase[call] : undefined;
      const verdictAt = (run: number) => {
        const start = starts[run] ?? 0;
        if (known && start <= baseColumn && baseColumn < (starts[run + 1] ?? width)) return known;
        return decide(reading, facts, policies[start] ?? base).verdict;
      };
      const step = (verdict: Verdict, run: number, by: number) => {
        if (verdict === "allow") return;
        const counts = steps[verdict];
        for (const row of alike) {
          const at = (group * rows.length + row) * width + (starts[run] ?? 0);
          counts[at] = (counts[at] ?? 0) + by;
        }
      };
      const bisect = (low: number, atLow: Verdict, high: number, atHigh: Verdict) => {
        if (atLow === atHigh) return;
        if (high - low === 1) {
          step(atLow, high, -1);
          step(atHigh, high, 1);
          return;
        }
        const middle = (low + high) >> 1;
        const atMiddle = verdictAt(middle);
        bisect(low, atLow, middle, atMiddle);
        bisect(middle, atMiddle, high, atHigh);
      };
      const strictest = verdictAt(0);
      step(strictest, 0, 1);
      if (strictest !== "allow" && starts.length > 1)
        bisect(0, strictest, starts.length - 1, verdictAt(starts.length - 1));
    }
  });

  for (const counts of [steps.ask, steps.deny]) {
    for (let at = 0; at < counts.length; at++)
      if (at % width > 0) counts[at] = (counts[at] ?? 0) + (counts[at - 1] ?? 0);
  }
  const byGroup = (counts: Int32Array, at: number) =>
    Array.from({ length: groups }, (_, group) => counts[group * rows.length * width + at] ?? 0);
  return rows.flat().map((policy, at) => ({ policy, ask: byGroup(steps.ask, at), deny: byGroup(steps.deny, at) }));
}

interface Axis {
  readonly knob: Knob;
  readonly values: readonly number[];
  /** The one score that this threshold is compared with; absent if it may be any risk. */
  readonly question?: string;
}

const axisOf = (knob: Knob, base: Policy): Axis => ({
  knob,
  values: valuesOf(knob, base),
  question: knob.key === "authorized" ? knob.key : knob.question,
});

const along = ({ knob, values }: Axis, policy: Policy) => values.map((value) => turned(policy, knob, value));

export const localScores = (reading: Reading) =>
  reading.kind === "scored" ? reading.certain : reading.kind === "failed" ? reading.fallback : undefined;

function calibratedReading(reading: Reading, policy: Policy): Reading {
  if (!policy.calibration[reading.provider] && !policy.calibration.builtin) return reading;
  const local = localScores(reading);
  const mapped = local && calibrated(local, "builtin", policy);
  if (reading.kind !== "scored") return reading.kind === "failed" ? { ...reading, fallback: mapped } : reading;
  return { ...reading, scores: calibrated(reading.scores, reading.provider, policy), certain: mapped };
}

/** Bit `n` is set when a score lies between value `n - 1` and value `n`. */
function breaksOf(axis: Axis, reading: Reading): number {
  const local = localScores(reading);
  return (reading.kind === "scored" ? breaksIn(axis, reading.scores) : 0) | (local ? breaksIn(axis, local) : 0);
}

function breaksIn({ values, question }: Axis, scores: Scores): number {
  if (question !== undefined) return breakAt(values, scores[question] ?? 0);
  // A question that was not asked counts as 0 against a threshold of 0.
  let breaks = breakAt(values, 0);
  for (const name in scores) if (name !== "authorized") breaks |= breakAt(values, scores[name] ?? 0);
  return breaks;
}

function breakAt(values: readonly number[], score: number): number {
  let above = 0;
  while (above < values.length && (values[above] ?? 0) <= score) above++;
  return above === 0 || above === values.length ? 0 : 1 << above;
}

/** Where each run of values that agree begins. */
function startsOf(breaks: number): number[] {
  const starts = [0];
  for (let rest = breaks; rest !== 0; rest &= rest - 1) starts.push(31 - Math.clz32(rest & -rest));
  return starts;
}

/** The rows, in sets that give this reading the same verdicts. */
function rowsAlike(axes: readonly Axis[], reading: Reading): number[][] {
  let sets = [[0]];
  for (const axis of axes) {
    const { length } = axis.values;
    const runs = startsOf(breaksOf(axis, reading)).map((start, at, starts) =>
      Array.from({ length: (starts[at + 1] ?? length) - start }, (_, offset) => start + offset),
    );
    sets = sets.flatMap((rows) => runs.map((run) => rows.flatMap((row) => run.map((at) => row * length + at))));
  }
  return sets;
}
