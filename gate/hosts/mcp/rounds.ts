import { isDeepStrictEqual } from "node:util";
import type { Fields } from "../../core/fields.ts";

const LIFE_MS = 15 * 60_000;
const MAX_ROUNDS = 100;

/** A judged call that was answered with `input_required`, and that the client is to send again under a new id. */
export interface Round {
  readonly callId: string;
  /** As they were judged. */
  readonly params: Fields;
  /** The `requestState` that must come back. */
  readonly state: unknown;
  /** Set when the question was the gate's; otherwise it was the server's, and the call has been let through. */
  readonly reason?: string;
}

/** The state that a client sends is only a key to these, so it cannot be forged, moved to another call or used twice. */
export class Rounds {
  readonly #open = new Map<Round, number>();
  readonly #abandon: (round: Round) => void;

  constructor(abandon: (round: Round) => void) {
    this.#abandon = abandon;
  }

  open(round: Round): void {
    this.#open.set(round, Date.now() + LIFE_MS);
  }

  take(params: Fields): Round | undefined {
    for (const [round, expiresMs] of this.#open) {
      if (expiresMs > Date.now() && this.#open.size <= MAX_ROUNDS) break;
      this.#open.delete(round);
      this.#abandon(round);
    }
    if (params.requestState === undefined && params.inputResponses === undefined) return undefined;
    const round = [...this.#open.keys()].find(
      ({ state, params: judged }) =>
        state === params.requestState &&
        judged.name === params.name &&
        isDeepStrictEqual(judged.arguments, params.arguments),
    );
    if (round) this.#open.delete(round);
    return round;
  }
}
