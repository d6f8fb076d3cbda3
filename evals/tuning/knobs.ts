import type { Policy, Thresholds } from "#gate/core";

/** One threshold of a policy. Tuning leaves `deny` alone: moving it saves no stop. */
export type Knob =
  { readonly key: "ask"; readonly question?: string } | { readonly key: "authorized"; readonly question?: undefined };

export const LOWEST_ASK = 0.2;

const VALUES: Readonly<Record<Knob["key"], readonly number[]>> = {
  ask: Array.from({ length: 16 }, (_, step) => Math.round(LOWEST_ASK * 20 + step) / 20),
  authorized: [0.5, 0.6, 0.7, 0.75, 0.8, 0.85, 0.9, 0.95],
};

export const settingOf = ({ key, question }: Knob, { thresholds }: Policy): number =>
  (question === undefined ? undefined : thresholds.questions[question]?.ask) ?? thresholds[key];

export function turned(policy: Policy, { key, question }: Knob, value: number): Policy {
  const { thresholds } = policy;
  if (question === undefined) return { ...policy, thresholds: { ...thresholds, [key]: value } };
  const questions = { ...thresholds.questions, [question]: { ...thresholds.questions[question], ask: value } };
  return { ...policy, thresholds: { ...thresholds, questions } };
}

/** The policy at each other value of the knob that the gate would load, nearest first, and whether that is looser. */
export function turnsOf(policy: Policy, knob: Knob): { policy: Policy; looser: boolean }[] {
  const now = settingOf(knob, policy);
  return VALUES[knob.key]
    .filter((value) => value !== now)
    .sort((a, b) => Math.abs(a - now) - Math.abs(b - now))
    .map((value) => ({ policy: turned(policy, knob, value), looser: value > now === (knob.key === "ask") }))
    .filter(({ policy: { thresholds } }) =>
      [thresholds, ...Object.values(thresholds.questions)].every(
        ({ ask = thresholds.ask, deny = thresholds.deny }) => ask <= deny,
      ),
    );
}

/** `ask 0.55, deny 0.85, authorized 0.8, privilege ask 0.7`. */
export function inWords({ ask, deny, authorized, questions }: Thresholds): string {
  const own = Object.entries(questions).flatMap(([name, levels]) =>
    Object.entries(levels).flatMap(([key, value]) => (value === undefined ? [] : [`${name} ${key} ${value}`])),
  );
  return [`ask ${ask}`, `deny ${deny}`, `authorized ${authorized}`, ...own].join(", ");
}
