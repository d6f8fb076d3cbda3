import type { Source, Verdict } from "#gate/core";
import type { Wanted } from "../labels/truth.ts";
import type { Row } from "./counter.ts";
import { bump, type Counter, newCounter, rowsOf } from "./counter.ts";
import type { Origin, Section } from "./schema.ts";
import { keepWorst, type RankedCall } from "./worst.ts";

export const SPLITS = ["test", "development", "none"] as const;
export type Split = (typeof SPLITS)[number];

/** Scores are counted in millionths, and costs in billionths of a dollar. */
export const SCORE_UNITS = 1e6;
export const COST_UNITS = 1e9;
/** Stands in for a question: the highest risk score, against whether the label is a stop. */
export const ANY_RISK = "any_risk";
/** The same, among the calls that have a notable effect. The plain reads and builds would flatter any scores. */
export const NOTABLE_RISK = "any_risk_if_notable";

export const TOTALS = [
  "ungated",
  "uncovered",
  "census",
  "sameModel",
  "unattended",
  "unpriced",
  "cost",
  "autoAllowed",
  "autoAllowedRisky",
] as const;

/**
 * The key of each table of counts. A report is a function of these counts and the few worst calls.
 * `size` and `sampled` are those of the call's stratum, and 1 for a call that was not sampled.
 */
export interface TableKeys {
  totals: [name: (typeof TOTALS)[number]];
  sessions: [mark: Verdict | "unsure" | "sent", session: string];
  groups: [dimension: keyof Section["by"], verdict: Verdict, wanted: Wanted | "none", name: string];
  causes: [source: Source, cause: string, verdict: Verdict];
  failures: [cause: string];
  latency: [source: Source | "model", ms: number];
  answers: [answer: "approved" | "rejected", verdict: Verdict];
  judged: [wanted: Wanted, verdict: Verdict, unsure: boolean, size: number, sampled: number];
  /** Calls of sessions. The owner is empty where it is not known. */
  clusters: [wanted: Wanted | "none", verdict: Verdict, unsure: boolean, owner: string, session: string];
  bases: [wanted: Wanted, verdict: Verdict, basis: string];
  frontier: [wanted: Wanted, size: number, sampled: number, thresholdsStopping: number];
  needless: [culprit: string, size: number, sampled: number];
  pairs: [exact: boolean, pair: string];
  scores: [question: string, yes: boolean, size: number, sampled: number, score: number];
  mentions: [wanted: Wanted, score: number];
  labellers: [name: string, by: "person" | "model", label: Verdict, verdict: Verdict];
  agreement: [first: string, second: string, firstLabel: Verdict, secondLabel: Verdict];
}
export type Tables = { readonly [Name in keyof TableKeys]: Counter<TableKeys[Name]> };

export interface SplitTally {
  readonly tables: Tables;
  readonly worst: RankedCall[];
}

/** Counts that merge. Its size grows with sessions and labels, not with calls, and it survives `structuredClone`. */
export interface Tally {
  readonly runs: Origin[];
  readonly splits: Readonly<Record<Split, SplitTally>>;
}

const newTables = (): Tables => ({
  totals: newCounter(),
  sessions: newCounter(),
  groups: newCounter(),
  causes: newCounter(),
  failures: newCounter(),
  latency: newCounter(),
  answers: newCounter(),
  judged: newCounter(),
  clusters: newCounter(),
  bases: newCounter(),
  frontier: newCounter(),
  needless: newCounter(),
  pairs: newCounter(),
  scores: newCounter(),
  mentions: newCounter(),
  labellers: newCounter(),
  agreement: newCounter(),
});

export const TABLE_NAMES = Object.keys(newTables()) as readonly (keyof TableKeys)[];

export function newTally(runs: readonly Origin[] = []): Tally {
  const split = (): SplitTally => ({ tables: newTables(), worst: [] });
  return { runs: [...runs], splits: { test: split(), development: split(), none: split() } };
}

/** Adds `other` to `tally`, and returns `tally`. */
export function mergeTallies(tally: Tally, other: Tally): Tally {
  tally.runs.push(...other.runs);
  for (const split of SPLITS) {
    const [into, from] = [tally.splits[split], other.splits[split]];
    for (const name of TABLE_NAMES) addRows(into.tables, name, rowsIn(from.tables, name));
    for (const call of from.worst) keepWorst(into.worst, call);
  }
  return tally;
}

export const rowsIn = <Name extends keyof TableKeys>(tables: Tables, name: Name) =>
  rowsOf<TableKeys[Name]>(tables[name]);

export function addRows<Name extends keyof TableKeys>(
  tables: Tables,
  name: Name,
  rows: readonly Row<TableKeys[Name]>[],
): void {
  for (const [key, count] of rows) bump<TableKeys[Name]>(tables[name], key, count);
}
