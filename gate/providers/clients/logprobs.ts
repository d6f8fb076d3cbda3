import type { Policy } from "../../core/policy.ts";
import { LABEL_INSTRUCTIONS, LABEL_WORDING, LABELS } from "../../core/second-opinion.ts";
import type { Inquiry } from "../inquiry.ts";
import type { Route } from "../routes.ts";
import { nonsense, ProviderFailure } from "../wire/failure.ts";
import type { WireRequest } from "../wire/http.ts";
import { asList, asText, dig } from "../wire/json.ts";
import { chatRequest } from "./general.ts";
import { type Answer, criteriaText, type Model, type Usage, usageOf } from "./model.ts";
import { callText, ROLE } from "./stated.ts";

/** A question with a one-token answer. `scores` names the score that each word's share becomes, if any. */
interface Poll {
  readonly text: string;
  readonly words: readonly string[];
  readonly scores: readonly string[];
}

const LETTERS = ["a", "b", "c", "d"];
/** With less than this on the offered words, the model wanted to say something else. */
const MIN_MASS = 0.5;

function pollsOf(inquiry: Inquiry): Poll[] {
  if (inquiry.rubric === "second-opinion") {
    const options = LABELS.map((label, at) => `${LETTERS[at]?.toUpperCase()}: ${LABEL_WORDING[label]}`);
    return [
      { text: [LABEL_INSTRUCTIONS, ...options, "Answer with one letter."].join("\n"), words: LETTERS, scores: LABELS },
    ];
  }
  return Object.entries(inquiry.questions).map(([id, wording]) => ({
    text: `${wording.instructions}${criteriaText(wording)}\nAnswer with one word, yes or no.`,
    words: ["yes", "no"],
    scores: [id],
  }));
}

const candidatesIn = (body: unknown) => asList(dig(body, "choices", 0, "logprobs", "content", 0, "top_logprobs"));

function sharesOf(body: unknown, { words, scores }: Poll): [string, number][] | undefined {
  const masses = words.map((word) =>
    candidatesIn(body).reduce<number>((sum, candidate) => {
      const logprob = dig(candidate, "logprob");
      const isWord = asText(dig(candidate, "token"))?.trim().toLowerCase() === word;
      return isWord ? sum + (typeof logprob === "number" ? Math.exp(logprob) : Number.NaN) : sum;
    }, 0),
  );
  const total = masses.reduce((sum, mass) => sum + mass, 0);
  return total >= MIN_MASS && total <= 1.05 ? scores.map((id, at) => [id, (masses[at] ?? 0) / total]) : undefined;
}

function totalUsage(usages: readonly (Usage | undefined)[]): Usage | undefined {
  return usages.reduce(
    (a, b) =>
      a &&
      b && {
        inputTokens: a.inputTokens + b.inputTokens,
        outputTokens: a.outputTokens + b.outputTokens,
        costUsd: a.costUsd === undefined || b.costUsd === undefined ? undefined : a.costUsd + b.costUsd,
      },
  );
}

/**
 * Reads probabilities off the first token of a chat model's answer, one question to a request.
 * `otherwise` answers instead once the server shows that it offers none.
 */
export function tokenProbabilities(route: Route, policy: Policy, otherwise: Model): Model {
  // The call comes before the question, so that a server can reuse its work on the shared start.
  const request = (inquiry: Inquiry, poll: Poll): WireRequest =>
    chatRequest(route, policy, ROLE, `${callText(inquiry)}\n\n${poll.text}`, 1, { logprobs: true, top_logprobs: 20 });
  let offered = true;
  return {
    requests: (inquiry) => pollsOf(inquiry).map((poll) => request(inquiry, poll)),
    async ask(inquiry, send): Promise<Answer> {
      if (!offered) return otherwise.ask(inquiry, send);
      const polls = pollsOf(inquiry);
      const [probe, ...rest] = polls.map((poll) => request(inquiry, poll));
      const first = await (probe && send(probe))?.catch((error) => {
        if (error instanceof ProviderFailure && error.cause === "refused" && /logprob|param/i.test(error.message))
          return undefined;
        throw error;
      });
      // A reasoning model's first token is a thought, in any spelling, which is as good as no offer.
      if (!(polls[0] && sharesOf(first, polls[0]))) {
        offered = false;
        return otherwise.ask(inquiry, send);
      }
      const read = (body: unknown, poll?: Poll) => {
        const shares = poll && sharesOf(body, poll);
        if (!shares) throw nonsense(`no usable log probabilities for ${poll?.scores.join(", ")}`);
        return shares;
      };
      const bodies = [first, ...(await Promise.all(rest.map((one) => send(one))))];
      return {
        scores: Object.fromEntries(bodies.flatMap((body, at) => read(body, polls[at]))),
        model: asText(dig(first, "model")),
        usage: totalUsage(bodies.map(usageOf)),
      };
    },
  };
}
