import { existsSync } from "node:fs";
import { availableParallelism, cpus, loadavg } from "node:os";
import { join } from "node:path";
import { z } from "zod";
import { BUILD, fieldsOf, InputError, parseJson } from "#gate/core";
import { requireVersion } from "../base/files/problems.ts";
import { ROOT } from "../base/files/root.ts";
import { readText } from "../base/files/text.ts";

export const BENCH_FILE = join(ROOT, "reports", "bench.json");
const FORMAT = "wicket-bench";
const VERSION = 1;

/** A report's `benchmarks` takes these as they are. */
const figure = z.object({
  id: z.string(),
  name: z.string(),
  value: z.number(),
  /** `x` is a multiple of the baseline. */
  unit: z.enum(["x", "ms", "s", "MB", "cores"]),
  /** At most this, in the same unit. */
  target: z.number().optional(),
  /** What it was timed beside, in words. */
  baseline: z.string().optional(),
  measuredMs: z.number().optional(),
  baselineMs: z.number().optional(),
  ratio: z.number().optional(),
  samples: z.int(),
});

const results = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  madeAt: z.string(),
  build: z.object({ version: z.string(), engine: z.string() }),
  /** `load` is the one-minute load average before the run. */
  machine: z.object({ node: z.string(), system: z.string(), cpu: z.string(), cores: z.int(), load: z.number() }),
  /** Where the calls of the hook, decision and replay benchmarks came from. */
  calls: z.enum(["generated", "transcripts"]),
  benchmarks: z.array(figure),
});

export type Figure = z.infer<typeof figure>;
export type BenchResults = z.infer<typeof results>;

export function newResults(calls: BenchResults["calls"]): BenchResults {
  const machine = {
    node: process.version,
    system: `${process.platform} ${process.arch}`,
    cpu: cpus()[0]?.model ?? "unknown",
    cores: availableParallelism(),
    load: loadavg()[0] ?? 0,
  };
  const madeAt = new Date().toISOString();
  return { format: FORMAT, version: VERSION, madeAt, build: BUILD, machine, calls, benchmarks: [] };
}

/** Undefined when there is no such file. */
export function readBench(path = BENCH_FILE): BenchResults | undefined {
  if (!existsSync(path)) return undefined;
  const saved = fieldsOf(parseJson(readText(path)));
  if (saved.format === FORMAT) requireVersion(saved.version, VERSION, path, "benchmark file");
  const { data, error } = results.safeParse(saved);
  if (data) return data;
  const field = saved.format === FORMAT ? ` (see ${error.issues[0]?.path.join(".")})` : "";
  throw new InputError(`${path}: this is not what pnpm bench writes${field}. Run pnpm bench --save again.`);
}
