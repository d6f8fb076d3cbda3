import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../../gate/core/input-error.ts";
import { whole } from "../../base/text/format.ts";
import type { Figure } from "../../release/benchmarks.ts";
import { discoverSessions } from "../../sources/sessions/discover.ts";
import { PARSES_LINES } from "../baselines.ts";
import { compared, rounded } from "../figure.ts";
import { writeSessions } from "../inputs/transcript.ts";
import { requireCount, WICKET_EVAL, type Workbench } from "../workbench.ts";
import { scoredIn } from "./run.ts";

export async function replay(bench: Workbench): Promise<Figure[]> {
  const sessions = await discoverSessions([bench.transcripts]);
  const files = sessions.flatMap(({ main, subagents }) => [main, ...subagents].map(({ path }) => path));
  let calls = 0;
  const pairs = await bench.interleave(
    3,
    [WICKET_EVAL, "replay", bench.transcripts, "--out", "replay"],
    [bench.file("parses-lines.cjs", PARSES_LINES), ...files],
    () => {
      calls = scoredIn(join(bench.dir, "replay"));
      if (calls === 0) throw new InputError(`${bench.transcripts}: there is no gated call in these transcripts.`);
    },
  );
  const heading = { id: "replay", name: `replay, ${whole(calls)} calls`, target: 4 };
  return [compared(heading, "x", "only unzipping and parsing", pairs)];
}

const CALLS_PER_SESSION = 500;
const REPORTS_USAGE = `if (require("node:worker_threads").isMainThread)
  process.on("exit", () => require("node:fs").writeFileSync("usage.json", JSON.stringify(process.resourceUsage())));`;

export async function hugeReplay(bench: Workbench): Promise<Figure[]> {
  const fifth = await replayOf(bench, 200_000);
  const { ms, usage } = await replayOf(bench, 1_000_000);
  const time = { id: "replay-million-time", name: "replay, a million calls", target: 1.1 };
  const memory = { id: "replay-million-memory", name: "replay, a million calls, peak memory", target: 400 };
  return [
    compared(time, "x", "five times 200,000 calls", [[ms, 5 * fifth.ms]]),
    { ...memory, value: rounded((usage.maxRSS * 1024) / 1e6), unit: "MB", samples: 1 },
  ];
}

async function replayOf(bench: Workbench, calls: number) {
  const dir = bench.folder("many");
  const shape = { sessions: calls / CALLS_PER_SESSION, calls: CALLS_PER_SESSION, resultChars: 100 };
  const args = ["replay", writeSessions(bench.folder("many/in"), bench.options.seed, shape), "--out", join(dir, "out")];
  const { ms } = await bench.node(["--require", bench.file("usage.cjs", REPORTS_USAGE), WICKET_EVAL, ...args]);
  requireCount("calls", scoredIn(join(dir, "out")), calls);
  rmSync(dir, { recursive: true });
  const usage: NodeJS.ResourceUsage = JSON.parse(readFileSync(join(bench.dir, "usage.json"), "utf8"));
  return { ms, usage };
}
