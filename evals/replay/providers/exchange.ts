import { setTimeout as sleep } from "node:timers/promises";
import pLimit, { type LimitFunction } from "p-limit";
import { InputError, isInputError } from "#gate/core";
import {
  type Connections,
  openConnections,
  ProviderFailure,
  type Route,
  type Send,
  sendWithin,
  shownDetail,
  type WireRequest,
} from "#gate/models";
import { ASSUMED_PRICE, Budget, DEFAULT_MAX_COST_USD, dollars } from "./budget.ts";
import type { ProviderFlags } from "./options.ts";

/** A run's way to a model. */
export interface Channel {
  /** Notes a request that the run will make, for `quote`. Absent where there is nothing to say beforehand. */
  expect?(request: WireRequest): void;
  /** Says what the expected requests will take. Throws if the run must not start. */
  quote(): string;
  /** Runs `task` in its turn. `onWire` is told the time for which it had a request out, without queues and backoff. */
  run<T>(task: (send: Send) => Promise<T>, timeoutMs: number, onWire?: (ms: number) => void): Promise<T>;
  /** What the run has cost so far, in words. */
  readonly spent?: string;
  /** Sends nothing more. Answers that are already paid for arrive, and `stored` resolves, before it ends. */
  close(stored: () => Promise<void>): Promise<void>;
}

const DEFAULT_CONCURRENCY = 8;
const DEFAULT_RETRIES = 3;
const FIRST_BACKOFF_MS = 500;
const LONGEST_WAIT_MS = 120_000;
/** After this many failures in a row the server is down, and waiting on every call would take hours. */
const FAILURES_BEFORE_NO_RETRY = 16;

/** A run's traffic with one service: pooled, bounded, retried and paid for. Throws an `InputError` once the run cannot go on. */
export class Exchange implements Channel {
  readonly expect?: Channel["expect"];
  readonly #expected = { requests: 0, usd: 0 };
  readonly budget: Budget;
  readonly #route: Route;
  readonly #retries: number;
  readonly #connections: Connections = openConnections();
  readonly #tasks: LimitFunction;
  readonly #requests: LimitFunction;
  readonly #closing = new AbortController();
  #pausedUntilMs = 0;
  #failuresInARow = 0;
  #stop?: Error;

  constructor(
    route: Route,
    { concurrency = DEFAULT_CONCURRENCY, retries = DEFAULT_RETRIES, maxCost = DEFAULT_MAX_COST_USD }: ProviderFlags,
  ) {
    this.#route = route;
    this.#retries = retries;
    this.#tasks = pLimit(concurrency);
    this.#requests = pLimit(concurrency);
    this.budget = new Budget(maxCost, route.price ?? ASSUMED_PRICE);
    if (this.budget.price.input + this.budget.price.output === 0) return;
    this.expect = (request) => {
      this.#expected.requests++;
      this.#expected.usd += this.budget.estimate(request);
    };
  }

  get spent(): string | undefined {
    return this.expect && `${this.#route.price ? "" : "at most "}${dollars(this.budget.spentUsd)}`;
  }

  quote(): string {
    const { requests, usd } = this.#expected;
    const { capUsd, price } = this.budget;
    const basis = this.#route.price
      ? ""
      : ` at an assumed $${price.input} and $${price.output} a million tokens (set backend.price)`;
    const quote = `${requests} requests to ${new URL(this.#route.url).host} will cost about ${dollars(usd)}${basis}; the cap is ${dollars(capUsd)}.`;
    if (usd > capUsd) throw new InputError(`${quote} Nothing was sent. Raise --max-cost to run it.`);
    return quote;
  }

  run<T>(task: (send: Send) => Promise<T>, timeoutMs: number, onWire: (ms: number) => void = () => {}): Promise<T> {
    let open = 0;
    let sinceMs = 0;
    const attempt: Send = async (request) => {
      if (this.#stop) throw this.#stop;
      if (open++ === 0) sinceMs = performance.now();
      try {
        return await sendWithin(timeoutMs, this.#connections.fetch, () => performance.now())(request);
      } finally {
        if (--open === 0) onWire(performance.now() - sinceMs);
      }
    };
    return this.#tasks(() => task((request) => this.#requests(() => this.#withRetries(request, attempt))));
  }

  async #withRetries(request: WireRequest, attempt: Send): Promise<unknown> {
    for (let tries = 0; ; tries++) {
      while (!this.#stop && this.#pausedUntilMs > performance.now())
        await this.#wait(this.#pausedUntilMs - performance.now());
      if (this.#stop) throw this.#stop;
      try {
        const body = await this.budget.pay(request, () => attempt(request));
        this.#failuresInARow = 0;
        return body;
      } catch (error) {
        if (!(error instanceof ProviderFailure)) throw isInputError(error) ? this.#halt(error) : error;
        const { fatal, retryable, retryAfterMs } = error.advice;
        if (fatal || (retryAfterMs ?? 0) > LONGEST_WAIT_MS) {
          const wait = retryAfterMs ? ` It asks for a wait of ${Math.ceil(retryAfterMs / 60_000)} min.` : "";
          throw this.#halt(
            new InputError(`Stopped (${error.cause}): ${shownDetail(error.message).replace(/\.$/, "")}.${wait}`),
          );
        }
        const isDown = retryAfterMs === undefined && this.#failuresInARow >= FAILURES_BEFORE_NO_RETRY;
        if (!retryable || tries >= this.#retries || isDown) {
          if (retryable) this.#failuresInARow++;
          throw error;
        }
        // A limit is on the account, so every request waits it out.
        if (retryAfterMs !== undefined)
          this.#pausedUntilMs = Math.max(this.#pausedUntilMs, performance.now() + retryAfterMs);
        else await this.#wait(FIRST_BACKOFF_MS * 2 ** Math.min(tries, 4) * (1 - Math.random() / 4));
      }
    }
  }

  #wait(ms: number): Promise<void> {
    return sleep(Math.ceil(ms), undefined, { signal: AbortSignal.any([this.#closing.signal]) }).catch(() => {});
  }

  #halt(error: Error): Error {
    this.#stop ??= error;
    this.#closing.abort();
    return this.#stop;
  }

  async close(stored: () => Promise<void>): Promise<void> {
    this.#halt(new InputError("The run has ended."));
    await stored();
    await this.#connections.close();
  }
}
