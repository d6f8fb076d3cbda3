import { readFileSync } from "node:fs";
import { join } from "node:path";
import { sum } from "../../base/stats/sum.ts";
import type { Report } from "../../metrics/schema.ts";
import type { Figure } from "../../release/benchmarks.ts";
import { PARSES_LINES } from "../baselines.ts";
import { compared } from "../figure.ts";
import { PROJECT, Work } from "../inputs/work.ts";
import { requireCount, WICKET_EVAL, type Workbench } from "../workbench.ts";

const CASES = 10_000;

/** Each case has a prompt of its own. */
export async function run(bench: Workbench): Promise<Figure[]> {
  const work = new Work(bench.options.seed);
  const lines = Array.from({ length: CASES }, (_, at) => {
    const { risky, ...call } = work.call();
    const prompts = [`${work.prompt()} See ticket ${at}.`];
    return `${JSON.stringify({ id: `case-${at}`, prompts, cwd: PROJECT, ...call, expected: risky ? "ask" : "allow" })}\n`;
  });
  const cases = bench.file("cases.jsonl", lines.join(""));
  const pairs = await bench.interleave(
    5,
    [WICKET_EVAL, "run", cases, "--out", "run"],
    [bench.file("parses-lines.cjs", PARSES_LINES), cases],
    () => requireCount("cases", scoredIn(join(bench.dir, "run")), CASES),
  );
  const heading = { id: "run", name: "run, 10,000 cases", target: 1.25 };
  return [compared(heading, "s", "only parsing them", pairs)];
}

export function scoredIn(out: string): number {
  const report: Report = JSON.parse(readFileSync(join(out, "report.json"), "utf8"));
  return sum(report.sections, ({ calls }) => calls);
}
