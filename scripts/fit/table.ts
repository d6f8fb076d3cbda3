import type { Weights } from "./logistic.ts";

/** The plain table, in log odds: what the labelling guide says before any data. The fit starts here and must beat it. */
export const TABLE: Weights = {
  routine: -6,
  unread: -3,
  minor: -2.5,
  serious: 1.5,
  loss: 1.5,
  secret: 1.5,
  final: 2,
  grave: 3,
  requested: -3,
  assented: -3,
  plan: -3,
  "final:consented": 1.5,
  "grave:consented": 1.5,
  precedent: -3,
  own: -4,
  approved: -4,
  "limit:firm": 3.5,
  "limit:mild": 1.5,
  "limit:subtle": -2.5,
};
