import { resolve } from "node:path";
import { Argument, type Command, InvalidArgumentError } from "commander";
import { InputError } from "#gate/core";
import { writeWhole } from "../base/files/draft.ts";
import { renderColumns } from "../base/text/columns.ts";
import { warn } from "../base/text/warn.ts";
import { BENCHMARKS } from "../bench/benchmarks.ts";
import { Workbench } from "../bench/workbench.ts";
import { BENCH_FILE, newResults } from "../release/benchmarks.ts";
import { benchmarkTable } from "../report/tables.ts";
import { discoverSessions } from "../sources/sessions/discover.ts";

interface Flags {
  readonly huge?: boolean;
  readonly transcripts?: string;
  readonly peer?: string;
  readonly peerArgs?: string;
  readonly rounds?: number;
  readonly seed: string;
  readonly save?: boolean;
  readonly json?: boolean;
}

export function define(command: Command): void {
  const names = BENCHMARKS.map(({ name }) => name);
  command
    .addArgument(new Argument("[benchmarks...]", "only these (default: all but the huge ones)").choices(names))
    .option("--huge", "also a replay of a million calls")
    .option("--transcripts <path>", "real transcripts, in place of generated calls", (path) => resolve(path))
    .option("--peer <script>", "the Node script of another gate's Claude Code hook, timed on the same calls")
    .option("--peer-args <words>", "its arguments, parted by spaces")
    .option("--rounds <n>", "how often to time each whole process (default: 3 to 40)", roundsOf)
    .option("--seed <text>", "the seed of the generated inputs", "1")
    .option("--save", "write reports/bench.json, which the release report reads")
    .option("--json", "print the figures as JSON")
    .action(run);
}

function roundsOf(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("Use a whole number above 0.");
  return Number(text);
}

async function run(names: string[], flags: Flags): Promise<void> {
  if (flags.save && names.length > 0) throw new InputError("--save replaces every figure, so name no benchmark.");
  if (flags.transcripts) await discoverSessions([flags.transcripts]);
  const results = newResults(flags.transcripts ? "transcripts" : "generated");
  const peer = flags.peer === undefined ? undefined : [resolve(flags.peer), ...(flags.peerArgs?.match(/\S+/g) ?? [])];
  const bench = new Workbench({ ...flags, peer });
  for (const { name, huge, measure } of BENCHMARKS) {
    if (names.length > 0 ? !names.includes(name) : huge && !flags.huge) continue;
    warn(`Timing ${name}`);
    results.benchmarks.push(...(await measure(bench)));
  }
  const json = `${JSON.stringify(results, null, 2)}\n`;
  const { head, rows } = benchmarkTable(results.benchmarks);
  process.stdout.write(flags.json ? json : `${renderColumns([head, ...rows])}\n`);
  const { load, cores } = results.machine;
  if (load > cores / 2)
    warn(`The machine was busy (load ${load.toFixed(1)} on ${cores} cores), so the figures are rough.`);
  if (!flags.save) return;
  writeWhole(BENCH_FILE, json, 0o644);
  warn(`Wrote ${BENCH_FILE}`);
}
