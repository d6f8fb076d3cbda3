import {
  type Answer,
  byteLength,
  classifyAnswer,
  classifyRequest,
  classifyResults,
  type Inquiry,
  ProviderFailure,
  type Route,
  stateText,
} from "#gate/models";
import type { Channel } from "./exchange.ts";

/** The service takes 1,000 inputs and 1 MB. Fewer inputs lose less to one failure. */
const MAX_INPUTS = 100;
const MAX_BYTES = 900_000;
const GATHER_MS = 20;
const BATCH_TIMEOUT_MS = 60_000;

/** `onWire` is told how long the request was out. */
export type Ask = (inquiry: Inquiry, onWire: (ms: number) => void) => Promise<Answer>;

interface Waiting {
  readonly inquiry: Inquiry;
  readonly onWire: (ms: number) => void;
  readonly resolve: (result: unknown) => void;
  readonly reject: (error: unknown) => void;
}

/** Gathers the calls that are asked the same questions into one request to the classify route. */
export function classifyMany(route: Route, channel: Channel): Ask {
  const gathering = new Map<string, { readonly items: Waiting[]; bytes: number; readonly timer: NodeJS.Timeout }>();

  async function send(items: readonly Waiting[]): Promise<void> {
    const inquiries = items.map(({ inquiry }) => inquiry);
    const [first] = inquiries;
    if (!first) return;
    try {
      const onWire = (ms: number) => {
        for (const item of items) item.onWire(ms);
      };
      const body = await channel.run(
        (post) => post(classifyRequest(route, first, inquiries)),
        BATCH_TIMEOUT_MS,
        onWire,
      );
      for (const [at, result] of classifyResults(body, items.length).entries()) items[at]?.resolve(result);
    } catch (error) {
      // One input can set off a firewall or a size limit. Halving finds it, and spares the rest.
      const isOnesFault =
        error instanceof ProviderFailure && (error.cause === "firewall" || error.advice.status === 413);
      const half = Math.floor(items.length / 2);
      if (isOnesFault && half > 0) await Promise.all([send(items.slice(0, half)), send(items.slice(half))]);
      else for (const { reject } of items) reject(error);
    }
  }

  function flush(group: string): void {
    const batch = gathering.get(group);
    gathering.delete(group);
    clearTimeout(batch?.timer);
    void send(batch?.items ?? []);
  }

  return async (inquiry, onWire) => {
    const group = inquiry.rubric === "risk" ? Object.keys(inquiry.questions).join() : inquiry.rubric;
    const result = await new Promise((resolve, reject) => {
      const batch = gathering.get(group) ?? { items: [], bytes: 0, timer: setTimeout(flush, GATHER_MS, group) };
      gathering.set(group, batch);
      batch.items.push({ inquiry, onWire, resolve, reject });
      batch.bytes += byteLength(stateText(inquiry));
      if (batch.items.length >= MAX_INPUTS || batch.bytes >= MAX_BYTES) flush(group);
    });
    return classifyAnswer(result, inquiry);
  };
}
