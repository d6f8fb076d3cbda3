import { InputError } from "../../gate/core/input-error.ts";
import type { Policy } from "../../gate/core/policy.ts";
import { generalModel, type JsonAnswer, type JsonQuestion } from "../../gate/providers/clients/general.ts";
import { nonsense } from "../../gate/providers/wire/failure.ts";
import { dig } from "../../gate/providers/wire/json.ts";
import { AnswerCache, requestKey } from "./cache.ts";
import { cacheDirOf, harnessRoute, openChannel } from "./open.ts";
import type { ProviderFlags } from "./options.ts";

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
export async function openJsonModel(
  provider: "chat" | "anthropic",
  flags: ProviderFlags,
  policy: Policy,
): Promise<JsonModel> {
  const route = harnessRoute(provider, policy);
  if (!route) throw new InputError("Name a general model: --provider chat or --provider anthropic.");
  const general = generalModel(route, policy);
  const channel = await openChannel(route, flags);
  const cache = new AnswerCache<JsonAnswer>(
    cacheDirOf(flags),
    [route.url, route.model, "json"],
    (value) => dig(value, "json") !== undefined,
  );
  const keyOf = (question: JsonQuestion) => requestKey(general.request(question).body);
  return {
    name: route.model ?? provider,
    quote(questions) {
      for (const one of questions) if (!cache.has(keyOf(one))) channel.expect?.(general.request(one));
      return channel.expect && channel.quote();
    },
    async ask(question) {
      const { value } = await cache.get(keyOf(question), async () => {
        const answer = await channel.run((send) => general.ask(question, send), TIMEOUT_MS);
        if (!fits(answer.json, question))
          throw nonsense("the answer lacks a field, or has a value that was not offered");
        return answer;
      });
      return value;
    },
    close: () => channel.close(() => cache.settled()),
  };
}
