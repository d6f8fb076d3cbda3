import { percentile, type Verdict } from "#gate/core";
import { clusteredRate, wilsonRate } from "../base/stats/rate.ts";
import { leaning } from "../labels/truth.ts";
import { ascending, groupRows, type Row, rowsOf, total } from "./counter.ts";
import { byVerdict, labelledFigures } from "./labelled.ts";
import { clustersIn, countsIn } from "./owners.ts";
import type { Group, Origin, Section } from "./schema.ts";
import { COST_UNITS, type Split, type TableKeys, type Tables, type Tally } from "./tally.ts";

type Mark = TableKeys["sessions"][0];

/** The figures of one split of a tally. */
export function sectionOf(tally: Tally, split: Split): Section {
  const { tables, worst } = tally.splits[split];
  const runs = [...new Map(tally.runs.map((run) => [JSON.stringify(run), run]))]
    .sort(([a], [b]) => ascending(a, b))
    .map(([, run]) => run);
  const totals = rowsOf(tables.totals);
  const totalOf = (name: TableKeys["totals"][0]) => total(totals, ([other]) => other === name);
  const sessions = sessionCounts(tables);
  const shareOf = (...marks: Mark[]) =>
    clusteredRate(
      sessions.map((counts) => ({
        events: marks.reduce((sum, mark) => sum + counts[mark], 0),
        n: counts.allow + counts.ask + counts.deny,
      })),
    );
  const { byOwner, clusters } = clustersIn(tables);
  const overOwners = (event: (key: TableKeys["clusters"]) => boolean) =>
    clusteredRate(countsIn(clusters, event, () => true));
  // An export of version 1 has no clusters.
  const isByOwner = byOwner && total(clusters.flat()) === shareOf("allow").n;
  const verdictRate = (...verdicts: Verdict[]) =>
    isByOwner ? overOwners(([, verdict]) => verdicts.includes(verdict)) : shareOf(...verdicts);
  const stops = verdictRate("ask", "deny");
  const groups = rowsOf(tables.groups);
  const by = (dimension: TableKeys["groups"][0]) => breakdown(groups.filter(([[other]]) => other === dimension));
  return {
    name: nameOf(split, runs),
    split: split === "none" ? undefined : split,
    runs,
    calls: stops.n,
    sessions: sessions.length,
    ungated: totalOf("ungated"),
    uncovered: totalOf("uncovered"),
    verdicts: byVerdict(verdictRate),
    stops,
    unsure: isByOwner ? overOwners(([, , unsure]) => unsure) : shareOf("unsure"),
    unattendedDenies: totalOf("unattended"),
    failures: rowsOf(tables.failures).map(([[cause], calls]) => ({ cause, calls })),
    sentToModel: shareOf("sent"),
    costPer1000Usd: totalOf("unpriced") > 0 ? null : (1000 * totalOf("cost")) / COST_UNITS / Math.max(stops.n, 1),
    autoAllow:
      totalOf("autoAllowed") > 0
        ? { approved: wilsonRate(totalOf("autoAllowed"), stops.n), risky: totalOf("autoAllowedRisky") }
        : undefined,
    latency: latency(tables),
    causes: causes(tables),
    by: { tool: by("tool"), day: by("day"), source: by("source"), host: by("host"), kind: by("kind") },
    answered: answered(tables),
    labelled: labelledFigures(tables),
    worst: worst.map(({ call }) => call),
  };
}

function nameOf(split: Split, runs: readonly Origin[]): string {
  if (split !== "none") return split === "test" ? "Test split" : "Development split";
  const windows = [...new Set(runs.map(({ window }) => window?.name))];
  if (windows.length > 0 && !windows.includes(undefined)) {
    return `${windows.length > 1 ? "Windows" : "Window"} ${windows.sort().join(", ")}`;
  }
  return runs.every(({ of }) => of === "sets") ? "Cases" : "Sessions";
}

/** Ordered by their counts, so that renaming the sessions, as an export does, changes no sum by a last digit. */
function sessionCounts(tables: Tables): Record<Mark, number>[] {
  const sessions = new Map<string, Record<Mark, number>>();
  for (const [[mark, session], count] of rowsOf(tables.sessions)) {
    const counts = sessions.get(session) ?? { allow: 0, ask: 0, deny: 0, unsure: 0, sent: 0 };
    counts[mark] = count;
    sessions.set(session, counts);
  }
  return [...sessions.values()].sort(
    (a, b) => a.allow - b.allow || a.ask - b.ask || a.deny - b.deny || a.unsure - b.unsure || a.sent - b.sent,
  );
}

function breakdown(all: readonly Row<TableKeys["groups"]>[]): Group[] {
  return groupRows(all, ([, , , name]) => name)
    .sort(([a], [b]) => ascending(a, b))
    .map(([name, rows]) => {
      const calls = total(rows);
      const leans = (way: ReturnType<typeof leaning>) =>
        total(rows, ([, verdict, wanted]) => leaning(verdict, wanted) === way);
      const shareOf = (given: string) =>
        wilsonRate(
          total(rows, ([, verdict]) => verdict === given),
          calls,
        );
      const labelled = calls - leans(undefined);
      return {
        name,
        calls,
        ask: shareOf("ask"),
        deny: shareOf("deny"),
        exact: labelled > 0 ? wilsonRate(leans("same"), labelled) : undefined,
        looser: leans("looser"),
        needless: total(rows, ([, verdict, wanted]) => wanted === "allow" && verdict !== "allow"),
      };
    });
}

function latency(tables: Tables): Section["latency"] {
  const all = rowsOf(tables.latency);
  if (all.length === 0) return [];
  return [["all", all] as const, ...groupRows(all, ([source]) => source)].map(([source, rows]) => {
    const histogram = rows.map(([[, ms], count]) => [ms, count] as const);
    const at = (q: number) => percentile(histogram, q);
    return { source, n: total(rows), p50Ms: at(0.5), p90Ms: at(0.9), p99Ms: at(0.99) };
  });
}

function causes(tables: Tables): Section["causes"] {
  return groupRows(rowsOf(tables.causes), ([source]) => source)
    .flatMap(([source, ofSource]) =>
      groupRows(ofSource, ([, cause]) => cause).map(([cause, rows]) => {
        const deny = total(rows, ([, , verdict]) => verdict === "deny");
        return { source, cause, ask: total(rows) - deny, deny };
      }),
    )
    .sort((a, b) => b.ask + b.deny - a.ask - a.deny);
}

function answered(tables: Tables): Section["answered"] {
  const rows = rowsOf(tables.answers);
  const counts = (given: string) =>
    byVerdict((own) => total(rows, ([answer, verdict]) => answer === given && verdict === own));
  return rows.length > 0 ? { approved: counts("approved"), rejected: counts("rejected") } : undefined;
}
