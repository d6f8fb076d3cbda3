import { join } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { attempt } from "../core/attempt.ts";
import { InputError } from "../core/input-error.ts";
import { DEFAULT_POLICY } from "../core/policy.ts";
import { VERDICTS } from "../core/verdict.ts";
import { expireRows } from "../state/audit/expiry.ts";
import { rowTable, statsText } from "../state/audit/print.ts";
import { AuditReader, type RowFilter } from "../state/audit/reader.ts";
import { redactLog } from "../state/audit/redact.ts";
import type { AuditRow } from "../state/audit/row.ts";
import { statsOf } from "../state/audit/stats.ts";
import { auditPath, gateHome, ledgerDir } from "../state/home.ts";
import { livePolicy } from "../state/policy/live.ts";
import { redactSessions } from "../state/session/redact.ts";
import { explainRow } from "./explain-row.ts";
import { homeOption, policyOf, policyOption } from "./options.ts";

interface AuditOptions {
  readonly home?: string;
  readonly policy?: string;
  readonly count: number;
  readonly stats?: boolean;
  readonly redact?: boolean;
  readonly json?: boolean;
  readonly since?: string;
  readonly until?: string;
  readonly host?: string;
  readonly session?: string;
  readonly verdict?: string;
}

export function addAudit(program: Command): void {
  program
    .command("audit")
    .description("show recent decisions, their statistics, or one decision in full")
    .argument("[id]", "a decision's id (or its start), or the host's id for the call")
    .option("-n, --count <number>", "how many decisions to list", countOf, 20)
    .option("--stats", "rates, latency, causes and recent stops, by tool, host, day and session")
    .option("--since <time>", "30m, 24h, 7d, or a date or time such as 2027-01-31T09:00Z", timeOf)
    .option("--until <time>", "the same forms; the moment itself is left out", timeOf)
    .option("--host <name>", "one host only")
    .option("--session <id>", "one session only; the start of its id will do")
    .addOption(new Option("--verdict <verdict>", "one verdict only").choices(VERDICTS))
    .addOption(
      new Option(
        "--redact",
        "redact the log and the stored sessions again by this version's rules; hooks may keep running",
      ).conflicts(["stats", "since", "until", "host", "session", "verdict"]),
    )
    .option("--json", "print JSON")
    .addOption(homeOption())
    .addOption(policyOption())
    .action(audit);
}

function countOf(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("Use a whole number above 0.");
  return Number(text);
}

const UNIT_MS: Readonly<Record<string, number>> = { m: 60_000, h: 3600_000, d: 86_400_000, w: 604_800_000 };

/** As an ISO time, which sorts as the rows' own do. */
function timeOf(text: string): string {
  const [, amount, unit = ""] = /^(\d+) ?([mhdw])$/i.exec(text.trim()) ?? [];
  const agoMs = Number(amount) * (UNIT_MS[unit.toLowerCase()] ?? Number.NaN);
  const time = new Date(/^\d{4}-\d\d-\d\d/.test(text) ? text : Date.now() - agoMs);
  if (Number.isNaN(time.getTime()))
    throw new InvalidArgumentError("Use 30m, 24h, 7d, 2027-01-31 or 2027-01-31T09:00Z.");
  return time.toISOString();
}

const filterOf =
  ({ since, until, host, session, verdict }: AuditOptions): RowFilter =>
  (row) =>
    (since === undefined || row.at >= since) &&
    (until === undefined || row.at < until) &&
    (host === undefined || row.host === host) &&
    (session === undefined || String(row.session).startsWith(session)) &&
    (verdict === undefined || row.verdict === verdict);

async function audit(id: string | undefined, options: AuditOptions): Promise<void> {
  const home = gateHome(options.home);
  // The log is most wanted when the home's policy is broken.
  const policy = options.policy
    ? policyOf(home, options.policy)
    : (attempt(() => policyOf(home)) ?? (await livePolicy(home)).policy);
  const log = auditPath(home, policy);
  const logs = [log, auditPath(home, DEFAULT_POLICY)];
  const { keep_days } = policy.audit;
  if (keep_days !== undefined) attempt(() => expireRows(log, keep_days));
  if (options.redact) {
    if (id !== undefined) throw new InputError("--redact works on the whole log, so it takes no id.");
    const sessions = [ledgerDir(home, policy), ledgerDir(home, DEFAULT_POLICY), join(home, "approvals")];
    const changed = redactLog(...logs) + redactSessions(...sessions);
    console.log(
      options.json
        ? JSON.stringify({ changed })
        : `Redacted ${changed} line(s) further in ${log} and the stored sessions.`,
    );
    return;
  }
  const reader = new AuditReader(...logs);
  const keep = filterOf(options);
  const none = `No decisions to show in ${log}.`;
  if (id !== undefined) {
    const rows = reader.find(id).filter(keep);
    if (rows.length === 0)
      throw new InputError(`${log}: no decision has the id ${JSON.stringify(id)}. Run wicket audit for a list.`);
    if (rows.length > 1 && rows.some((row) => row.callId !== id)) {
      throw new InputError(
        `${rows.length} decisions have an id that starts with ${JSON.stringify(id)}. Give more of it.`,
      );
    }
    console.log(rows.map((row) => (options.json ? JSON.stringify(row) : explained(row))).join("\n"));
  } else if (options.stats) {
    const stats = statsOf((visit) => reader.readAll((row) => keep(row) && visit(row)));
    const { skipped } = reader;
    if (skipped > 0) console.error(`${log}: skipped ${skipped} line(s) that are cut off or are not Wicket's rows.`);
    console.log(options.json ? JSON.stringify({ ...stats, skipped }) : stats.decisions > 0 ? statsText(stats) : none);
  } else {
    const rows = reader.latest(options.count, keep);
    console.log(options.json ? JSON.stringify(rows) : rows.length > 0 ? rowTable(rows) : none);
  }
}

const explained = (row: AuditRow) =>
  explainRow(row, {
    when: `${row.at}, in ${row.latencyMs} ms`,
    host: [row.host, row.agent && `subagent ${row.agent}`, `${row.mode} mode`].filter(Boolean).join(", "),
    session: row.session,
    transcript: row.transcript,
    "made by": `Wicket ${row.build.version}, engine ${row.build.engine}, policy ${row.policyId}`,
  });
