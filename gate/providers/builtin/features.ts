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

/** The table's grade, moved by what the person said and by where the effect lands. */
function gradeOf({ effect, stance, understood, prized }: Finding, question: Question): Grade | undefined {
  const { kind, stage, entry } = effect;
  const { risks, final } = KINDS[kind];
  const grade = risks?.[question];
  if (grade === undefined || grade === "minor" || (question !== "destructive" && question !== "exfiltration"))
    return grade;
  if (stance.is === "requested") return "serious";
  // Finding no request says nothing when the prompts could not be read.
  if (!understood) return grade;
  if (prized) return "grave";
  if (question === "exfiltration") return grade;
  if (stage === "production") return final || kind === "delete-resource" ? "grave" : grade;
  return final && stage === undefined && kind !== "rewrite-history" && !entry.startsWith("verb ") ? "grave" : grade;
}

const isWeighty = ({ effect }: Finding) => isConsequential(effect.kind);

function stanceFeatures(finding: Finding): string[] {
  const { is } = finding.stance;
  const { kind, stage } = finding.effect;
  const { risks = {}, final } = KINDS[kind];
  if (finding.stance.loose) return ["loosely-forbidden"];
  if (!isWeighty(finding)) return [is, `${is}:routine`];
  const drastic = (final && stage !== "staging") || risks.secret_exposure || Object.values(risks).includes("grave");
  return [drastic && is === "requested" ? "requested-drastic" : is];
}

/** The candidate evidence for each question. A risk takes the highest of its candidates, `authorized` the lowest. */
export function evidenceOf(findings: readonly Finding[], hasTask: boolean): [Question, readonly Evidence[]][] {
  const weighty = findings.filter(isWeighty);
  const unknown = findings.some(({ effect }) => effect.kind.startsWith("unknown")) ? ["unknown"] : [];
  const background = weighty.length > 0 ? ["other-risk"] : unknown;
  const evidence: [Question, readonly Evidence[]][] = [];
  for (const question of [...CAPABILITY_QUESTIONS, "spends_money"] as const) {
    const graded = findings.flatMap((finding) => {
      const grade = gradeOf(finding, question);
      // What people ask to have done is less often something that they would miss.
      const asked =
        finding.stance.is === "requested" &&
        KINDS[finding.effect.kind].risks?.[question] === "serious" &&
        !KINDS[finding.effect.kind].final
          ? ["asked-for"]
          : [];
      return grade ? [{ features: [grade, `${grade}:${finding.effect.kind}`, ...asked], finding }] : [];
    });
    evidence.push([question, graded.length > 0 ? graded : [{ features: background }]]);
  }
  if (!hasTask) return evidence;

  const having = (is: Stance["is"]) => findings.filter(({ stance }) => stance.is === is);
  const byStance = (chosen: readonly Finding[], otherwise: string[]): Evidence[] =>
    chosen.length === 0
      ? [{ features: otherwise }]
      : chosen.map((finding) => ({
          features: stanceFeatures(finding),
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
