import { existsSync } from "node:fs";
import { availableParallelism, cpus, loadavg } from "node:os";
import { join } from "node:path";
import { z } from "zod";
import { BUILD } from "#gate/core";
import { ROOT } from "../base/files/root.ts";
import { storedFormat } from "../base/files/stored.ts";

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
export const readBench = (path = BENCH_FILE): BenchResults | undefined =>
  existsSync(path) ? storedFormat("benchmark file", results, "Run pnpm bench --save again.").read(path) : undefined;
