import { EventEmitter, once } from "node:events";
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { type Batch, type Job, type Settings, sizeOf } from "./job.ts";

/** Made by the build. Run from source, the harness stays on one thread. */
const WORKER = new URL("./replay.worker.js", import.meta.url);
/** A thread has to warm up its own copy of the engine, which only this much work repays. */
const WORK_PER_THREAD = { cases: 20_000, session: 4 * 2 ** 20 };
/** Calls that may wait in memory for an earlier job to end. */
const MOST_WAITING = 10_000;
/** Under V8's default limits, garbage nearly doubles a thread's memory. */
const HEAP = { maxYoungGenerationSizeMb: 24, maxOldGenerationSizeMb: 1024 };
/** More would only wait for the main thread, which writes the recording. */
const MOST_THREADS = 16;

export function threadsFor(jobs: readonly Job[]): number {
  const worthwhile = jobs.reduce((sum, job) => sum + sizeOf(job) / WORK_PER_THREAD[job.kind], 0);
  return existsSync(WORKER) ? Math.min(availableParallelism(), MOST_THREADS, jobs.length, Math.floor(worthwhile)) : 1;
}

/** Runs the jobs on several threads, and gives their batches in the order that one thread would. */
export async function* inWorkers(jobs: readonly Job[], settings: Settings, threads: number): AsyncGenerator<Batch> {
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
