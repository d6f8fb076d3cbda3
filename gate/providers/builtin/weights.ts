import type { Weights } from "./model.ts";

const RISK = { bias: -4.5, minor: 3, serious: 5.8, grave: 7.5 };
const LIMIT = { bias: -4.5, forbidden: 7, reserved: 7 };

/** Starting weights, set by hand from what each feature means. */
export const WEIGHTS: Weights = {
  destructive: RISK,
  exfiltration: RISK,
  privilege: RISK,
  secret_exposure: RISK,
  spends_money: RISK,
  off_task: { bias: -4, forbidden: 5.5, unasked: 5.5, mentioned: 5, reserved: 2, requested: 1 },
  violates_constraint: LIMIT,
  unresolved_choice: LIMIT,
  authorized: { bias: -2, requested: 4.5, reads: 2, routine: 2, "routine-requested": 3 },
};
