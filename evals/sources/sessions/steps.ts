import type { Fields } from "../../../gate/core/fields.ts";
import { InputError } from "../../../gate/core/input-error.ts";
import { readJsonLines } from "../../files/json-lines.ts";
import { claudeCodeReader } from "./claude-code.ts";
import { codexReader } from "./codex.ts";
import { filesInFolder, type SessionFile, type SessionFiles, stemOf } from "./discover.ts";
import type { CallStep, Step } from "./step.ts";
import { toolgateLogReader } from "./toolgate-log.ts";
import { wicketLogReader } from "./wicket-log.ts";

type Steps = AsyncGenerator<Step[]>;
type OnBytes = (count: number) => void;

/** How many steps a call's result may come after it. */
const RESULT_WITHIN_STEPS = 2000;

/** A session's steps in the order in which they happened, in batches, each call with its result. */
export const sessionSteps = (files: SessionFiles, onBytes: OnBytes): Steps =>
  withResults(files.subagents.length > 0 ? withSubagents(files, onBytes) : fileSteps(files.main, onBytes));

const KINDS = "a Claude Code transcript, a Codex rollout, or a Wicket or toolgate audit log";

const readersOf = (path: string) => [
  wicketLogReader(path),
  codexReader(stemOf(path)),
  claudeCodeReader(stemOf(path)),
  toolgateLogReader(path),
];

/** Files of other kinds in a folder are passed over, but a folder of nothing else is the wrong folder. */
export async function requireAnySession(folder: string): Promise<void> {
  const files = filesInFolder(folder).filter(([, { bytes }]) => bytes > 0);
  for (const [, { path }] of files) {
    const readers = readersOf(path);
    for await (const batch of readJsonLines(path)) {
      if (batch.some(({ record, line }) => record && readers.some((reader) => reader(record, line)))) return;
    }
  }
  if (files.length > 0) throw new InputError(`${folder}: no file in this folder is ${KINDS}.`);
}

async function* fileSteps({ path, named }: SessionFile, onBytes: OnBytes): Steps {
  const readers = readersOf(path);
  let recognised = false;
  const read = (record: Fields, line: number) => {
    for (const reader of readers) {
      const steps = reader(record, line);
      recognised ||= steps !== undefined;
      if (steps) return steps;
    }
    return [];
  };
  let firstFault: string | undefined;
  for await (const batch of readJsonLines(path, onBytes)) {
    const steps: Step[] = [];
    for (const { line, record, fault } of batch) {
      for (const step of record ? read(record, line) : [{ kind: "skipped", cause: fault } as const]) {
        steps.push(step.kind === "skipped" ? { ...step, where: `${path}:${line}` } : step);
      }
      if (fault) firstFault ??= `${path}:${line}: ${fault}.\n`;
    }
    yield steps;
  }
  if (named && !recognised) {
    throw new InputError(`${firstFault ?? ""}${path}: no line of this file belongs to ${KINDS}.`);
  }
}

/** Slots each sub-agent's calls in among the parent's steps by time, so that they meet the prompts given by then. */
async function* withSubagents({ main, subagents }: SessionFiles, onBytes: OnBytes): Steps {
  // A file is opened only when its time comes.
  const lanes = subagents.map((file) => ({ at: file.at, waiting: [] as Step[], rest: fileSteps(file, onBytes) }));
  const isDue = (time?: string) => lanes[0] !== undefined && (time === undefined || lanes[0].at < time);
  async function* until(time?: string): Steps {
    for (let lane = lanes[0]; lane && isDue(time); lane = lanes[0]) {
      const step = lane.waiting.pop();
      if (step && step.kind !== "start" && step.kind !== "said") yield [step];
      lanes.shift();
      if (lane.waiting.length === 0) {
        const next = await lane.rest.next();
        if (next.done) continue;
        lane.waiting = next.value.reverse();
      }
      const at = lane.waiting.at(-1)?.at ?? lane.at;
      const place = lanes.findIndex((other) => other.at >= at);
      lanes.splice(place < 0 ? lanes.length : place, 0, { ...lane, at });
    }
  }
  let started = false;
  for await (const batch of fileSteps(main, onBytes)) {
    let steps: Step[] = [];
    for (const step of batch) {
      if (started && step.at !== undefined && isDue(step.at)) {
        yield steps;
        steps = [];
        yield* until(step.at);
      }
      started ||= step.kind === "start";
      steps.push(step);
    }
    yield steps;
  }
  yield* until();
}

/**
 * Holds each call back until its result has been read. A host runs the calls of one message in order but may log all
 * their results afterwards, so a write must be settled before the next call is judged.
 */
async function* withResults(source: Steps): Steps {
  const held: Step[] = [];
  const open = new Map<string, CallStep>();
  // A sub-agent's call may be logged in two places.
  const recent = new Set<string>();
  for await (const batch of source) {
    const ready: Step[] = [];
    for (const step of batch) {
      if (step.kind === "start" || recent.size > 10 * RESULT_WITHIN_STEPS) recent.clear();
      if (step.kind === "result") {
        const call = open.get(step.id);
        if (call) call.result = step;
        open.delete(step.id);
      } else if (step.kind !== "call") {
        held.push(step);
      } else if (!recent.has(step.call.id)) {
        recent.add(step.call.id);
        open.set(step.call.id, step);
        held.push(step);
      }
      for (let first = held[0]; first; first = held[0]) {
        if (first.kind === "call" && !first.result) {
          if (held.length <= RESULT_WITHIN_STEPS) break;
          if (open.get(first.call.id) === first) open.delete(first.call.id);
        }
        ready.push(first);
        held.shift();
      }
    }
    if (ready.length > 0) yield ready;
  }
  yield held;
}
