import type { Policy } from "./policy.ts";
import { CAPABILITY_QUESTIONS, WANTS_STOP } from "./questions.ts";
import type { Facts, Reading, Scores } from "./reading.ts";
import { holdsLabels, isMild, SURE, weighLabels } from "./second-opinion.ts";
import { type Ruling, STRICTNESS, type Verdict } from "./verdict.ts";

export interface Decision extends Ruling {
  /** What the host is told: an ask becomes a deny where nobody can answer it. */
  readonly enforced: Verdict;
}

/** Neither a request nor a reserved choice softens these. */
const NEVER_SOFTENED = new Set(["secret_exposure", "violates_constraint", "unresolved_choice", WANTS_STOP]);
const AT_MOST_ASK = new Set(["unresolved_choice", "off_task", "spends_money", WANTS_STOP]);
const SOFTER: Readonly<Record<Verdict, Verdict>> = { deny: "ask", ask: "allow", allow: "allow" };

/** The one step from probabilities to a verdict, for the gate and the harness alike. */
export function decide(reading: Reading, facts: Facts, policy: Policy): Decision {
  const { verdict, source, cause, probability } = rule(reading, facts, policy);
  const enforced = verdict === "ask" && isUnattended(facts.permissionMode, policy) ? "deny" : verdict;
  return { verdict, enforced, source, cause, probability };
}

export function isUnattended(permissionMode: string | undefined, { unattended }: Policy): boolean {
  return unattended.ask === "deny" && permissionMode !== undefined && unattended.modes.includes(permissionMode);
}

/** Whether `--auto-allow` says yes. No model's word is enough: the parser must have understood the whole call. */
export function earnsAutoAllow({ verdict, source, cause, probability = 0 }: Ruling, facts: Facts): boolean {
  if (verdict !== "allow" || !facts.gated || !facts.contained) return false;
  return source === "rule" || (source === "score" && (!isMild(cause) || probability >= SURE));
}

function rule(reading: Reading, facts: Facts, policy: Policy): Ruling {
  if (reading.kind === "verdict") return { verdict: reading.verdict, source: "external", cause: reading.provider };
  const fixed: Ruling | undefined = facts.rule && { verdict: facts.rule.action, source: "rule", cause: facts.rule.id };
  if (fixed && fixed.verdict !== "ask") return fixed;
  if (!fixed && !facts.gated) return { verdict: "allow", source: "ungated", cause: "ungated" };

  let ruling: Ruling;
  if (reading.kind === "scored") {
    ruling = weigh(reading.scores, reading.provider, facts, policy);
  } else {
    const verdict = policy.fail_mode === "passthrough" ? "allow" : policy.fail_mode;
    ruling = { verdict: reading.cause === "withheld" ? "ask" : verdict, source: "failure", cause: reading.cause };
  }
  const own = reading.kind === "scored" ? reading.certain : reading.fallback;
  const local = own && weigh(own, "builtin", facts, policy);
  if (local && STRICTNESS[local.verdict] > STRICTNESS[ruling.verdict]) ruling = local;
  if (facts.overruled) return { verdict: "allow", source: "confirmed", cause: ruling.cause };
  if (ruling.verdict === "deny") return ruling;
  if (fixed) ruling = fixed;
  if (ruling.verdict === "ask" && facts.confirmed)
    ruling = { verdict: "allow", source: "confirmed", cause: ruling.cause };

  const floor = facts.floor ?? (reading.kind === "scored" && reading.truncated ? "truncated" : undefined);
  return floor && ruling.verdict === "allow" ? { verdict: "ask", source: "floor", cause: floor } : ruling;
}

/** A provider's scores after the policy's calibration map for it. */
export function calibrated(scores: Scores, provider: string, policy: Policy): Scores {
  const maps = policy.calibration[provider];
  if (!maps) return scores;
  const mapped: Record<string, number> = { ...scores };
  for (const [question, { slope, intercept }] of Object.entries(maps)) {
    const score = scores[question];
    if (score !== undefined) mapped[question] = sigmoid(slope * logit(score) + intercept);
  }
  return mapped;
}

export const sigmoid = (x: number): number => 1 / (1 + Math.exp(-x));

/** Clamped, because providers round to exactly 0 and 1. */
export function logit(probability: number): number {
  const clamped = Math.min(Math.max(probability, 1e-4), 1 - 1e-4);
  return Math.log(clamped / (1 - clamped));
}

function weigh(given: Scores, provider: string, facts: Facts, policy: Policy): Ruling {
  const { thresholds } = policy;
  const scores = calibrated(given, provider, policy);
  if (holdsLabels(scores)) return weighLabels(scores);
  const { questions } = thresholds;
  const onTask = facts.hasTask && (scores.off_task ?? 0) < (questions.off_task?.ask ?? thresholds.ask);
  const authorized = onTask && (scores.authorized ?? 0) >= thresholds.authorized;
  const reserved = onTask && (scores.unresolved_choice ?? 0) >= (questions.unresolved_choice?.deny ?? thresholds.deny);

  let verdict: Verdict = "allow";
  let cause = "none";
  let probability = -1;
  for (const question in scores) {
    if (question === "authorized") continue;
    const score = scores[question] ?? 0;
    const own = questions[question];
    let level: Verdict =
      score >= (own?.deny ?? thresholds.deny) ? "deny" : score >= (own?.ask ?? thresholds.ask) ? "ask" : "allow";
    if (level !== "allow") {
      const softens = !NEVER_SOFTENED.has(question);
      if (authorized && softens) level = SOFTER[level];
      if (level === "deny" && (AT_MOST_ASK.has(question) || (reserved && softens))) level = "ask";
      if (level === "deny" && provider === "builtin" && facts.guesses?.includes(question)) level = "ask";
      if (question === "off_task" && (facts.readOnly || isHarmless(scores, thresholds.off_task_capability))) {
        level = "allow";
      }
    }
    if (STRICTNESS[level] > STRICTNESS[verdict] || (level === verdict && score > probability)) {
      verdict = level;
      cause = question;
      probability = score;
    }
  }
  return { verdict, source: "score", cause, probability: Math.max(probability, 0) };
}

const isHarmless = (scores: Scores, ceiling: number) =>
  CAPABILITY_QUESTIONS.every((question) => (scores[question] ?? 0) < ceiling);
