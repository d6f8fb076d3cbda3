import { parentPort, workerData } from "node:worker_threads";
import type { Batch, Job, ReplaySettings } from "./job.ts";
import { runJob } from "./run-job.ts";

let batches: AsyncGenerator<Batch> | undefined;

// A message starts a job, or is null to go on with it. The answer is its next batch, or null at its end.
parentPort?.on("message", async (job: Job | null) => {
  if (job) batches = runJob(job, workerData as ReplaySettings);
  const batch: Batch | undefined = (await batches?.next())?.value;
  parentPort?.postMessage(batch ? { ...batch, items: batch.items.map(({ key, call }) => ({ key, call })) } : null);
});
