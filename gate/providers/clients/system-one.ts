import { LABEL_INSTRUCTIONS, LABEL_WORDING } from "../../core/second-opinion.ts";
import { RIDER } from "../../core/wording.ts";
import type { Inquiry } from "../inquiry.ts";
import type { Route } from "../routes.ts";
import { asText, dig } from "../wire/json.ts";
import { labelScoresOf, type Model, scoresOf, usageOf } from "./model.ts";

/** Only the part of the schema that every System One server accepts. */
function questionsOf(inquiry: Inquiry) {
  if (inquiry.rubric === "second-opinion") {
    return { label: { type: "choice", instructions: LABEL_INSTRUCTIONS, criteria: LABEL_WORDING } };
  }
  return Object.fromEntries(
    Object.entries(inquiry.questions).map(([id, { instructions, criteria }]) => [
      id,
      { type: "noul", instructions: `${instructions} ${RIDER}`, criteria },
    ]),
  );
}

/** Jev and the servers that copy its route: every question in one request. */
export function systemOne({ url, key, model }: Route): Model {
  const request = (inquiry: Inquiry) => ({
    url,
    key,
    body: { model, state: inquiry.state, questions: questionsOf(inquiry) },
  });
  return {
    requests: (inquiry) => [request(inquiry)],
    async ask(inquiry, send) {
      const body = await send(request(inquiry));
      const answer = (id: string, type: string) =>
        dig(body, "answers", id, "type") === type ? dig(body, "answers", id) : undefined;
      const scores =
        inquiry.rubric === "risk"
          ? scoresOf(Object.keys(inquiry.questions), (id) => dig(answer(id, "noul"), "noul"))
          : labelScoresOf((label) => dig(answer("label", "choice"), "probabilities", label));
      return { scores, model: asText(dig(body, "model")), usage: usageOf(body) };
    },
  };
}
