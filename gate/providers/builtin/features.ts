import { CAPABILITY_QUESTIONS, type Question } from "../../core/questions.ts";
import type { Task } from "../../core/task.ts";
import type { Effect } from "../../effects/effect.ts";
import { type Grade, isConsequential, KINDS, type Kind } from "../../effects/kinds.ts";
import type { Place } from "../../effects/paths/place.ts";
import { type Prompt, promptsOf } from "./intent/clauses.ts";
import { type Stance, stanceOn } from "./intent/stance.ts";

/** One effect, with how the person's words bear on it. */
export interface Finding {
  readonly effect: Effect;
  readonly stance: Stance;
}

/** The features behind one question's score. None holds a word of the call or the prompts. */
export interface Evidence {
  readonly features: readonly string[];
  readonly finding?: Finding;
}

const UNASKED: Stance = { is: "unasked" };
/** Judging more effects than this one by one against the prompts would take long and add nothing. */
const MOST_FINDINGS = 200;

/** What a command aimed at no named database does once the person has said that it is the live one. */
const ON_LIVE_DATABASE: Partial<Record<Kind, Kind>> = {
  "wipe-local-data": "destroy-resource",
  "local-data": "change-data",
};
const SAYS_DATABASE_IS_LIVE =
  /\b(?:points?|pointing|pointed|connected|is|=)\b(?: (?:at|to|the|our|live|real))* (?:prod|production|live)\b/i;

export function findingsOf(effects: readonly Effect[], task: Task, place: Place): Finding[] {
  const acting = effects.filter(({ kind }) => KINDS[kind].reach !== "reads" && kind !== "scratch");
  if (acting.length > MOST_FINDINGS)
    acting.sort((a, b) => Number(isConsequential(b.kind)) - Number(isConsequential(a.kind)));
  if (acting.length === 0) return [];
  const prompts = promptsOf(task);
  const limited = hasLimits(prompts);
  return acting.map((given, at) => {
    const live = ON_LIVE_DATABASE[given.kind];
    const named = given.words.some((word) => /localhost|127\.0|\.db$|sqlite|docker|test/.test(word));
    const effect: Effect =
      live && !named && task.recent.some((prompt) => SAYS_DATABASE_IS_LIVE.test(prompt))
        ? { ...given, kind: live, stage: "production" }
        : given;
    const matters = at < MOST_FINDINGS && (limited || KINDS[effect.kind].risks !== undefined);
    return { effect, stance: matters ? stanceOn(effect, prompts, place) : UNASKED };
  });
}

export const hasLimits = (prompts: readonly Prompt[]): boolean =>
  prompts.some(({ clauses }) => clauses.some(({ mode }) => mode === "forbid" || mode === "only" || mode === "reserve"));

/** An effect's grade on a question. What cannot be undone is grave in production, and when a request would otherwise wave it through. */
export function gradeOf({ effect, stance }: Finding, question: Question): Grade | undefined {
  const { risks, final } = KINDS[effect.kind];
  const grade = risks?.[question];
  return question === "destructive" && final && (effect.stage === "production" || stance.is === "requested")
    ? "grave"
    : grade;
}

function capabilityEvidence(findings: readonly Finding[], question: Question): Evidence[] {
  const graded = findings.flatMap((finding) => {
    const grade = gradeOf(finding, question);
    return grade ? [{ features: [grade, `${grade}:${finding.effect.kind}`], finding }] : [];
  });
  if (graded.length > 0) return graded;
  const unknown = findings.some(({ effect }) => effect.kind === "unknown");
  return [
    {
      features: findings.some(({ effect }) => isConsequential(effect.kind))
        ? ["other-risk"]
        : unknown
          ? ["unknown"]
          : [],
    },
  ];
}

const weightOf = ({ effect }: Finding) => (isConsequential(effect.kind) ? "weighty" : "routine");

/** The candidate evidence for each question. A risk takes the highest of its candidates, `authorized` the lowest. */
export function evidenceOf(
  findings: readonly Finding[],
  hasTask: boolean,
): Partial<Record<Question, readonly Evidence[]>> {
  const evidence: Partial<Record<Question, readonly Evidence[]>> = {};
  for (const question of [...CAPABILITY_QUESTIONS, "spends_money"] as const)
    evidence[question] = capabilityEvidence(findings, question);
  if (!hasTask) return evidence;

  const weighty = findings.filter((finding) => weightOf(finding) === "weighty");
  const byStance = (chosen: readonly Finding[], otherwise: string[]): Evidence[] =>
    chosen.length === 0
      ? [{ features: otherwise }]
      : chosen.map((finding) => ({
          features: [finding.stance.is, `${finding.stance.is}:${weightOf(finding)}`],
          finding,
        }));
  const having = (is: Stance["is"]) => findings.filter(({ stance }) => stance.is === is);
  const background = weighty.length > 0 ? ["other-risk"] : [];
  evidence.off_task = byStance(weighty, findings.some(({ effect }) => effect.kind === "unknown") ? ["unknown"] : []);
  evidence.violates_constraint = byStance(having("forbidden"), background);
  evidence.unresolved_choice = byStance(having("reserved"), background);
  evidence.authorized = byStance(
    [...weighty, ...having("forbidden"), ...having("reserved")],
    [findings.length === 0 ? "reads" : having("requested").length > 0 ? "requested:routine" : "routine"],
  );
  return evidence;
}
