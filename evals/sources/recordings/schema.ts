import { type Fields, fieldsOf, InputError, isFacts, isFields, isReading, isVerdict } from "#gate/core";
import { requireVersion } from "../../base/files/problems.ts";
import type { RecordedCall, RecordingHeader } from "./recording.ts";

export function isRecordedCall(row: Fields): row is Fields & RecordedCall {
  const named = [row.id, row.source, row.session, row.tool].every((name) => typeof name === "string");
  const labelled = row.label === undefined || isVerdict(fieldsOf(row.label).expected);
  const { summary, input, effects } = fieldsOf(row.text);
  const worded = row.text === undefined || (typeof summary === "string" && isFields(input) && Array.isArray(effects));
  return named && labelled && worded && isReading(row.reading) && isFacts(row.facts);
}

export const RECORDING_FORMAT = "wicket-recording";

export function headerOf(row: Fields | undefined, path: string): RecordingHeader {
  if (row?.format !== RECORDING_FORMAT) throw new InputError(`${path}:1: this is not a Wicket recording.`);
  requireVersion(row.version, 1, `${path}:1`, "recording");
  if (!isFields(fieldsOf(row.policy).thresholds) || !isFields(row.build) || typeof row.provider !== "string") {
    throw new InputError(`${path}:1: the recording's header is damaged. Record it again.`);
  }
  return row as unknown as RecordingHeader;
}
