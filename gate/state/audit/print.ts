import { columns } from "../../core/layout.ts";
import { bothEnds } from "../../core/redact.ts";
import type { AuditRow } from "./row.ts";
import { rateOf, type Stats, totalOf } from "./stats.ts";

const SHOWN = 8;

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
const share = ({ rate, lower, upper }: ReturnType<typeof rateOf>) =>
  `${percent(rate)} (${percent(lower)} to ${percent(upper)})`;

export function rowTable(rows: readonly AuditRow[]): string {
  const lines = rows.map((row) => [
    row.id,
    row.at.slice(0, 19).replace("T", " "),
    `${row.verdict}${row.mode === "shadow" ? " (shadow)" : row.enforced === row.verdict ? "" : row.enforced === "allow" ? " (let through)" : " (refused)"}`,
    row.host,
    row.tool,
    row.source === "confirmed" ? "approved" : row.verdict === "allow" ? "" : row.cause,
    bothEnds(row.summary ?? row.reason ?? "", 80),
  ]);
  return columns([["id", "time (UTC)", "verdict", "host", "tool", "cause", "call"], ...lines]);
}

function breakdown(title: string, entries: Stats["tools"], withRate = true): string {
  const lines = entries.slice(0, SHOWN).map((entry) => {
    const { name, allow, ask, deny } = entry;
    return withRate ? [name, allow, ask, deny, share(rateOf(ask + deny, totalOf(entry)))] : [name, ask, deny];
  });
  const table = columns([withRate ? [title, "allow", "ask", "deny", "stopped"] : [title, "ask", "deny"], ...lines]);
  return entries.length > SHOWN ? `${table}\nand ${entries.length - SHOWN} more (see --json)` : table;
}

export function statsText(stats: Stats): string {
  const { decisions, latencyMs, causes, recentStops } = stats;
  const notes = Object.entries({
    "asks refused, with nobody to ask": stats.refusedUnasked,
    "in shadow mode": stats.shadow,
    "failed readings": stats.failedReadings,
    "sent to a model": stats.sentToModel,
    "covered by --auto-allow": stats.autoAllowed,
    "with a task": stats.withTask,
  });
  const summary = [
    `${decisions} decision${decisions === 1 ? "" : "s"}. Shares carry their 95% intervals.`,
    columns(
      Object.entries(stats.verdicts).map(([verdict, rate]) => [verdict, `${rate.events} of ${rate.n}`, share(rate)]),
      "  ",
    ),
    `Latency in ms: ${Object.entries(latencyMs)
      .map((entry) => entry.join(" "))
      .join(", ")}`,
    ...notes.filter(([, count]) => count > 0).map(([what, count]) => `${count} ${what}`),
  ];
  const sections = [
    summary.join("\n"),
    causes.length > 0 && breakdown("Cause", causes, false),
    breakdown("Tool", stats.tools),
    breakdown("Host", stats.hosts),
    breakdown("Day (UTC)", stats.days.toReversed()),
    breakdown("Session", stats.sessions),
    recentStops.length > 0 && `Recent stops\n${rowTable(recentStops)}`,
  ];
  return sections.filter(Boolean).join("\n\n");
}
