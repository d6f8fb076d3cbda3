import { type Policy, policyId } from "#gate/core";
import type { Label } from "../../labels/label.ts";
import { readRecording } from "../../sources/recordings/file.ts";
import type { Recording } from "../../sources/recordings/recording.ts";
import { changesIn, marked } from "./changes.ts";
import { labelsOf } from "./labels.ts";
import { survey } from "./run.ts";
import { hashOfFile, type Seal } from "./seal.ts";
import type { Window } from "./window.ts";

/** A closed window as evidence. */
export interface Closed {
  readonly window: Window;
  readonly seal: Seal;
  readonly recording: Recording;
  readonly labels: readonly Label[];
  /** The recording is not the one that was sealed. */
  readonly altered: boolean;
  /** How it departed from its declaration. What became of the log after the close is not among these. */
  readonly departures: readonly string[];
}

const ALTERED = "Its recording is not the one that was sealed.";

/** Needs no source. Where the sources are at hand, they are held against the seal. `policy` is the one to decide under. */
export async function readClosed(
  window: Window,
  { data, policy }: { data?: string; policy?: Policy } = {},
): Promise<Closed> {
  const seal = window.requireSeal();
  const { header, calls } = await readRecording(window.recordingPath);
  const altered = hashOfFile(window.recordingPath) !== seal.recording;
  const departures = changesIn(window.declaration, seal, seal.rows, {
    ...header,
    policyId: policy ? policyId(policy) : header.policyId,
  });
  // A public window's sources are only copies, so they are looked at only when they are named.
  const found =
    (data !== undefined || !window.isPublic) && window.hasSources(data)
      ? await survey(window, header.policy, data)
      : undefined;
  const changes = [...departures, altered ? ALTERED : undefined, found?.logChange];
  const recording = {
    header: marked(header, window, changes),
    calls: window.keptOut ? calls.map((call) => ({ ...call, keptOut: true })) : calls,
  };
  return { window, seal, recording, labels: labelsOf(window), altered, departures };
}
