// Gathers all that the criteria are judged on. Only the frozen sets are run; the rest is read from recordings.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Policy } from "../../gate/core/policy.ts";
import { labelsFor } from "../labels/folder.ts";
import { keyOfCall, type Label } from "../labels/label.ts";
import { addCall } from "../metrics/add-call.ts";
import { runOf } from "../metrics/report.ts";
import type { Section } from "../metrics/schema.ts";
import { sectionOf } from "../metrics/section.ts";
import { newTally } from "../metrics/tally.ts";
import { indexLabels } from "../metrics/truth.ts";
import { readRecording } from "../recording/file.ts";
import type { Recording } from "../recording/recording.ts";
import { undecidableKeys } from "../recording/redecide.ts";
import { type Closed, readClosed } from "../windows/closed.ts";
import { type Window, windowAmongPaths, windowsIn } from "../windows/window.ts";
import { type Candidate, whyStale } from "./stale.ts";

/** A closed window, or a replay that stands in for one. */
export interface Sessions {
  readonly name: string;
  readonly recording: Recording;
  readonly labels: readonly Label[];
  /** The candidate's policy, unless the readings cannot be decided under it. */
  readonly policy: Policy;
  /** Why it cannot pass. */
  readonly stale?: string;
  readonly closed?: Closed;
}

export interface Recorded {
  readonly sessions: readonly Sessions[];
  /** Declared, and not closed yet. */
  readonly open: readonly Window[];
  /** The frozen sets, as other providers answered them. */
  readonly providers: readonly { readonly name: string; readonly recording: Recording }[];
}

export const NOTHING_RECORDED: Recorded = { sessions: [], open: [], providers: [] };

export interface Places {
  readonly windows: string;
  readonly reports: string;
}

/** Windows and replays that are named take the place of the folder's windows. Runs of sets join those in `providers/`. */
export async function readRecorded(given: readonly string[], places: Places, candidate: Candidate): Promise<Recorded> {
  const providersDir = join(places.reports, "providers");
  const kept = existsSync(providersDir)
    ? readdirSync(providersDir).filter((file) => /\.jsonl(?:\.gz)?$/.test(file))
    : [];
  const windows: Window[] = [];
  const replays: Sessions[] = [];
  const providers: Recorded["providers"][number][] = [];
  for (const name of new Set([...given, ...kept.sort().map((file) => join(providersDir, file))])) {
    const window = windowAmongPaths(name, places.windows);
    const recording = window ? undefined : await readRecording(name);
    if (window) windows.push(window);
    else if (recording?.header.of === "sets") providers.push({ name, recording });
    else if (recording) replays.push(ofReplay(name, recording, candidate));
  }
  const all = windows.length + replays.length > 0 ? windows : windowsIn(places.windows);
  const closed: Sessions[] = [];
  for (const window of all) {
    if (window.seal || windows.includes(window))
      closed.push(ofWindow(await readClosed(window, { policy: candidate.policy }), candidate));
  }
  return { sessions: [...closed, ...replays], open: all.filter(({ seal }) => !seal), providers };
}

const policyFor = ({ header }: Recording, { policy }: Candidate) =>
  undecidableKeys(header, policy).length > 0 ? header.policy : policy;

function ofWindow(closed: Closed, candidate: Candidate): Sessions {
  const { window, recording, labels, altered } = closed;
  const stale = altered ? "its recording is not the one that was sealed" : whyStale(recording, candidate);
  return { name: window.name, recording, labels, policy: policyFor(recording, candidate), stale, closed };
}

function ofReplay(name: string, { header, calls }: Recording, candidate: Candidate): Sessions {
  const recording = { header: { ...header, window: header.window ?? { name, retrospective: true } }, calls };
  const stale = whyStale(recording, candidate);
  return { name, recording, labels: labelsFor([name]), policy: policyFor(recording, candidate), stale };
}

/** A call that several of them hold counts once, with the labels of all. */
export function sectionOver(all: readonly Sessions[]): Section {
  const tally = newTally(all.map(({ recording, policy }) => runOf(recording.header, policy)));
  const labels = indexLabels(all.flatMap((one) => one.labels));
  const seen = new Set<string>();
  for (const { recording, policy } of all) {
    const fresh = recording.calls.filter((call) => !seen.has(keyOfCall(call)));
    for (const call of fresh) {
      seen.add(keyOfCall(call));
      addCall(tally, call, policy, labels);
    }
  }
  const section = sectionOf(tally, "none");
  return all.length > 1 ? { ...section, name: "All windows" } : section;
}
