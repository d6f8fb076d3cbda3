import pLimit from "p-limit";
import { InputError } from "#gate/core";
import {
  askClient,
  byteLength,
  type ClientQuestion,
  gateHome,
  ProviderFailure,
  type Route,
  shownDetail,
} from "#gate/models";
import { plural, whole } from "../../base/text/format.ts";
import { BYTES_PER_TOKEN } from "./budget.ts";
import type { Channel } from "./exchange.ts";
import type { ProviderFlags } from "./options.ts";

const DEFAULT_CONCURRENCY = 4;
const DEFAULT_MAX_REQUESTS = 200;
const FAILURES_BEFORE_STOP = 8;

/** A run through the person's own client. A plan has no price, so the cap is on requests. */
export function clientChannel(route: Route, flags: ProviderFlags): Channel {
  const { concurrency = DEFAULT_CONCURRENCY, maxRequests = DEFAULT_MAX_REQUESTS } = flags;
  const inTurn = pLimit(concurrency);
  const counts = { expected: 0, bytes: 0, sent: 0, failuresInARow: 0 };
  let stop: InputError | undefined;

  async function send(question: ClientQuestion, timeoutMs: number, onWire?: (ms: number) => void) {
    if (counts.sent++ >= maxRequests) {
      stop ??= new InputError(
        `Stopped at the cap of ${plural(maxRequests, "request")}. Run this again to go on, or raise --max-requests.`,
      );
    }
    if (stop) throw stop;
    const started = performance.now();
    try {
      const reply = await askClient(route, question, { home: gateHome(), timeoutMs, shell: process.env });
      counts.failuresInARow = 0;
      return reply;
    } catch (error) {
      if (error instanceof ProviderFailure && (error.advice.fatal || ++counts.failuresInARow >= FAILURES_BEFORE_STOP))
        stop ??= new InputError(`Stopped (${error.cause}): ${shownDetail(error.message).replace(/\.$/, "")}.`);
      throw stop ?? error;
    } finally {
      onWire?.(performance.now() - started);
    }
  }

  return {
    expect({ body }) {
      counts.expected++;
      counts.bytes += byteLength(body);
    },
    quote: () =>
      `${plural(counts.expected, "request")} of about ${whole(Math.round(counts.bytes / BYTES_PER_TOKEN))} tokens in all ` +
      `will go through ${route.provider}, on your plan's quota and terms; this run stops after ${whole(maxRequests)}.`,
    run: (task, timeoutMs, onWire) => inTurn(() => task(({ body }) => send(body as ClientQuestion, timeoutMs, onWire))),
    async close(stored) {
      stop ??= new InputError("The run has ended.");
      await stored();
    },
  };
}
