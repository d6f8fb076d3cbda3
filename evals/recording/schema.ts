import { InputError } from "../../gate/core/input-error.ts";
import type { Facts, Reading } from "../../gate/core/reading.ts";
import { VERDICTS } from "../../gate/core/verdict.ts";
import { type Fields, fieldsOf, isFields } from "../../gate/hosts/transcripts/record.ts";
import { quoted } from "../files/problems.ts";
import type { RecordedCall, RecordingHeader } from "./recording.ts";

// Checked by hand, because these run once for each of up to millions of lines that Wicket wrote itself.

export const isVerdict = (value: unknown) => VERDICTS.some((verdict) => verdict === value);

export function isScores(value: unknown): boolean {
  if (!isFields(value)) return false;
  for (const question in value) {
    const score = value[question];
    if (!(typeof score === "number" && score >= 0 && score <= 1)) return false;
  }
  return true;
}

export function isReading(value: unknown): value is Reading {
  const { kind, provider, scores, cause, fallback, verdict } = fieldsOf(value);
  if (typeof provider !== "string") return false;
  if (kind === "failed") return typeof cause === "string" && (fallback === undefined || isScores(fallback));
  return kind === "scored" ? isScores(scores) : kind === "verdict" && isVerdict(verdict);
}

export function isFacts(value: unknown): value is Facts {
  const { gated, rule } = fieldsOf(value);
  return typeof gated === "boolean" && (rule === undefined || isVerdict(fieldsOf(rule).action));
}

export function isRecordedCall(row: Fields): row is Fields & RecordedCall {
  const named = [row.id, row.source, row.session, row.tool].every((name) => typeof name === "string");
  const labelled = row.label === undefined || isVerdict(fieldsOf(row.label).expected);
  return named && labelled && isReading(row.reading) && isFacts(row.facts);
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
