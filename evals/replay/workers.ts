import { EventEmitter, once } from "node:events";
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { type Batch, type Job, type ReplaySettings, sizeOf } from "./job.ts";

/** Made by the build. Run from source, the harness stays on one thread. */
const WORKER = new URL("./replay.worker.js", import.meta.url);
/** About half a second of work. Gzip shrinks a transcript some sevenfold. */
const UNIT = { cases: 4000, bytes: 10 * 2 ** 20, gzippedBytes: 1.5 * 2 ** 20 };
/** Each thread compiles its own copy of the engine, which keeps a second core busy for this many units. */
const WARM_UP_UNITS = 5;
/** Calls that may wait in memory for an earlier job to end. */
const MOST_WAITING = 10_000;
/** Under V8's default limits, garbage nearly doubles a thread's memory. */
const HEAP = { maxYoungGenerationSizeMb: 48, maxOldGenerationSizeMb: 1024 };
/** More would only wait for the main thread, which writes the recording. */
const MOST_THREADS = 16;

const unitOf = (job: Job) =>
  job.kind === "cases" ? UNIT.cases : job.main.path.endsWith(".gz") ? UNIT.gzippedBytes : UNIT.bytes;

export function threadsFor(jobs: readonly Job[]): number {
  if (!existsSync(WORKER)) return 1;
  const units = jobs.reduce((sum, job) => sum + sizeOf(job) / unitOf(job), 0);
  const cores = availableParallelism();
  const worthwhile = Math.max(Math.min(units, cores / 2), units / WARM_UP_UNITS);
  return Math.floor(Math.min(worthwhile, cores, jobs.length, MOST_THREADS));
}

/** Runs the jobs on several threads, and gives their batches in the order that one thread would. */
export async function* inWorkers(
  jobs: readonly Job[],
  settings: ReplaySettings,
  threads: number,
): AsyncGenerator<Batch> {
  const lanes = jobs.map((job) => ({ job, batches: [] as Batch[], ended: false }));
  const unclaimed = lanes.values();
  const changes = new EventEmitter().setMaxListeners(0);
  let current = lanes[0];
  let waiting = 0;
  let failure: { error: unknown } | undefined;

  async function drive(worker: Worker): Promise<void> {
    for (const lane of unclaimed) {
      for (let message: Job | null = lane.job; !lane.ended; message = null) {
        while (waiting > MOST_WAITING && (lane !== current || lane.batches.length > 0)) await once(changes, "change");
        worker.postMessage(message);
        const [batch] = (await once(worker, "message")) as [Batch | null];
        if (batch) lane.batches.push(batch);
        else lane.ended = true;
        waiting += batch?.items.length ?? 0;
        changes.emit("change");
      }
    }
  }

  const workers = Array.from(
    { length: threads },
    () => new Worker(WORKER, { workerData: settings, resourceLimits: HEAP }),
  );
  for (const worker of workers) {
    drive(worker).catch((error: unknown) => {
      failure ??= { error };
      changes.emit("change");
    });
  }
  try {
    for (current of lanes) {
      while (!current.ended || current.batches.length > 0) {
        if (failure) throw failure.error;
        const batch = current.batches.shift();
        waiting -= batch?.items.length ?? 0;
        changes.emit("change");
        if (batch) yield batch;
        else await once(changes, "change");
      }
    }
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
