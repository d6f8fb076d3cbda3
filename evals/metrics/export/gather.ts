import { statSync } from "node:fs";
import { InputError } from "#gate/core";
import { hashed } from "../../base/text/hashed.ts";
import { indexLabels } from "../../labels/truth.ts";
import { sessionOf } from "../../sources/recordings/call.ts";
import { scanRecording } from "../../sources/recordings/file.ts";
import type { RecordingHeader } from "../../sources/recordings/recording.ts";
import { requireDecidable } from "../../sources/recordings/redecide.ts";
import { addCall } from "../add-call.ts";
import type { DecidedCall } from "../decided.ts";
import { listCall } from "../decided.ts";
import { originOf, type ReportOptions } from "../report.ts";
import { newTally } from "../tally.ts";
import { type Aggregates, readAggregates } from "./aggregates.ts";
import { anonymise } from "./anonymise.ts";

/** The counts of one input. With a header it was a recording, and its tally still holds the user's words. */
export interface Gathered extends Aggregates {
  readonly path: string;
  readonly header?: RecordingHeader;
}

/** Counts a recording, without holding its calls, or reads an export. */
export async function gather(
  path: string,
  { policy, labels, listed }: ReportOptions = {},
  visit?: (one: DecidedCall) => void,
): Promise<Gathered> {
  if (isExport(path)) {
    if (policy || labels)
      throw new InputError(`${path}: an export holds no calls, so no policy or labels can be applied to it.`);
    return { path, ...readAggregates(path) };
  }
  const tally = newTally();
  const index = indexLabels(labels);
  const firstCalls = new Map<string, string>();
  const header = await scanRecording(path, (call, header) => {
    const one = addCall(tally, call, policy ?? header.policy, index);
    if (!firstCalls.has(sessionOf(call))) firstCalls.set(sessionOf(call), call.id);
    if (listed) listCall(listed, one);
    if (one) visit?.(one);
  });
  if (policy) requireDecidable(header, policy, path);
  tally.runs.push(originOf(header, policy));
  return {
    path,
    header,
    tally,
    shard: header.shard,
    openings: [...firstCalls].map((opening) => hashed(opening.join("\n"))),
  };
}

/** A recording is a folder or JSON Lines, and may be far too large to read whole just to tell. */
const isExport = (path: string) =>
  !/\.(?:jsonl|gz)$/i.test(path) && statSync(path, { throwIfNoEntry: false })?.isFile();

/** The input as it may be shared. */
export const aggregatesOf = ({ header, openings, shard, tally }: Gathered): Aggregates => ({
  openings,
  shard,
  tally: header ? anonymise(tally) : tally,
});
