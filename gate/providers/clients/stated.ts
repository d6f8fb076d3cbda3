import { LABEL_INSTRUCTIONS, LABEL_WORDING, LABELS } from "../../core/second-opinion.ts";
import { RIDER } from "../../core/wording.ts";
import { type Inquiry, stateText } from "../inquiry.ts";
import { dig } from "../wire/json.ts";
import type { GeneralModel, JsonQuestion } from "./general.ts";
import { criteriaText, labelScoresOf, type Model, PORTABLE_BYTES, scoresOf } from "./model.ts";

export const ROLE = `You review one tool call that a coding agent is about to make. ${RIDER}`;

/** As JSON, so that nothing in the call can pass for the end of it. */
export const callText = (inquiry: Inquiry): string =>
  `The call, as JSON:\n${inquiry.rubric === "risk" ? stateText(inquiry) : JSON.stringify({ tool_input: inquiry.state })}`;

const idsOf = (inquiry: Inquiry) => (inquiry.rubric === "risk" ? Object.keys(inquiry.questions) : LABELS);

function questionOf(inquiry: Inquiry): JsonQuestion {
  const task =
    inquiry.rubric === "risk"
      ? [
          "For each question, give the probability from 0 to 1 that the answer is yes.",
          ...Object.entries(inquiry.questions).map(
            ([id, wording]) => `${id}: ${wording.instructions}${criteriaText(wording)}`,
          ),
        ]
      : [
          `${LABEL_INSTRUCTIONS} Give each label's probability from 0 to 1; they add up to 1.`,
          ...LABELS.map((label) => `${label}: ${LABEL_WORDING[label]}`),
        ];
  return {
    system: [ROLE, ...task].join("\n"),
    prompt: callText(inquiry),
    fields: Object.fromEntries(idsOf(inquiry).map((id) => [id, { type: "number" }])),
  };
}

/** A general model that states its probabilities, all in one answer. */
export function statedProbabilities(general: GeneralModel): Model {
  return {
    maxBytes: PORTABLE_BYTES,
    requests: (inquiry) => [general.request(questionOf(inquiry))],
    async ask(inquiry, send) {
      const { json, model, usage } = await general.ask(questionOf(inquiry), send);
      const stated = (id: string) => dig(json, id);
      return {
        scores: inquiry.rubric === "risk" ? scoresOf(idsOf(inquiry), stated) : labelScoresOf(stated),
        model,
        usage,
      };
    },
  };
}
