import type { Price } from "../../core/policy.ts";
import type { Scores } from "../../core/reading.ts";
import { LABELS } from "../../core/second-opinion.ts";
import type { Wording } from "../../core/wording.ts";
import type { Rationale } from "../grounds.ts";
import type { Inquiry } from "../inquiry.ts";
import { nonsense } from "../wire/failure.ts";
import type { Send, WireRequest } from "../wire/http.ts";
import { asAmount, asProbability, dig } from "../wire/json.ts";

/** What comes with any answer. */
export interface Receipt {
  /** The model that answered, which is not always the one that was asked for. */
  readonly model?: string;
  readonly usage?: Usage;
}

export interface Usage {
  readonly inputTokens: number;
  readonly outputTokens: number;
  /** Set when the service states it. */
  readonly costUsd?: number;
}

export interface Answer extends Receipt {
  readonly scores: Scores;
  /** Only a language model gives one. */
  readonly rationale?: Rationale;
}

/** One wire protocol. `ask` throws a `ProviderFailure`. */
export interface Model {
  /** What `ask` sends when all goes well. */
  requests(inquiry: Inquiry): readonly WireRequest[];
  ask(inquiry: Inquiry, send: Send): Promise<Answer>;
}

export function usageOf(body: unknown): Usage | undefined {
  const inputTokens = asAmount(dig(body, "usage", "input_tokens") ?? dig(body, "usage", "prompt_tokens"));
  const outputTokens = asAmount(dig(body, "usage", "output_tokens") ?? dig(body, "usage", "completion_tokens")) ?? 0;
  const costUsd = asAmount(dig(body, "usage", "cost") ?? dig(body, "provider_metadata", "gateway", "cost"));
  return (inputTokens ?? costUsd) === undefined ? undefined : { inputTokens: inputTokens ?? 0, outputTokens, costUsd };
}

export function costOf(usage: Usage | undefined, price: Price | undefined): number | undefined {
  if (usage?.costUsd !== undefined) return usage.costUsd;
  if (price?.input === 0 && price.output === 0) return 0;
  return usage && price && (usage.inputTokens * price.input + usage.outputTokens * price.output) / 1e6;
}

/** A checked probability for each id. */
export const scoresOf = (ids: readonly string[], answerTo: (id: string) => unknown): Scores =>
  Object.fromEntries(ids.map((id) => [id, asProbability(answerTo(id), id)]));

/** The four labels exclude one another, so their probabilities must add up to about 1. */
export function labelScoresOf(answerTo: (label: string) => unknown): Scores {
  const scores = scoresOf(LABELS, answerTo);
  const total = Object.values(scores).reduce((sum, score) => sum + score, 0);
  if (Math.abs(total - 1) > 0.15) throw nonsense(`the labels' probabilities add up to ${total.toFixed(2)}`);
  return scores;
}

export const criteriaText = ({ criteria }: Wording): string =>
  criteria ? ` Yes: ${criteria.true} No: ${criteria.false}` : "";
