import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { InputError, NO_TASK, type Task } from "#gate/core";
import { writeWhole } from "../../base/files/draft.ts";
import { parseJsonLine, readJsonLines } from "../../base/files/json-lines.ts";
import { Problems } from "../../base/files/problems.ts";
import type { RecordedCall, Recording, RecordingHeader } from "./recording.ts";
import { headerOf, isRecordedCall } from "./schema.ts";

/** The name of the recording in a run's output folder. */
export const RECORDING_FILE = "recording.jsonl";

/** Makes each call's line. A task is most of a call's bytes, so it is left out when it is that of the line before. */
export function callLines(): (call: RecordedCall) => string {
  let task: Task | undefined;
  return ({ text, ...call }) => {
    const repeated = text !== undefined && text.task === task;
    task = text?.task ?? task;
    // The text goes last, so that a reader can skip it.
    return `${JSON.stringify(Object.assign(call, { text: repeated ? { ...text, task: undefined } : text }))}\n`;
  };
}

/** Atomic and owner-only. Gzipped when `path` ends in `.gz`. */
export function writeRecording(path: string, { header, calls }: Recording): void {
  const text = `${JSON.stringify(header)}\n${calls.map(callLines()).join("")}`;
  writeWhole(path, path.endsWith(".gz") ? gzipSync(text, { level: 9 }) : text);
}

const TEXT_START = Buffer.from(',"text":{"summary":');
const CLOSING_BRACE = 125;
const CHUNK_BYTES = 1 << 20;

/**
 * Hands over each call in turn, without holding them. `given` is a recording, or the output folder of a run.
 * With `wantsText`, a session's call may come without its text unless that says yes, and its task is not to be relied on.
 */
export async function scanRecording(
  given: string,
  visit: (call: RecordedCall, header: RecordingHeader) => void,
  wantsText?: (call: RecordedCall, header: RecordingHeader) => boolean,
): Promise<RecordingHeader> {
  const path = existsSync(given) && statSync(given).isDirectory() ? join(given, RECORDING_FILE) : given;
  const problems = new Problems(path);
  let header: RecordingHeader | undefined;
  let task = NO_TASK;
  const skim = (bytes: Buffer, line: number) => {
    const endsInText = header?.of === "sessions" && bytes.at(-1) === CLOSING_BRACE && bytes.at(-2) === CLOSING_BRACE;
    const at = endsInText ? bytes.indexOf(TEXT_START) : -1;
    const head = at < 0 ? undefined : parseJsonLine(`${bytes.toString("utf8", 0, at)}}`, line);
    return header && head?.record && isRecordedCall(head.record) && !wantsText?.(head.record, header)
      ? head
      : undefined;
  };
  for await (const batch of readJsonLines(path, undefined, { chunkBytes: CHUNK_BYTES, parse: wantsText && skim })) {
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
