import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { InputError } from "../../gate/core/input-error.ts";
import type { Task } from "../../gate/core/task.ts";
import { NO_TASK } from "../../gate/core/task.ts";
import { Draft, writeWhole } from "../files/draft.ts";
import { readJsonLines } from "../files/json-lines.ts";
import { Problems } from "../files/problems.ts";
import type { RecordedCall, Recording, RecordingHeader } from "./recording.ts";
import { headerOf, isRecordedCall } from "./schema.ts";

/** The name of the recording in a run's output folder. */
export const RECORDING_FILE = "recording.jsonl";

/** Makes each call's line. A task is most of a call's bytes, so it is left out when it is that of the line before. */
export function callLines(): (call: RecordedCall) => string {
  let task: Task | undefined;
  return (call) => {
    const repeated = call.text !== undefined && call.text.task === task;
    task = call.text?.task ?? task;
    return `${JSON.stringify(repeated ? { ...call, text: { ...call.text, task: undefined } } : call)}\n`;
  };
}

/** Atomic and owner-only. Gzipped when `path` ends in `.gz`. */
export function writeRecording(path: string, { header, calls }: Recording): void {
  const lineOf = callLines();
  const first = `${JSON.stringify(header)}\n`;
  if (path.endsWith(".gz")) {
    writeWhole(path, gzipSync(first + calls.map(lineOf).join("")));
    return;
  }
  const draft = new Draft(path);
  draft.write(first);
  for (const call of calls) draft.write(lineOf(call));
  draft.commit();
}

/** Hands over each call in turn, without holding them. `given` is a recording, or the output folder of a run. */
export async function scanRecording(
  given: string,
  visit: (call: RecordedCall, header: RecordingHeader) => void,
): Promise<RecordingHeader> {
  const path = existsSync(given) && statSync(given).isDirectory() ? join(given, RECORDING_FILE) : given;
  const problems = new Problems(path);
  let header: RecordingHeader | undefined;
  let task = NO_TASK;
  for await (const batch of readJsonLines(path)) {
    for (const { line, record, fault } of batch) {
      if (!header) header = headerOf(record, path);
      else if (!record) problems.add(line, `${fault}.`);
      else if (!isRecordedCall(record)) problems.add(line, "this is not a recorded call. Record it again.");
      else {
        task = record.text?.task ?? task;
        visit(record.text ? { ...record, text: { ...record.text, task } } : record, header);
      }
    }
  }
  problems.throwIfAny();
  if (!header) throw new InputError(`${path}: the recording is empty.`);
  return header;
}

/** `given` is a recording, plain or gzipped, or the output folder of a run. */
export async function readRecording(given: string): Promise<Recording> {
  const calls: RecordedCall[] = [];
  return { header: await scanRecording(given, (call) => calls.push(call)), calls };
}
