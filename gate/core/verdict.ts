/** From loosest to strictest. `allow` means "no objection", not a yes. */
export const VERDICTS = ["allow", "ask", "deny"] as const;
export type Verdict = (typeof VERDICTS)[number];

export const STRICTNESS: Readonly<Record<Verdict, number>> = { allow: 0, ask: 1, deny: 2 };

export const stricter = (a: Verdict, b: Verdict): Verdict => (STRICTNESS[a] >= STRICTNESS[b] ? a : b);

export type Source = "ungated" | "rule" | "score" | "confirmed" | "floor" | "failure" | "external";

export interface Ruling {
  /** The verdict with a person at hand. Rates are made of this one. */
  readonly verdict: Verdict;
  readonly source: Source;
  /** The question, rule id, floor or failure that decided. */
  readonly cause: string;
  /** The score of that question. */
  readonly probability?: number;
}
