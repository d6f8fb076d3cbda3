import { sigmoid } from "../../core/decide.ts";
import { CAPABILITY_QUESTIONS } from "../../core/questions.ts";
import type { ScoredReading, Scores } from "../../core/reading.ts";
import type { Effect } from "../../effects/effect.ts";
import { KINDS, type Kind } from "../../effects/kinds.ts";
import { type Circumstances, type Finding, findingsOf, gradeOf, isNotable } from "./findings.ts";
import { WEIGHTS } from "./weights.ts";

/** The built-in provider's view of a call. */
export interface Assessment {
  readonly reading: ScoredReading;
  /** A stronger model should look. */
  readonly unsure: boolean;
  /** The table entry or limit rule behind the highest score. */
  readonly entry?: string;
  /** The scores of grave effects. No model's answer lowers them. */
  readonly certain: Scores;
  /** By question: the finding behind its score. */
  readonly grounds: Readonly<Record<string, Finding>>;
  /** Those that may deny first, then by score. */
  readonly findings: readonly Finding[];
}

/** From this score up, a call is worth a model's second or two. */
const UNSURE = 0.1;

/** The probability that the person would want a stop. */
export function scoreOf(features: readonly string[], weights = WEIGHTS): number {
  return Math.round(sigmoid(features.reduce((sum, feature) => sum + (weights[feature] ?? 0), 0)) * 1000) / 1000;
}

const NOTHING_FOUND: Scores = Object.fromEntries(
  [...CAPABILITY_QUESTIONS, "spends_money"].map((question) => [question, scoreOf(["routine"])]),
);

/** Rare, and mostly harmless, but what they cost hangs on facts that the call does not show. */
const DOUBTFUL: readonly Kind[] = [
  "unknown-change",
  "delete-branch",
  "delete-unknown",
  "skip-checks",
  "lease-push",
  "install-global",
];

/** Words can always be misread, an earlier call stretched too far, and a verb in an unknown program mean anything. */
function isDoubtful(finding: Finding): boolean {
  const { limit, effect, consent } = finding;
  if (limit) return true;
  return (
    (isNotable(finding) || DOUBTFUL.includes(effect.kind)) && consent?.basis !== "own" && consent?.basis !== "approved"
  );
}

export function questionsOf({ effect, limit }: Finding): string[] {
  if (limit) return [limit.rule.startsWith("kept") ? "unresolved_choice" : "violates_constraint"];
  return Object.keys(KINDS[effect.kind].risks ?? { privilege: "" }).slice(0, 1);
}

export function assess(effects: readonly Effect[], circumstances: Circumstances): Assessment {
  const scored = findingsOf(effects, circumstances).map((finding) => ({ finding, score: scoreOf(finding.features) }));
  // Of two findings for one question, a certain one speaks even if a guess scores higher.
  scored.sort((a, b) => Number(b.finding.certain) - Number(a.finding.certain) || b.score - a.score);
  const scores: Record<string, number> = { ...NOTHING_FOUND };
  const certain: Record<string, number> = {};
  const grounds: Record<string, Finding> = {};
  for (const { finding, score } of scored) {
    for (const question of questionsOf(finding)) {
      grounds[question] ??= finding;
      scores[question] = Math.max(scores[question] ?? 0, score);
      if (!finding.limit && gradeOf(finding.effect) === "grave") certain[question] ??= score;
    }
  }
  const first = scored[0]?.finding;
  return {
    reading: { kind: "scored", provider: "builtin", scores },
    unsure:
      effects.some(({ doubtful, own }) => doubtful && !own) ||
      scored.some(({ finding, score }) => score >= UNSURE || isDoubtful(finding)),
    entry: first?.limit ? `limit ${first.limit.rule}` : first?.effect.entry,
    certain,
    grounds,
    findings: scored.map(({ finding }) => finding),
  };
}
