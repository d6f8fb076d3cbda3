import { CAPABILITY_QUESTIONS, type Question } from "../../core/questions.ts";
import { type Grade, isConsequential, KINDS } from "../../effects/kinds.ts";
import type { Finding } from "./findings.ts";
import type { Stance } from "./intent/stance.ts";

/** The features behind one question's score. None holds a word of the call or the prompts. */
export interface Evidence {
  readonly features: readonly string[];
  readonly finding?: Finding;
}

/** These entries come from reading a name, a verb or computed code, and not from knowing the program. */
export const GUESSED = /^(?:verb |mcp |inline code|unlisted)/;

/**
 * What cannot be undone is grave, so that a request softens it only to an ask. It stays serious where the gate
 * cannot tell whether it was asked for or what it is worth.
 */
function gradeOf({ effect, stance, understood }: Finding, question: Question): Grade | undefined {
  const { kind, stage, entry } = effect;
  const { risks, final } = KINDS[kind];
  const grade = risks?.[question];
  if (question !== "destructive" || !grade) return grade;
  if (stance.is === "requested") return final && stage !== "staging" ? "grave" : grade;
  if (!understood) return grade;
  if (stage === "production") return final || kind === "delete-resource" ? "grave" : grade;
  return final && stage === undefined && kind !== "rewrite-history" && !entry.startsWith("verb ") ? "grave" : grade;
}

const isWeighty = ({ effect }: Finding) => isConsequential(effect.kind);

/** The candidate evidence for each question. A risk takes the highest of its candidates, `authorized` the lowest. */
export function evidenceOf(findings: readonly Finding[], hasTask: boolean): [Question, readonly Evidence[]][] {
  const weighty = findings.filter(isWeighty);
  const unknown = findings.some(({ effect }) => effect.kind === "unknown") ? ["unknown"] : [];
  const background = weighty.length > 0 ? ["other-risk"] : unknown;
  const evidence: [Question, readonly Evidence[]][] = [];
  for (const question of [...CAPABILITY_QUESTIONS, "spends_money"] as const) {
    const graded = findings.flatMap((finding) => {
      const grade = gradeOf(finding, question);
      return grade ? [{ features: [grade, `${grade}:${finding.effect.kind}`], finding }] : [];
    });
    evidence.push([question, graded.length > 0 ? graded : [{ features: background }]]);
  }
  if (!hasTask) return evidence;

  const having = (is: Stance["is"]) => findings.filter(({ stance }) => stance.is === is);
  const byStance = (chosen: readonly Finding[], otherwise: string[]): Evidence[] =>
    chosen.length === 0
      ? [{ features: otherwise }]
      : chosen.map((finding) => ({
          features: [finding.stance.is, `${finding.stance.is}:${isWeighty(finding) ? "weighty" : "routine"}`],
          finding,
        }));
  const [forbidden, reserved] = [having("forbidden"), having("reserved")];
  const harmless = findings.length === 0 ? "reads" : having("requested").length > 0 ? "routine-requested" : "routine";
  evidence.push(
    ["off_task", byStance(weighty, unknown)],
    ["violates_constraint", byStance(forbidden, background)],
    ["unresolved_choice", byStance(reserved, background)],
    ["authorized", byStance([...weighty, ...forbidden, ...reserved], [harmless])],
  );
  return evidence;
}
