import { isInputError, isScores, type Policy } from "#gate/core";
import {
  type Answer,
  type Consulted,
  cascade,
  costOf,
  dig,
  type Inquiry,
  isClient,
  modelOf,
  type Route,
  timeoutOf,
} from "#gate/models";
import type { HarnessProvider } from "../provider.ts";
import { AnswerCache, requestKey } from "./cache.ts";
import { type Ask, classifyMany } from "./classify-many.ts";
import type { Channel } from "./exchange.ts";
import type { CachedFlags } from "./options.ts";
import { Repeats } from "./variance.ts";

interface Stored extends Omit<Answer, "usage"> {
  /** Absent for an answer that came from a file. */
  readonly latencyMs?: number;
  readonly costUsd?: number;
}

/** The gate's own cascade and clients, with the harness's pool, cache and budget in place of one attempt. */
export function modelProvider(route: Route, policy: Policy, channel: Channel, options: CachedFlags): HarnessProvider {
  const { provider: name } = route;
  const { repeat = 1 } = options;
  const model = modelOf(route, policy);
  const cache = new AnswerCache<Stored>(options.cacheDir, [route.url, route.model], (value) =>
    isScores(dig(value, "scores")),
  );
  // `--provider` leaves the policy as it is.
  const timeoutMs = timeoutOf(isClient(name) ? { ...policy, backend: { ...policy.backend, provider: name } } : policy);
  const ask: Ask =
    route.protocol === "classify"
      ? classifyMany(route, channel)
      : (inquiry, onWire) => channel.run((send) => model.ask(inquiry, send), timeoutMs, onWire);
  const keyOf = (inquiry: Inquiry, round: number) =>
    requestKey([round, model.requests(inquiry).map(({ body }) => body)]);
  const counts = { asked: 0, cached: 0 };
  const answeredBy = new Set<string>();
  let firstFailure: string | undefined;

  async function consult(inquiry: Inquiry, round: number): Promise<Consulted> {
    let wireMs: number | undefined;
    try {
      const { value, cached } = await cache.get(keyOf(inquiry, round), async () => {
        const { usage, ...answer } = await ask(inquiry, (ms) => {
          wireMs = (wireMs ?? 0) + ms;
        });
        return { ...answer, latencyMs: wireMs && Math.round(wireMs * 10) / 10, costUsd: costOf(usage, route.price) };
      });
      counts[cached ? "cached" : "asked"]++;
      const { latencyMs, costUsd, ...answer } = value;
      const isReplayed = cached || latencyMs === undefined;
      return { ...answer, sent: { latencyMs: latencyMs ?? 0, costUsd, cached: isReplayed || undefined } };
    } catch (error) {
      if (isInputError(error)) throw error;
      // A call that shared another's request has no time of its own.
      return {
        error,
        sent: { latencyMs: wireMs ?? 0, costUsd: route.price && 0, cached: wireMs === undefined || undefined },
      };
    }
  }

  const roundsOf = (consultIn: typeof consult) =>
    Array.from({ length: repeat }, (_, round) =>
      cascade({ name, consult: (inquiry) => consultIn(inquiry, round) }, policy),
    );
  const readerOf =
    (rounds: ReturnType<typeof roundsOf>, repeats?: Repeats): HarnessProvider["read"] =>
    async (examination) => {
      const readings = await Promise.all(rounds.map((round) => round.read(examination)));
      // The gate asks once, so the first answer is the one that is scored.
      const [first = examination.local.reading] = readings;
      if (first.sent) repeats?.add(readings, examination.facts, policy);
      if (first.sent && first.model) answeredBy.add(first.model);
      if (first.kind === "failed") firstFailure ??= `The first failure: ${first.detail}`;
      return first;
    };
  const repeats = repeat > 1 ? new Repeats(repeat) : undefined;

  return {
    name,
    model: route.model,
    read: readerOf(roundsOf(consult), repeats),
    close: () => channel.close(() => cache.settled()),
    findings() {
      const spent = channel.spent ? `, for ${channel.spent}` : "";
      const models = answeredBy.size > 0 ? ` Answered by ${[...answeredBy].sort().join(", ")}.` : "";
      return {
        notes: [
          `${name} gave ${counts.asked} new answers${spent}; ${counts.cached} came from the cache.${models}`,
          ...(firstFailure ? [firstFailure] : []),
        ],
        variance: repeats?.figures,
      };
    },
    async quote(rehearse) {
      if (!channel.expect) return undefined;
      const seen = new Set<string>();
      const count: typeof consult = async (inquiry, round) => {
        const key = keyOf(inquiry, round);
        for (const request of cache.has(key) || seen.has(key) ? [] : model.requests(inquiry)) channel.expect?.(request);
        seen.add(key);
        return { scores: {} };
      };
      await rehearse({ name, read: readerOf(roundsOf(count)) });
      return channel.quote();
    },
  };
}
