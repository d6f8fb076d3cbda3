// One person's calls are alike, so the evidence is as strong as the number of people, not of calls.
import { percentile } from "#gate/core";
import type { Cluster } from "../base/stats/clustered.ts";
import { groupRows, type Row, rowsOf, total } from "./counter.ts";
import type { LabelledFigures } from "./schema.ts";
import type { TableKeys, Tables } from "./tally.ts";

type Rows = readonly Row<TableKeys["clusters"]>[];
type Test = (key: TableKeys["clusters"]) => boolean;

/** The calls of sessions: by owner where there are several, and otherwise by session. */
export function clustersIn(tables: Tables): { readonly byOwner: boolean; readonly clusters: readonly Rows[] } {
  const rows = rowsOf(tables.clusters);
  const owners = groupRows(rows, ([, , , owner]) => owner);
  const byOwner = owners.length > 1;
  return { byOwner, clusters: (byOwner ? owners : groupRows(rows, (key) => key[4])).map(([, own]) => own) };
}

/** Ordered by their counts, so that renaming the clusters, as an export does, changes no sum by a last digit. */
export const countsIn = (clusters: readonly Rows[], event: Test, among: Test): Cluster[] =>
  clusters
    .map((rows) => ({ events: total(rows, (key) => among(key) && event(key)), n: total(rows, among) }))
    .filter(({ n }) => n > 0)
    .sort((a, b) => a.n - b.n || a.events - b.events);

/** How each owner's own rate is spread. It names nobody. */
export function spreadOf(owners: readonly Cluster[]): LabelledFigures["owners"] {
  const rates = owners.map(({ events, n }) => [events / n, 1] as const);
  if (rates.length < 2) return undefined;
  const [median, worstFifth, worst] = [percentile(rates, 0.5), percentile(rates, 0.8), percentile(rates, 1)];
  return { count: rates.length, median, worstFifth, worst };
}
