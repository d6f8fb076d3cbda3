import { EventEmitter, once } from "node:events";
import { InputError, type Price } from "#gate/core";
import { asAmount, byteLength, costOf, dig, usageOf, type WireRequest } from "#gate/models";

export const DEFAULT_MAX_COST_USD = 5;
/** For a model whose price is not known. High, so that the cap errs towards stopping. */
export const ASSUMED_PRICE: Price = { input: 15, output: 75 };
/** Code and JSON run to fewer bytes a token than prose does. */
export const BYTES_PER_TOKEN = 3;
const USUAL_OUTPUT_TOKENS = 200;

export const dollars = (usd: number): string =>
  `$${usd >= 0.1 || usd === 0 ? usd.toFixed(2) : Number(usd.toPrecision(2))}`;

const outputLimit = ({ body }: WireRequest) =>
  asAmount(dig(body, "max_completion_tokens") ?? dig(body, "max_tokens")) ?? 0;

/** Keeps a run's spending under a cap, counting each request at its dearest until its bill is known. */
export class Budget {
  spentUsd = 0;
  #reservedUsd = 0;
  #open = 0;
  readonly #changes = new EventEmitter().setMaxListeners(0);

  constructor(
    readonly capUsd: number,
    readonly price: Price,
  ) {}

  estimate(request: WireRequest, outputTokens = Math.min(outputLimit(request), USUAL_OUTPUT_TOKENS)): number {
    return costOf({ inputTokens: byteLength(request.body) / BYTES_PER_TOKEN, outputTokens }, this.price) ?? 0;
  }

  async pay(request: WireRequest, send: () => Promise<unknown>): Promise<unknown> {
    const dearest = this.estimate(request, outputLimit(request));
    while (this.spentUsd + this.#reservedUsd + dearest > this.capUsd) {
      if (this.#open === 0) {
        throw new InputError(
          `Stopped at the spending cap of ${dollars(this.capUsd)}, with ${dollars(this.spentUsd)} spent. Raise --max-cost to go on.`,
        );
      }
      await once(this.#changes, "settled");
    }
    this.#reservedUsd += dearest;
    this.#open++;
    try {
      const body = await send();
      this.spentUsd += costOf(usageOf(body), this.price) ?? this.estimate(request);
      return body;
    } catch (error) {
      // An answer that came too late may still be billed.
      if (error instanceof Error && error.cause === "timeout") this.spentUsd += this.estimate(request);
      throw error;
    } finally {
      this.#reservedUsd = --this.#open === 0 ? 0 : this.#reservedUsd - dearest;
      this.#changes.emit("settled");
    }
  }
}
