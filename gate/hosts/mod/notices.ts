// What the mod tells the person.

import { fieldsOf } from "../../core/fields.ts";
import type { Policy } from "../../core/policy.ts";
import { VERDICTS } from "../../core/verdict.ts";
import { statsText } from "../../state/audit/print.ts";
import { type Counts, statsOf } from "../../state/audit/stats.ts";
import { MAX_READ_BYTES, rowsSince } from "./audit.ts";
import type { ClaudeCalls, Files } from "./claude.ts";

const totals = (counts: Counts) => VERDICTS.map((verdict) => `${counts[verdict]} ${verdict}`).join(" · ");

export const statusLine = (counts: Counts, { mode }: Policy, latencyMs?: number): string =>
  [mode === "shadow" && "shadow", totals(counts), latencyMs !== undefined && `last ${latencyMs.toFixed(1)} ms`]
    .filter(Boolean)
    .join(" · ");

const DAY_MS = 24 * 3600_000;

export async function summary(fs: Files, log: string, counts: Counts, { mode }: Policy): Promise<string> {
  const { rows, isWhole } = await rowsSince(fs, log, Date.now() - DAY_MS);
  const stats = statsOf((visit) => rows.forEach(visit));
  const span = `Last 24 hours, all hosts${isWhole ? "" : ` (the newest ${MAX_READ_BYTES >> 20} MB only)`}`;
  return [
    `This session, in ${mode} mode: ${totals(counts)}`,
    `${span}: ${rows.length > 0 ? statsText(stats) : `no decisions in ${log}.`}`,
    "For more, run wicket audit in a terminal.",
  ].join("\n\n");
}

export const BOTH_INSTALLED =
  "Wicket's hook is installed too, so every call is judged and logged twice. " +
  "Keep one: run wicket uninstall --host claude-code, or disable this plugin.";

export async function hookIsInstalled(host: ClaudeCalls): Promise<boolean> {
  const sources = await Promise.all(
    (["user", "project", "local"] as const).map((source) => host.settings.read({ source })),
  );
  const handlers = sources
    .flatMap(({ hooks }) => fieldsOf(hooks).PreToolUse ?? [])
    .flatMap((group) => fieldsOf(group).hooks ?? []);
  return handlers
    .map(fieldsOf)
    .some(({ command, args }) => /wicket(?:\.cjs)?["']? hook\b/.test([command, args].flat().join(" ")));
}
