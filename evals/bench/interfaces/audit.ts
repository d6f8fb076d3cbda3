import { join } from "node:path";
import type { Figure } from "../../release/benchmarks.ts";
import { PARSES_LINES } from "../baselines.ts";
import { compared } from "../figure.ts";
import { writeAuditLog } from "../inputs/audit-log.ts";
import { requireCount, WICKET, type Workbench } from "../workbench.ts";

const ROWS = 100_000;

export async function auditStats(bench: Workbench): Promise<Figure[]> {
  const home = bench.folder("audit");
  const log = join(home, "audit.jsonl");
  writeAuditLog(log, bench.options.seed, ROWS);
  const pairs = await bench.interleave(
    3,
    [WICKET, "audit", "--stats", "--json", "--home", home],
    [bench.file("parses-lines.cjs", PARSES_LINES), log],
    (stdout) => requireCount("rows", JSON.parse(stdout).decisions, ROWS),
  );
  const heading = { id: "audit", name: "audit --stats, 100,000 rows", target: 1.5 };
  return [compared(heading, "x", "only parsing them", pairs)];
}
