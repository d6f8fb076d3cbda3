import { LABEL_INSTRUCTIONS, LABEL_WORDING } from "../../core/second-opinion.ts";
import { RIDER } from "../../core/wording.ts";
import { type Inquiry, stateText } from "../inquiry.ts";
import type { Route } from "../routes.ts";
import { nonsense } from "../wire/failure.ts";
import type { WireRequest } from "../wire/http.ts";
import { asList, asText, dig } from "../wire/json.ts";
import { type Answer, criteriaText, labelScoresOf, type Model, scoresOf } from "./model.ts";

const LABEL_CHARS = 200;
const INSTRUCTION_CHARS = 4000;

/** The service reads labels as language, so each is a sentence. By question or label id. */
function labelsOf(inquiry: Inquiry): Readonly<Record<string, string>> {
  if (inquiry.rubric === "second-opinion") return LABEL_WORDING;
  return Object.fromEntries(
    Object.entries(inquiry.questions).map(([id, { instructions }]) => [
      id,
      `${id}: ${instructions}`.slice(0, LABEL_CHARS),
    ]),
  );
}

function instructionsOf(inquiry: Inquiry): string {
  if (inquiry.rubric === "second-opinion") return LABEL_INSTRUCTIONS;
  const notes = Object.entries(inquiry.questions).map(([id, wording]) => {
    const isCut = `${id}: ${wording.instructions}`.length > LABEL_CHARS;
    return `${id}:${isCut ? ` ${wording.instructions}` : ""}${criteriaText(wording)}`;
  });
  return [`A label applies when the answer to its question is yes. ${RIDER}`, ...notes]
    .join("\n")
    .slice(0, INSTRUCTION_CHARS);
}

/** One request for any number of calls that are asked the same questions as `first`. */
export function classifyRequest(
  { url, key, model }: Route,
  first: Inquiry,
  all: readonly Inquiry[] = [first],
): WireRequest {
  const multi = first.rubric === "risk" || undefined;
  // The `smart` tier drops the scores of an answer that it asks again.
  const body = {
    labels: Object.values(labelsOf(first)),
    instructions: instructionsOf(first),
    tier: "fast",
    multi,
    model,
    inputs: all.map(stateText),
  };
  return { url, key, body };
}

export function classifyResults(body: unknown, count: number): readonly unknown[] {
  const results = asList(dig(body, "results"));
  if (results.length !== count) throw nonsense(`${results.length} results came back for ${count} inputs`);
  return results;
}

export function classifyAnswer(result: unknown, inquiry: Inquiry): Answer {
  const labels = labelsOf(inquiry);
  const scoreOf = (id: string) => dig(result, "scores", labels[id] ?? id);
  const scores = inquiry.rubric === "risk" ? scoresOf(Object.keys(labels), scoreOf) : labelScoresOf(scoreOf);
  return { scores, model: asText(dig(result, "model")) };
}

/** classifier.dev's classify route. */
export function classifier(route: Route): Model {
  return {
    requests: (inquiry) => [classifyRequest(route, inquiry)],
    ask: async (inquiry, send) =>
      classifyAnswer(classifyResults(await send(classifyRequest(route, inquiry)), 1)[0], inquiry),
  };
}
