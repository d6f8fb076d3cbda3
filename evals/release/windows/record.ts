// Writes a window's text-free recording, and keeps its seal in step.

import { InputError } from "#gate/core";
import type { Label } from "../../labels/label.ts";
import { collect, type ScoreOptions } from "../../replay/score.ts";
import { writeRecording } from "../../sources/recordings/file.ts";
import type { RecordedCall, Recording } from "../../sources/recordings/recording.ts";
import { fingerprintOf } from "./declaration.ts";
import { labelsOf, publishLabels } from "./labels.ts";
import { runOf, type Survey, survey } from "./run.ts";
import { hashOfFile, sealFile } from "./seal.ts";
import { textFreeCall } from "./text-free.ts";
import type { Window } from "./window.ts";

/** Publishes the recording, whose calls are text-free already. The first time, this closes the window. */
export function publish({ window, period, rows }: Survey, recording: Recording, labels: readonly Label[] = []): void {
  const ids = new Set(recording.calls.map(({ id }) => id));
  const held = new Set(labelsOf(window).map(({ id }) => id));
  // A label that the window has stays, even if this policy gives its call no row.
  const sources = new Set(recording.calls.map(({ source }) => source));
  const all = labelsOf(window, labels).filter(({ id, source, census }) =>
    census ? source === undefined || sources.has(source) : ids.has(id) || held.has(id),
  );
  const seal = window.seal ?? {
    closedAt: new Date().toISOString(),
    from: new Date(period.fromMs).toISOString(),
    to: new Date(period.toMs).toISOString(),
    declaration: fingerprintOf(window.declaration),
    recording: "",
    rows: rows.sealed,
  };
  writeRecording(window.recordingPath, recording);
  sealFile.write(window.sealPath, { ...seal, recording: hashOfFile(window.recordingPath) });
  publishLabels(window, all);
}

export interface Again {
  readonly data?: string;
  /** Labels to add, under the calls' own ids. */
  readonly labels?: readonly Label[];
  /** Keep the recording under this name, as another gate's or another set-up's, beside Wicket's own. */
  readonly peer?: string;
}

/** Records the sealed rows again. Rows that have changed never replace them. */
export async function recordAgain(
  window: Window,
  options: ScoreOptions,
  { data, labels, peer }: Again,
): Promise<Recording & { readonly notes: readonly string[] }> {
  window.requireSeal();
  const found = await survey(window, options.policy, data);
  if (found.logChange) {
    throw new InputError(
      `${window.path}: ${found.logChange} The sealed recording was kept. Restore the sources, or declare a new window.`,
    );
  }
  const run = await runOf(found, { ...options, textFree: true });
  const { header, calls } = await collect(run);
  const recording = { header, calls: calls.map((call) => textFreeCall(call, window.declaration)) };
  if (peer === undefined) publish(found, recording, labels);
  else {
    const model = header.provider === "command" ? peer : header.model;
    writeRecording(window.peerPath(peer), { header: { ...header, model }, calls: recording.calls.map(ofPeer) });
  }
  return { ...recording, notes: run.findings?.().notes ?? [] };
}

/** The facts about a call are Wicket's findings, and none of them is the other gate's. */
export const ofPeer = (call: RecordedCall): RecordedCall =>
  call.reading.provider === "command"
    ? { ...call, facts: { gated: true, hasTask: false, readOnly: false, contained: false, unsure: false } }
    : call;
