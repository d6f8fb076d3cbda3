import type { Outcome } from "../../session/ledger.ts";

export interface Result {
  readonly outcome: Outcome;
  /** What the person said, if the host asked them. */
  readonly answered?: "approved" | "rejected";
}
