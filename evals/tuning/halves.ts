import {
  calibrated,
  type Decision,
  decide,
  type Facts,
  InputError,
  type Policy,
  type Reading,
  type Verdict,
} from "#gate/core";
import { byLot, lot } from "../base/stats/lot.ts";
import { keyOfCall, type Label } from "../labels/label.ts";
import { answerOf, indexLabels, isUncovered, type Truth, truthOf } from "../labels/truth.ts";
import type { Stop } from "../metrics/stop-groups.ts";
import { isScored, sessionOf } from "../sources/recordings/call.ts";
import type { scanRecording } from "../sources/recordings/file.ts";
import type { RecordingHeader } from "../sources/recordings/recording.ts";
import { requireDecidable } from "../sources/recordings/redecide.ts";
import { LOWEST_ASK } from "./knobs.ts";

type Scanning = Parameters<typeof scanRecording>;

/** A recording to tune on. */
export interface TuningInput {
  readonly name: string;
  readonly scan: (visit: Scanning[1], wantsText?: Scanning[2]) => Promise<RecordingHeader>;
  readonly labels: readonly Label[];
  /** It was kept out of fitting, so nothing is chosen on it and none of it is shown. */
  readonly confirmsOnly?: boolean;
}

export interface Observed {
  readonly reading: Reading;
  readonly facts: Facts;
  /** Under the policy that tuning starts from. */
  readonly verdict: Verdict;
  readonly truth?: Truth;
  readonly yesTo?: readonly string[];
  /** A labeller would stop it, or the person rejected it. */
  readonly unwanted?: boolean;
  /** Kept for the few calls of real sessions that were stopped or unwanted. */
  stop?: Stop;
}

export interface ObservedSession {
  readonly name: string;
  readonly calls: Observed[];
  readonly startedAt?: string;
  readonly confirmsOnly: boolean;
}

/** The sessions to choose a policy on, and those to confirm it on. */
export interface Halves {
  /** The policy to start from. */
  readonly policy: Policy;
  readonly choosing: readonly ObservedSession[];
  readonly confirming: readonly ObservedSession[];
  /** True when the confirming sessions are those that were kept out of fitting. */
  readonly keptOut: boolean;
  /** Cases of a test split, which play no part. */
  readonly testCases: number;
  readonly retrospective: boolean;
}

/** `flatMap` is several times slower. */
export function callsOf(sessions: readonly ObservedSession[]): Observed[] {
  const all: Observed[] = [];
  for (const { calls } of sessions) for (const call of calls) all.push(call);
  return all;
}

const PLAIN: Decision = { verdict: "allow", enforced: "allow", source: "score", cause: "none" };

/** No ask threshold that the policy has, or that tuning tries, reaches down to any of the call's risks. */
export function isLow({ reading, facts }: Pick<Observed, "reading" | "facts">, policy: Policy): boolean {
  if (reading.kind !== "scored" || reading.certain || reading.truncated || facts.rule || facts.floor) return false;
  const { ask, questions } = policy.thresholds;
  const scores = calibrated(reading.scores, reading.provider, policy);
  for (const name in scores)
    if (name !== "authorized" && (scores[name] ?? 0) >= Math.min(LOWEST_ASK, questions[name]?.ask ?? ask)) return false;
  return true;
}

/** Reads the inputs and parts their sessions. Without `given`, the policy is that of the first recording. */
export async function readHalves(
  inputs: readonly TuningInput[],
  given: Policy | undefined,
  seed: string,
  choosingShare = 0.5,
): Promise<Halves> {
  const sessions = new Map<string, ObservedSession>();
  const seen = new Set<string>();
  const headers = new Map<string, RecordingHeader>();
  let policy = given;
  let testCases = 0;
  // Kept-out inputs go first, so that a call that two recordings hold only confirms.
  for (const { name, scan, labels, ...input } of inputs.toSorted(
    (a, b) => Number(!a.confirmsOnly) - Number(!b.confirmsOnly),
  )) {
    const index = indexLabels(labels);
    const visit: Scanning[1] = (call, { policy: recorded, provider }) => {
      policy ??= recorded;
      if (call.label?.split === "test") return void testCases++;
      const { reading, facts } = call;
      const decision = call.text || !isLow(call, policy) ? decide(reading, facts, policy) : PLAIN;
      const truth = truthOf(call, index);
      if (!isScored(call, decision) || (!truth && isUncovered(call, index))) return;
      if (inputs.length > 1 && seen.size === seen.add(`${provider}\n${keyOfCall(call)}`).size) return;
      const key = sessionOf(call);
      let session = sessions.get(key);
      if (!session) {
        const confirmsOnly = input.confirmsOnly || call.keptOut === true;
        session = { name: call.session, calls: [], startedAt: call.at, confirmsOnly };
        sessions.set(key, session);
      }
      const { verdict } = decision;
      const unwanted = (truth && truth.wanted !== "allow") || answerOf(call, index) === "rejected";
      const isKept = (verdict !== "allow" || unwanted) && call.text && !call.label;
      const stop = isKept ? { call, decision } : undefined;
      session.calls.push({ reading, facts, verdict, truth, yesTo: call.label?.yesTo, unwanted, stop });
    };
    // Text is most of a recording, and only the calls that are kept need theirs.
    const mayBeKept: Scanning[2] = (call, header) =>
      index.has(call.id) || call.answered !== undefined || !isLow(call, policy ?? header.policy);
    headers.set(name, await scan(visit, mayBeKept));
  }
  if (!policy || sessions.size === 0) {
    const why =
      testCases > 0 ? "a test split is never tuned on, and there is no other case" : "there is no scored call";
    throw new InputError(`${inputs.map(({ name }) => name).join(", ")}: ${why}.`);
  }
  for (const [name, header] of headers) requireDecidable(header, policy, name);
  const retrospective = [...headers.values()].some(({ window }) => window?.retrospective);
  return { policy, ...parted(sessions, seed, choosingShare), testCases, retrospective };
}

/** Sessions that were kept out of fitting confirm. Without any, the later ones do; cases have no time, and draw lots. */
function parted(sessions: ReadonlyMap<string, ObservedSession>, seed: string, choosingShare: number) {
  const ordered = Array.from(sessions, ([key, session]) => ({
    session,
    time: Date.parse(session.startedAt ?? "") || 0,
    lot: lot(seed, key),
  }))
    .sort((a, b) => a.time - b.time || byLot(a, b))
    .map(({ session }) => session);
  const keptOut = ordered.some(({ confirmsOnly }) => confirmsOnly);
  const open = ordered.filter(({ confirmsOnly }) => !confirmsOnly);
  const count = keptOut ? open.length : Math.ceil(open.length * choosingShare);
  const confirming = keptOut ? ordered.filter(({ confirmsOnly }) => confirmsOnly) : open.slice(count);
  return { choosing: open.slice(0, count), confirming, keptOut };
}
