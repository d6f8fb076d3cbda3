import { resolve } from "node:path";
import type { CallStep } from "#gate/core";
import { isGlobalId } from "#gate/core";
import { Session } from "#gate/engine";
import type { SessionFiles } from "../sources/sessions/discover.ts";
import { sessionSteps } from "../sources/sessions/steps.ts";
import { enter, textOf, timedJudgement } from "./examine.ts";
import type { Batch, Examined, ReplaySettings } from "./job.ts";
import { loggedCalls } from "./logged.ts";
import { isInShard } from "./shard.ts";

const ITEMS_PER_BATCH = 200;

/** All that the gate would have known at one point of a transcript. */
class ReplayedSession extends Session {
  permissionMode?: string;

  constructor(
    readonly id: string,
    readonly host: string | undefined,
    projectDir: string | undefined,
  ) {
    super(projectDir);
  }

  /** Undefined for a call that gets no row. */
  examine(
    { call, branch, result, at }: CallStep & { at?: string },
    { source, transcript }: { source: string; transcript: string },
    settings: ReplaySettings,
  ): Examined | undefined {
    const { policy } = settings;
    const key = isGlobalId(call.id) ? call.id : `${this.id} ${call.id}`;
    // A resumed session copies earlier calls, so a shard has to know those of the other shards.
    if (!isInShard(this.id, settings.shard)) return { key };
    const context = { task: this.task, ledger: this.ledger, projectDir: this.projectDir, branch };
    // A field added after a spread gives each object a shape of its own in V8, which slows all that reads it.
    const made = { permissionMode: this.permissionMode, ...call };
    const { judgement, latencyMs } = timedJudgement(made, context, policy);
    enter(this, judgement, call.id, policy, result?.outcome);
    if (judgement.decision.source === "ungated" || !isWanted(at, this.host, settings)) return undefined;
    const { reading, facts } = judgement;
    const text = settings.textFree ? undefined : textOf(judgement, policy, { branch, transcript });
    const { id, tool } = call;
    return {
      key,
      examination: judgement,
      call: {
        id,
        source,
        session: this.id,
        tool,
        host: this.host,
        at,
        reading,
        facts,
        latencyMs,
        answered: result?.answered,
        text,
      },
    };
  }
}

function isWanted(at: string | undefined, host: string | undefined, { between, hosts }: ReplaySettings): boolean {
  if (hosts && !hosts.includes(host ?? "")) return false;
  if (!between) return true;
  const timeMs = Date.parse(at ?? "");
  return timeMs >= (between.fromMs ?? -Infinity) && timeMs < (between.toMs ?? Infinity);
}

/** Replays one transcript with its sub-agents, or one audit log, in order. */
export async function* examineSession(files: SessionFiles, settings: ReplaySettings): AsyncGenerator<Batch> {
  const { source } = files;
  const origin = { source, transcript: resolve(files.main.path) };
  const examineLogged = loggedCalls(source, settings);
  const emptyBatch = () => ({ items: [] as Examined[], skipped: [] as string[], progress: 0 });
  let batch = emptyBatch();
  let session = new ReplayedSession(source, undefined, undefined);
  const onBytes = (count: number) => {
    batch.progress += count;
  };
  for await (const steps of sessionSteps(files, onBytes)) {
    for (const step of steps) {
      let item: Examined | undefined;
      if (step.kind === "start") {
        const { permissionMode } = session;
        const first = session.host === undefined;
        session = new ReplayedSession(step.session, step.host, step.cwd || undefined);
        // The mode is often logged before the first record that says where the session is.
        if (first) session.permissionMode = permissionMode;
      } else if (step.kind === "mode") session.permissionMode = step.mode;
      else if (step.kind === "said") session.apply(step.event);
      else if (step.kind === "skipped") batch.skipped.push(`${step.where}: ${step.cause}`);
      else if (step.kind === "logged") item = examineLogged(step, isWanted(step.at, step.call.host, settings));
      else if (step.kind === "call") item = session.examine(step, origin, settings);
      if (item) batch.items.push(item);
    }
    if (batch.items.length + batch.skipped.length >= ITEMS_PER_BATCH) {
      const full = batch;
      batch = emptyBatch();
      yield full;
    }
  }
  yield batch;
}
