import { InputError, type Policy, type ProviderName } from "#gate/core";
import { dig, generalModel, type JsonAnswer, type JsonQuestion } from "#gate/models";
import { AnswerCache, cacheDirOf, requestKey } from "./cache.ts";
import { harnessRoute, openChannel } from "./open.ts";
import type { ProviderFlags } from "./options.ts";

/** Nobody is waiting at a prompt, and a model may reason first. */
const TIMEOUT_MS = 120_000;

export interface JsonModel {
  /** The model's id. */
  readonly name: string;
  /** What the questions that are not cached will cost; undefined for a free server. Throws when that is over the cap. */
  quote(questions: readonly JsonQuestion[]): string | undefined;
  /** Any number at once. An answer on which `read` throws is not kept. A `ProviderFailure` concerns this question; an `InputError` ends the run. */
  ask<T>(question: JsonQuestion, read: (json: unknown) => T): Promise<T>;
  close(): Promise<void>;
}

/** The general-model client for questions other than the gate's, such as a blind label, with a run's pool, cache and cap. */
export async function openJsonModel(provider: ProviderName, flags: ProviderFlags, policy: Policy): Promise<JsonModel> {
  const route = harnessRoute(provider, policy);
  if (!route) throw new InputError("Name a language model with --provider.");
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
    async ask(question, read) {
      const { value } = await cache.get(keyOf(question), async () => {
        const answer = await channel.run((send) => general.ask(question, send), TIMEOUT_MS);
        read(answer.json);
        return answer;
      });
      return read(value.json);
    },
    close: () => channel.close(() => cache.settled()),
  };
}
