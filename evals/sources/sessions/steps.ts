import type { CallStep } from "#gate/core";
import type { SessionFiles } from "./discover.ts";
import { fileSteps, type OnBytes, type Steps } from "./read.ts";
import type { Step } from "./step.ts";

/** How many steps a call's result may come after it. */
const RESULT_WITHIN_STEPS = 2000;

/** A session's steps in the order in which they happened, in batches, each call with its result. */
export const sessionSteps = (files: SessionFiles, onBytes: OnBytes): Steps =>
  withResults(files.subagents.length > 0 ? withSubagents(files, onBytes) : fileSteps(files.main, onBytes));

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
        if (!step.result) open.set(step.call.id, step);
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
