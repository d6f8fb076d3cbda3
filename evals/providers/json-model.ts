import { InputError } from "../../gate/core/input-error.ts";
import type { Policy } from "../../gate/core/policy.ts";
import { generalModel, type JsonAnswer, type JsonQuestion } from "../../gate/providers/clients/general.ts";
import { nonsense } from "../../gate/providers/wire/failure.ts";
import { dig } from "../../gate/providers/wire/json.ts";
import type { ProviderFlags } from "../cli/provider-flags.ts";
import { AnswerCache, requestKey } from "./cache.ts";
import { Exchange } from "./exchange.ts";
import { cacheDirOf, harnessRoute } from "./open.ts";

/** Nobody is waiting at a prompt, and a model may reason first. */
const TIMEOUT_MS = 120_000;

export interface JsonModel {
  /** The model's id. */
  readonly name: string;
  /** What the questions that are not cached will cost; undefined for a free server. Throws when that is over the cap. */
  quote(questions: readonly JsonQuestion[]): string | undefined;
  /** Any number at once. A `ProviderFailure` concerns this question; an `InputError` ends the run. */
  ask(question: JsonQuestion): Promise<JsonAnswer>;
  close(): Promise<void>;
}

const fits = (json: unknown, { fields }: JsonQuestion) =>
  Object.entries(fields).every(
    ([name, { type, enum: words }]) =>
      typeof dig(json, name) === type && (words?.includes(String(dig(json, name))) ?? true),
  );

/** The general-model client for questions other than the gate's, such as a blind label, with a run's pool, cache and cap. */
export function openJsonModel(provider: "chat" | "anthropic", flags: ProviderFlags, policy: Policy): JsonModel {
  const route = harnessRoute(provider, policy);
  if (!route) throw new InputError("Name a general model: --provider chat or --provider anthropic.");
  const general = generalModel(route, policy);
  const exchange = new Exchange(route, flags);
  const cache = new AnswerCache<JsonAnswer>(
    cacheDirOf(flags),
    [route.url, route.model, "json"],
    (value) => dig(value, "json") !== undefined,
  );
  const keyOf = (question: JsonQuestion) => requestKey(general.request(question).body);
  return {
    name: route.model ?? provider,
    quote(questions) {
      const costs = questions
        .filter((one) => !cache.has(keyOf(one)))
        .map((one) => exchange.budget.estimate(general.request(one)));
      return exchange.isPaid
        ? exchange.quote(
            costs.length,
            costs.reduce((sum, usd) => sum + usd, 0),
          )
        : undefined;
    },
    async ask(question) {
      const { value } = await cache.get(keyOf(question), async () => {
        const answer = await exchange.run((send) => general.ask(question, send), TIMEOUT_MS);
        if (!fits(answer.json, question))
          throw nonsense("the answer lacks a field, or has a value that was not offered");
        return answer;
      });
      return value;
    },
    close: () => exchange.close(() => cache.settled()),
  };
}
