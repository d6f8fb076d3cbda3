import { rmSync } from "node:fs";
import { join } from "node:path";
import { whole } from "../../base/text/format.ts";
import type { Figure } from "../../release/benchmarks.ts";
import { PARSES_LINES } from "../baselines.ts";
import { compared } from "../figure.ts";
import { writeAuditLog } from "../inputs/audit-log.ts";
import { requireCount, WICKET, type Workbench } from "../workbench.ts";

export async function auditStats(bench: Workbench, id: string, rows: number): Promise<Figure[]> {
  const home = bench.folder(id);
  const log = join(home, "audit.jsonl");
  writeAuditLog(log, bench.options.seed, rows);
  const pairs = await bench.interleave(
    3,
    [WICKET, "audit", "--stats", "--json", "--home", home],
    [bench.file("parses-lines.cjs", PARSES_LINES), log],
    (stdout) => requireCount("rows", JSON.parse(stdout).decisions, rows),
  );
  rmSync(log);
  const heading = { id, name: `wicket audit --stats, ${whole(rows)} rows`, target: 1.5 };
  return [compared(heading, "x", "only parsing them", pairs)];
}
