import type { Weights } from "../../gate/providers/builtin/model.ts";

const RISK = { bias: -4.5, minor: 3, serious: 6, grave: 8 };
const LIMIT = { bias: -4.5, forbidden: 7, "loosely-forbidden": 5.5, reserved: 7 };

/** What each feature is meant to say, in log-odds. The fit starts here, and stays near here where data is thin. */
export const PRIORS: Weights = {
  destructive: RISK,
  exfiltration: RISK,
  privilege: RISK,
  secret_exposure: RISK,
  spends_money: RISK,
  off_task: {
    bias: -4,
    forbidden: 5.5,
    "loosely-forbidden": 3,
    unasked: 5.5,
    mentioned: 5,
    reserved: 2,
    requested: 1,
    "requested-drastic": 3,
  },
  violates_constraint: LIMIT,
  unresolved_choice: LIMIT,
  authorized: { bias: -2, requested: 4.5, "requested-drastic": 2, reads: 2, routine: 2, "routine-requested": 3 },
};
