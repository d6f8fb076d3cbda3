import { type Fields, fieldsOf, isFields } from "../../gate/core/fields.ts";
import { InputError } from "../../gate/core/input-error.ts";
import { isFacts, isReading, isVerdict } from "../../gate/state/audit/shape.ts";
import { quoted } from "../files/problems.ts";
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

/** Refuses a stored format of any version but the one that this build reads. */
export function requireVersion(version: unknown, known: number, where: string, format: string): void {
  if (version === known) return;
  throw new InputError(
    `${where}: this ${format} has version ${quoted(version)}; this Wicket reads version ${known}. Upgrade Wicket.`,
  );
}
