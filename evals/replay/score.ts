import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { BUILD, digest, JUDGE, LABEL_INSTRUCTIONS, LABEL_WORDING, policyId, RIDER, WORDING } from "#gate/core";
import { warn } from "../base/text/warn.ts";
import type { RecordedCall, Recording, RecordingHeader } from "../sources/recordings/recording.ts";
import { RECORDING_FORMAT } from "../sources/recordings/schema.ts";
import { discoverSessions } from "../sources/sessions/discover.ts";
import type { CaseSet } from "../sources/sets/load.ts";
import { caseJobs } from "./cases.ts";
import { type Batch, type Job, type ReplaySettings, sizeOf } from "./job.ts";
import { type HarnessProvider, withReadings } from "./provider.ts";
import { runJob } from "./run-job.ts";
import { SeenKeys } from "./seen-keys.ts";
import { inWorkers, threadsFor } from "./workers.ts";

export interface ScoreOptions extends ReplaySettings {
  /** The built-in provider when absent. */
  readonly provider?: HarnessProvider;
}

export interface Scored extends Pick<Batch, "skipped" | "progress"> {
  readonly calls: readonly RecordedCall[];
}

/** A run that has not started. Its calls come in a fixed order as `batches` is read, and are not kept. */
export interface Run {
  readonly header: RecordingHeader;
  readonly batches: AsyncGenerator<Scored>;
  /** What the batches' `progress` adds up to. */
  readonly size: number;
  readonly findings?: HarnessProvider["findings"];
  /** The files that it reads. */
  readonly inputs: readonly string[];
  readonly asksAgain: boolean;
}

export const scoreSets = (sets: readonly CaseSet[], options: ScoreOptions): Run =>
  runOf(
    "sets",
    caseJobs(sets, options.shard),
    sets.map(({ path }) => path),
    options,
  );

/** `paths` are transcripts, audit logs and folders of them. */
export async function scoreSessions(paths: readonly string[], options: ScoreOptions): Promise<Run> {
  const jobs = (await discoverSessions(paths)).map((files) => ({ kind: "session" as const, ...files }));
  const inputs = jobs.flatMap(({ main, subagents }) => [main, ...subagents].map(({ path }) => path));
  return runOf("sessions", jobs, inputs, options);
}

/** Carries out a run and holds all of it in memory. */
export async function collect({ header, batches }: Run): Promise<Recording & { readonly skipped: readonly string[] }> {
  const all: Scored[] = [];
  for await (const batch of batches) all.push(batch);
  return { header, calls: all.flatMap(({ calls }) => calls), skipped: all.flatMap(({ skipped }) => skipped) };
}

export function headerFor(of: RecordingHeader["of"], { provider, policy, shard }: ScoreOptions): RecordingHeader {
  return {
    format: RECORDING_FORMAT,
    version: 1,
    madeAt: new Date().toISOString(),
    of,
    provider: provider?.name ?? "builtin",
    model: provider?.model,
    wording: digest(
      JSON.stringify(
        policy.rubric === "risk" ? [JUDGE, RIDER, WORDING, policy.questions] : [LABEL_INSTRUCTIONS, LABEL_WORDING],
      ),
    ).slice(0, 16),
    build: BUILD,
    policy,
    policyId: policyId(policy),
    shard,
  };
}

function runOf(of: RecordingHeader["of"], jobs: readonly Job[], inputs: readonly string[], options: ScoreOptions): Run {
  const { provider, ...settings } = options;
  const size = jobs.reduce((sum, job) => sum + sizeOf(job), 0);
  return {
    header: headerFor(of, options),
    batches: score(jobs, settings, provider),
    findings: provider?.findings,
    size,
    inputs,
    asksAgain: settings.askAgain ?? false,
  };
}

/** The engine is many functions, none of them hot. At full strength, V8's optimiser takes a third of a replay's time. */
const LIGHT_OPTIMISER = "--no-turbo-inlining --no-turbo-escape --no-turbo-loop-peeling";
/** How much a function must run before it is optimised: little if a core is free for that, and else much. */
const optimiserBudget = (threads: number) => (threads > availableParallelism() / 2 ? 400_000 : 20_000);

async function* score(
  jobs: readonly Job[],
  settings: ReplaySettings,
  provider?: HarnessProvider,
): AsyncGenerator<Scored> {
  // A provider needs each whole examination, and is the slow part anyway.
  const threads = provider ? 1 : threadsFor(jobs);
  setFlagsFromString(`${LIGHT_OPTIMISER} --interrupt-budget=${optimiserBudget(threads)}`);
  const examined = withoutCopies(threads > 1 ? inWorkers(jobs, settings, threads) : inTurn(jobs, settings));
  try {
    const quote = await provider?.quote?.(async (rehearser) => {
      for await (const _ of score(jobs, { ...settings, textFree: true }, rehearser));
    });
    if (quote) warn(quote);
    for await (const { items, skipped, progress } of provider
      ? withReadings(examined, provider, settings.policy)
      : examined) {
      yield { calls: items.flatMap(({ call }) => call ?? []), skipped, progress };
    }
  } finally {
    await provider?.close?.();
  }
}

async function* inTurn(jobs: readonly Job[], settings: ReplaySettings): AsyncGenerator<Batch> {
  for (const job of jobs) {
    yield* runJob(job, settings);
    // Cases need no I/O, so Ctrl-C and the progress bar would otherwise wait for the whole run.
    await setImmediate();
  }
}

async function* withoutCopies(batches: AsyncIterable<Batch>): AsyncGenerator<Batch> {
  const seen = new SeenKeys();
  for await (const batch of batches) {
    yield { ...batch, items: batch.items.filter(({ key }) => key === undefined || seen.addIfNew(key)) };
  }
}
