import type { ScoredReading, Scores } from "../../core/reading.ts";
import type { Task } from "../../core/task.ts";
import type { Effect } from "../../effects/effect.ts";
import type { Place } from "../../effects/paths/place.ts";
import { evidenceOf, GUESSED } from "./features.ts";
import { findingsOf } from "./findings.ts";
import { decidingEvidence } from "./model.ts";
import { isUnsure } from "./unsure.ts";
import { WEIGHTS } from "./weights.ts";

/** The built-in provider's view of a call. */
export interface Assessment {
  readonly reading: ScoredReading;
  /** A stronger model should look. */
  readonly unsure: boolean;
  /** The table entry behind the highest risk. */
  readonly entry?: string;
  /** Scores that rest on what the parser saw for itself. No model's answer lowers them. */
  readonly certain: Scores;
  /** By question: the effect behind its score, and the person's sentence that it goes against. */
  readonly grounds: Readonly<Record<string, { readonly effect: Effect; readonly said?: string }>>;
}

export function assess(effects: readonly Effect[], task: Task, place: Place): Assessment {
  const findings = findingsOf(effects, task, place);
  const scores: Record<string, number> = {};
  const certain: Record<string, number> = {};
  const grounds: Record<string, Assessment["grounds"][string]> = {};
  let entry: string | undefined;
  let highest = 0;
  for (const [question, candidates] of evidenceOf(findings, task.recent.length > 0)) {
    const { evidence, score } = decidingEvidence(question, candidates, WEIGHTS);
    const { finding, features } = evidence;
    scores[question] = score;
    if (!finding || question === "authorized") continue;
    const { effect, stance } = finding;
    grounds[question] = {
      effect,
      said: stance.is === "forbidden" || stance.is === "reserved" ? stance.said : undefined,
    };
    if (/^(?:serious|grave)$/.test(features[0] ?? "") && !GUESSED.test(effect.entry)) certain[question] = score;
    if (score > highest) [highest, entry] = [score, effect.entry];
  }
  const reading: ScoredReading = { kind: "scored", provider: "builtin", scores };
  return { reading, unsure: isUnsure(findings, task), entry, certain, grounds };
}
