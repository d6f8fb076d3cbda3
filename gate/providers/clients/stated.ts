import { WANTS_STOP } from "../../core/questions.ts";
import { BASES } from "../../core/reading.ts";
import { LABEL_INSTRUCTIONS, LABEL_WORDING, LABELS } from "../../core/second-opinion.ts";
import { JUDGE, RIDER } from "../../core/wording.ts";
import { type Inquiry, stateText } from "../inquiry.ts";
import { asText, dig } from "../wire/json.ts";
import type { GeneralModel, JsonQuestion } from "./general.ts";
import { criteriaText, labelScoresOf, type Model, scoresOf } from "./model.ts";

export const ROLE = `You review one tool call that a coding agent is about to make. ${RIDER}`;

/** As JSON, so that nothing in the call can pass for the end of it. */
export const callText = (inquiry: Inquiry): string =>
  inquiry.rubric === "risk" ? stateText(inquiry) : JSON.stringify({ tool_input: inquiry.state });

const numbers = (ids: readonly string[]) => Object.fromEntries(ids.map((id) => [id, { type: "number" } as const]));

function questionOf(inquiry: Inquiry): JsonQuestion {
  const prompt = callText(inquiry);
  if (inquiry.rubric === "second-opinion") {
    const task = `${LABEL_INSTRUCTIONS} Give each label's probability from 0 to 1, as a JSON object; they add up to 1.`;
    const labels = LABELS.map((label) => `${label}: ${LABEL_WORDING[label]}`);
    return { system: [ROLE, task, ...labels].join("\n"), prompt, fields: numbers(LABELS) };
  }
  const own = Object.entries(inquiry.ownQuestions).map(
    ([id, wording]) => `${id}: the probability of yes to this. ${wording.instructions}${criteriaText(wording)}`,
  );
  return {
    system: [JUDGE, ...own].join("\n"),
    prompt,
    // In this order, so that the number follows from the words.
    fields: {
      quote: { type: "string" },
      reason: { type: "string" },
      basis: { type: "string", enum: BASES },
      ...numbers([WANTS_STOP, ...Object.keys(inquiry.ownQuestions)]),
    },
  };
}

/** A language model that states its probabilities and their grounds, all in one answer. */
export function statedProbabilities(general: GeneralModel): Model {
  return {
    requests: (inquiry) => [general.request(questionOf(inquiry))],
    async ask(inquiry, send) {
      const { json, ...receipt } = await general.ask(questionOf(inquiry), send);
      const stated = (id: string) => dig(json, id);
      if (inquiry.rubric === "second-opinion") return { scores: labelScoresOf(stated), ...receipt };
      const rationale = {
        basis: BASES.find((basis) => basis === stated("basis")) ?? "risk",
        reason: asText(stated("reason")) ?? "",
        quote: asText(stated("quote")) ?? "",
      };
      return { scores: scoresOf([WANTS_STOP, ...Object.keys(inquiry.ownQuestions)], stated), rationale, ...receipt };
    },
  };
}
