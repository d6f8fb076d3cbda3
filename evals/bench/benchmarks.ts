import type { Figure } from "../release/benchmarks.ts";
import { auditStats } from "./interfaces/audit.ts";
import { client } from "./interfaces/client.ts";
import { decision } from "./interfaces/decision.ts";
import { hook, lateHook } from "./interfaces/hook.ts";
import { mod } from "./interfaces/mod.ts";
import { pool } from "./interfaces/pool.ts";
import { proxy } from "./interfaces/proxy.ts";
import { hugeReplay, replay } from "./interfaces/replay.ts";
import { run } from "./interfaces/run.ts";
import { tune } from "./interfaces/tune.ts";
import type { Workbench } from "./workbench.ts";

export interface Benchmark {
  readonly name: string;
  /** It takes minutes and gigabytes, so it runs only on request. */
  readonly huge?: boolean;
  measure(bench: Workbench): Promise<Figure[]>;
}

export const BENCHMARKS: readonly Benchmark[] = [
  { name: "hook", measure: hook },
  { name: "hook-late", measure: lateHook },
  { name: "decision", measure: decision },
  { name: "mod", measure: mod },
  { name: "proxy", measure: proxy },
  { name: "client", measure: client },
  { name: "run", measure: run },
  { name: "pool", measure: pool },
  { name: "replay", measure: replay },
  { name: "replay-million", measure: hugeReplay, huge: true },
  { name: "tune", measure: tune },
  { name: "audit", measure: auditStats },
];
