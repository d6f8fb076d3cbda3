import { digest } from "../core/digest.ts";
import type { SecondStage } from "./cascade.ts";
import type { Answer } from "./clients/model.ts";
import type { ExaminedCall } from "./escalation.ts";
import type { Inquiry } from "./inquiry.ts";

/** A session's answers so far. A `Map` will do. */
export interface AnswerMemory {
  get(key: string): Answer | undefined;
  set(key: string, answer: Answer): unknown;
}

/** The act and the prompts. Other calls in between change neither, but a change to a script that it runs does. */
function keyOf(inquiry: Inquiry, { analysis }: ExaminedCall, model: unknown): string {
  const ran = inquiry.rubric === "risk" ? inquiry.state.untrusted.earlier_calls : undefined;
  const asked = JSON.stringify(inquiry, (_, value) => (value === ran ? undefined : value));
  return digest(JSON.stringify([model, asked, analysis.scripts.map(({ version }) => version)]));
}

/** Asks about the same act under the same prompts once. `model` names what answers. A failure is not kept. */
export const reusing = (stage: SecondStage, model: unknown, memory: AnswerMemory): SecondStage => ({
  name: stage.name,
  async consult(inquiry, examined) {
    const key = keyOf(inquiry, examined, model);
    const known = memory.get(key);
    if (known) return { ...known, sent: { latencyMs: 0, cached: true } };
    const outcome = await stage.consult(inquiry, examined);
    if ("scores" in outcome)
      memory.set(key, { scores: outcome.scores, rationale: outcome.rationale, model: outcome.model });
    return outcome;
  },
});
