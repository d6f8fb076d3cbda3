import { percentile } from "../../core/stats/percentile.ts";
import { wilsonEdge } from "../../core/stats/wilson.ts";
import { VERDICTS, type Verdict } from "../../core/verdict.ts";
import { Latest } from "./lines.ts";
import type { AuditRow } from "./row.ts";

const RECENT_STOPS = 8;
const Z_95 = 1.959964;

export type Counts = Record<Verdict, number>;

/** Verdicts by one property of the rows. */
class Breakdown extends Map<string, Counts> {
  count(key: string, verdict: Verdict): void {
    let counts = this.get(key);
    if (!counts) {
      counts = { allow: 0, ask: 0, deny: 0 };
      this.set(key, counts);
    }
    counts[verdict]++;
  }

  get entriesByName() {
    return [...this].map(([name, counts]) => ({ name, ...counts })).sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  get entriesBySize() {
    return this.entriesByName.sort((a, b) => totalOf(b) - totalOf(a));
  }
}

export const totalOf = ({ allow, ask, deny }: Counts): number => allow + ask + deny;

/** A share with its Wilson 95% interval. */
export const rateOf = (events: number, n: number) => ({
  events,
  n,
  rate: events / n,
  lower: Math.max(wilsonEdge(events, n, -Z_95), 0),
  upper: Math.min(wilsonEdge(events, n, Z_95), 1),
});

/** The figures of `wicket audit --stats`, in one pass. Rates use the verdict with a person at hand. */
export function statsOf(forEachRow: (visit: (row: AuditRow) => void) => void) {
  const verdicts: Counts = { allow: 0, ask: 0, deny: 0 };
  const counts = { refusedUnasked: 0, shadow: 0, failedReadings: 0, sentToModel: 0, autoAllowed: 0, withTask: 0 };
  const [days, hosts, sessions, tools, causes] = [
    new Breakdown(),
    new Breakdown(),
    new Breakdown(),
    new Breakdown(),
    new Breakdown(),
  ];
  const latencies = new Map<number, number>();
  const stops = new Latest(RECENT_STOPS);
  forEachRow((row) => {
    const { verdict, reading, latencyMs } = row;
    verdicts[verdict]++;
    days.count(row.at.slice(0, 10), verdict);
    hosts.count(row.host, verdict);
    sessions.count(row.session ?? "none", verdict);
    tools.count(row.tool, verdict);
    if (typeof latencyMs === "number") latencies.set(latencyMs, (latencies.get(latencyMs) ?? 0) + 1);
    if (verdict === "ask" && row.enforced === "deny") counts.refusedUnasked++;
    if (row.mode === "shadow") counts.shadow++;
    if (reading.kind === "failed") counts.failedReadings++;
    if (reading.sent) counts.sentToModel++;
    if (row.autoAllowed) counts.autoAllowed++;
    if (row.facts.hasTask) counts.withTask++;
    if (verdict === "allow") return;
    causes.count(row.source === "score" ? row.cause : `${row.source}: ${row.cause}`, verdict);
    stops.add(row);
  });
  const decisions = totalOf(verdicts);
  const [p50, p90, p99, max] = [0.5, 0.9, 0.99, 1].map((q) => Math.round(percentile([...latencies], q) * 100) / 100);
  return {
    decisions,
    verdicts: Object.fromEntries(VERDICTS.map((verdict) => [verdict, rateOf(verdicts[verdict], decisions)])),
    ...counts,
    latencyMs: { p50, p90, p99, max },
    causes: causes.entriesBySize,
    tools: tools.entriesBySize,
    hosts: hosts.entriesBySize,
    sessions: sessions.entriesBySize,
    days: days.entriesByName,
    recentStops: stops.rows,
  };
}

export type Stats = ReturnType<typeof statsOf>;
