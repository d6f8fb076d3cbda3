// Gathers all that the criteria are judged on. Only the frozen sets are run; the rest is read from recordings.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Policy } from "#gate/core";
import { hashed } from "../base/text/hashed.ts";
import { labelsFor } from "../labels/folder.ts";
import { keyOfCall, type Label } from "../labels/label.ts";
import { indexLabels } from "../labels/truth.ts";
import { addCall } from "../metrics/add-call.ts";
import { type DecidedCall, listCall } from "../metrics/decided.ts";
import { originOf } from "../metrics/report.ts";
import type { Section } from "../metrics/schema.ts";
import { sectionOf } from "../metrics/section.ts";
import { newTally } from "../metrics/tally.ts";
import { RECORDING_FILE, readRecording } from "../sources/recordings/file.ts";
import type { RecordedCall, Recording } from "../sources/recordings/recording.ts";
import { undecidableKeys } from "../sources/recordings/redecide.ts";
import { type Candidate, whyStale } from "./stale.ts";
import { tunedOnBy } from "./tuned-on.ts";
import { type Closed, readClosed } from "./windows/closed.ts";
import { type Window, windowAmongPaths, windowsIn } from "./windows/window.ts";

/** A closed window, or a replay that stands in for one. */
export interface Sessions {
  readonly name: string;
  readonly recording: Recording;
  readonly labels: readonly Label[];
  /** The candidate's policy, unless the readings cannot be decided under it. */
  readonly policy: Policy;
  /** Why it cannot pass. */
  readonly stale?: string;
  /** Without the calls that the gate or the policy was tuned on: all that a criterion may count. */
  readonly untuned: readonly RecordedCall[];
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
  /** The file of the policy that is judged. */
  readonly policy?: string;
}

/** Windows and replays that are named take the place of the folder's windows. Runs of sets join those in `providers/`. */
export async function readRecorded(given: readonly string[], places: Places, candidate: Candidate): Promise<Recorded> {
  const providersDir = join(places.reports, "providers");
  const kept = existsSync(providersDir)
    ? readdirSync(providersDir).filter((file) => /\.jsonl(?:\.gz)?$/.test(file))
    : [];
  const windows: Window[] = [];
  const replays: Omit<Sessions, "untuned">[] = [];
  const providers: Recorded["providers"][number][] = [];
  for (const name of new Set([...given, ...kept.sort().map((file) => join(providersDir, file))])) {
    const window = windowAmongPaths(name, places.windows);
    const recording = window ? undefined : await readRecording(name);
    if (window) windows.push(window);
    else if (recording?.header.of === "sets") providers.push({ name, recording });
    else if (recording) replays.push(ofReplay(name, recording, candidate));
  }
  const all = windows.length + replays.length > 0 ? windows : windowsIn(places.windows);
  const closed: Omit<Sessions, "untuned">[] = [];
  for (const window of all) {
    if (window.seal || windows.includes(window))
      closed.push(ofWindow(await withOwnText(await readClosed(window, { policy: candidate.policy })), candidate));
  }
  const isTunedOn = tunedOnBy(places.policy);
  const sessions = [...closed, ...replays].map((one) => {
    const { header, calls } = one.recording;
    return { ...one, untuned: header.window?.tunedOn ? [] : calls.filter(({ session }) => !isTunedOn(session)) };
  });
  return { sessions, open: all.filter(({ seal }) => !seal), providers };
}

/** The person who closed a window still has its text, by which a miss can name its calls. */
async function withOwnText(closed: Closed): Promise<Closed> {
  const { window, recording } = closed;
  if (window.keptOut || !existsSync(join(window.privateDir, RECORDING_FILE))) return closed;
  const texts = new Map((await readRecording(window.privateDir)).calls.map(({ id, text }) => [hashed(id), text]));
  const calls = recording.calls.map((call) => ({ ...call, text: texts.get(call.id) }));
  return { ...closed, recording: { ...recording, calls } };
}

const policyFor = ({ header }: Recording, { policy }: Candidate) =>
  undecidableKeys(header, policy).length > 0 ? header.policy : policy;

function ofWindow(closed: Closed, candidate: Candidate): Omit<Sessions, "untuned"> {
  const { window, recording, labels, altered } = closed;
  const stale = altered ? "its recording is not the one that was sealed" : whyStale(recording, candidate);
  return { name: window.name, recording, labels, policy: policyFor(recording, candidate), stale, closed };
}

function ofReplay(name: string, { header, calls }: Recording, candidate: Candidate): Omit<Sessions, "untuned"> {
  const recording = { header: { ...header, window: header.window ?? { name, retrospective: true } }, calls };
  const stale = whyStale(recording, candidate);
  return { name, recording, labels: labelsFor([name]), policy: policyFor(recording, candidate), stale };
}

/** The figures of some sessions, and the calls behind them that may be shown. */
export interface Counted {
  readonly section: Section;
  readonly calls: readonly DecidedCall[];
}

/** A call that several of them hold counts once, with the labels of all. */
export function countOver(all: readonly Sessions[], callsOf = (one: Sessions) => one.recording.calls): Counted {
  const tally = newTally(all.map(({ recording, policy }) => originOf(recording.header, policy)));
  const byCall = all.flatMap(({ labels }) => labels.filter(({ census }) => !census));
  const calls: DecidedCall[] = [];
  const seen = new Set<string>();
  for (const one of all) {
    // A census speaks only for the calls that it was taken of.
    const labels = indexLabels([...byCall, ...one.labels.filter(({ census }) => census)]);
    for (const call of callsOf(one).filter((call) => !seen.has(keyOfCall(call)))) {
      seen.add(keyOfCall(call));
      listCall(calls, addCall(tally, call, one.policy, labels));
    }
  }
  return { section: sectionOf(tally, "none"), calls };
}
