import { examineCase } from "./cases.ts";
import type { Batch, Job, ReplaySettings } from "./job.ts";
import { examineSession } from "./session.ts";

/** The same on the main thread and in a worker. */
export async function* runJob(job: Job, settings: ReplaySettings): AsyncGenerator<Batch> {
  if (job.kind === "session") yield* examineSession(job, settings);
  else
    yield { items: job.cases.map((one) => examineCase(one, job, settings)), skipped: [], progress: job.cases.length };
}
