import type { Policy, Thresholds } from "../../gate/core/policy.ts";

/** One threshold of a policy. */
export type Knob =
  | { readonly key: "ask"; readonly question?: string }
  | { readonly key: "deny" | "authorized"; readonly question?: undefined };

/** In rising order. */
const VALUES: Readonly<Record<Knob["key"], readonly number[]>> = {
  ask: Array.from({ length: 19 }, (_, step) => (step + 1) / 20),
  deny: [0.7, 0.75, 0.8, 0.85, 0.9, 0.95, 0.99],
  authorized: [0.5, 0.6, 0.7, 0.75, 0.8, 0.85, 0.9, 0.95],
};

export const GENERAL_KNOBS = [{ key: "ask" }, { key: "deny" }, { key: "authorized" }] as const;

function settingOf({ key, question }: Knob, thresholds: Thresholds): number {
  return (question === undefined ? undefined : thresholds.questions[question]?.ask) ?? thresholds[key];
}

/** The values to try, the policy's own among them. */
export function valuesOf(knob: Knob, { thresholds }: Policy): number[] {
  return [...new Set([...VALUES[knob.key], settingOf(knob, thresholds)])].sort((a, b) => a - b);
}

export function turned(policy: Policy, knob: Knob, value: number): Policy {
  const { thresholds } = policy;
  const { key, question } = knob;
  if (settingOf(knob, thresholds) === value) return policy;
  if (question === undefined) return { ...policy, thresholds: { ...thresholds, [key]: value } };
  const questions = { ...thresholds.questions, [question]: { ...thresholds.questions[question], ask: value } };
  return { ...policy, thresholds: { ...thresholds, questions } };
}

/** Whether the gate would load these thresholds. */
export function isOrdered({ ask, deny, questions }: Thresholds): boolean {
  return ask <= deny && Object.values(questions).every((own) => (own.ask ?? ask) <= (own.deny ?? deny));
}

/** The knobs that stand elsewhere in `to`, and by how much each is looser. */
export function movesBetween(from: Thresholds, to: Thresholds): { knob: Knob; looserBy: number }[] {
  const own = Object.keys(to.questions).filter((name) => to.questions[name]?.ask !== from.questions[name]?.ask);
  return [...GENERAL_KNOBS, ...own.map((question) => ({ key: "ask", question }) as const)]
    .map((knob: Knob) => {
      const rise = settingOf(knob, to) - settingOf(knob, from);
      return { knob, looserBy: knob.key === "authorized" ? -rise : rise };
    })
    .filter(({ knob, looserBy }) => looserBy !== 0 || knob.question !== undefined);
}

/** `ask 0.55, deny 0.85, authorized 0.8, privilege ask 0.7`. */
export function inWords({ ask, deny, authorized, questions }: Thresholds): string {
  const own = Object.entries(questions).flatMap(([name, levels]) =>
    Object.entries(levels).flatMap(([key, value]) => (value === undefined ? [] : [`${name} ${key} ${value}`])),
  );
  return [`ask ${ask}`, `deny ${deny}`, `authorized ${authorized}`, ...own].join(", ");
}
