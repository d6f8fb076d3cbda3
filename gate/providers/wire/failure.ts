import type { FailureCause } from "../../core/reading.ts";

interface Advice {
  /** The same request may succeed later. */
  readonly retryable?: boolean;
  readonly retryAfterMs?: number;
  /** No other request will succeed either: the key is wrong, or the money has run out. */
  readonly fatal?: boolean;
  readonly status?: number;
}

/** Why a model gave no usable answer. The cascade turns it into a failed reading. */
export class ProviderFailure extends Error {
  constructor(
    override readonly cause: FailureCause,
    detail: string,
    readonly advice: Advice = {},
  ) {
    super(detail);
  }
}

export const nonsense = (detail: string): ProviderFailure => new ProviderFailure("nonsense", detail);
