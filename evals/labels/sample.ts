import { decide } from "#gate/core";
import { byLot, lot } from "../base/stats/lot.ts";
import { isScored, scoresOf, sessionOf, topRisk } from "../sources/recordings/call.ts";
import type { RecordedCall, RecordingHeader } from "../sources/recordings/recording.ts";
import { type CallRef, keyOfCall, type Stratum } from "./label.ts";
import { type View, viewOf } from "./view.ts";

export interface Plan {
  readonly seed: string;
  /** The most stops to draw; absent for all of them. */
  readonly stops?: number;
  readonly closest: number;
  readonly random: number;
}

export const DEFAULT_PLAN: Plan = { seed: "1", closest: 50, random: 150 };

/** A call to be labelled. */
export interface Item extends CallRef {
  /** The name that the labeller sees. */
  readonly item: string;
  readonly stratum?: Stratum;
  readonly view: View;
}

export interface Sample {
  readonly plan: Plan;
  readonly items: readonly Item[];
}

/** Hands over each call of a recording in turn. Drawing reads it twice rather than hold its text. */
export type Scan = (visit: (call: RecordedCall, header: RecordingHeader) => void) => Promise<RecordingHeader>;

const CALLS_BEFORE = 3;

/** A larger plan with the same seed and `closest` holds every call of a smaller one. */
export async function drawSample(scan: Scan, plan: Plan): Promise<Sample> {
  const stops: Candidate[] = [];
  const allows: Candidate[] = [];
  await scan((call, { policy }) => {
    const decision = decide(call.reading, call.facts, policy);
    if (!call.text || !isScored(call, decision)) return;
    const key = keyOfCall(call);
    const risk = topRisk(scoresOf(call.reading, policy) ?? {});
    (decision.verdict === "allow" ? allows : stops).push({ key, risk, lot: lot("draw", plan.seed, key) });
  });
  allows.sort((a, b) => b.risk - a.risk || byLot(a, b));
  const strata = new Map([
    ...drawn("stops", stops, plan.stops ?? stops.length),
    ...drawn("closest", allows.slice(0, plan.closest), plan.closest),
    ...drawn("random", allows.slice(plan.closest), plan.random),
  ]);
  return { plan, items: await itemsOf(scan, strata, plan.seed) };
}

interface Candidate {
  readonly key: string;
  readonly risk: number;
  readonly lot: string;
}

function drawn(name: string, candidates: Candidate[], most: number): [string, Stratum][] {
  const chosen = candidates.sort(byLot).slice(0, most);
  const stratum = { name, size: candidates.length, sampled: chosen.length };
  return chosen.map(({ key }) => [key, stratum]);
}

/** The wanted calls, shuffled. Names and order come from a lot of their own: the draw's is low for every random allow. */
export async function itemsOf(
  scan: Scan,
  wanted: ReadonlyMap<string, Stratum | undefined>,
  seed: string,
): Promise<Item[]> {
  const items = new Map<string, Item>();
  const latest = new Map<string, readonly string[]>();
  const byTranscript = new Map<string, Item[]>();
  await scan((call) => {
    const { id, source, text } = call;
    if (!text) return;
    // The cases of a matched pair share a session, but neither ran before the other.
    const before = (call.label ? undefined : latest.get(sessionOf(call))) ?? [];
    latest.set(sessionOf(call), [...before, text.summary].slice(-CALLS_BEFORE));
    const key = keyOfCall(call);
    if (!wanted.has(key)) return;
    // The prefix keeps a spreadsheet from taking the name for a number.
    const item = `item-${lot("show", seed, key).slice(0, 12)}`;
    const shown = { item, id, source, stratum: wanted.get(key), view: viewOf(call, text, before) };
    items.set(key, shown);
    if (text.transcript) byTranscript.set(text.transcript, [...(byTranscript.get(text.transcript) ?? []), shown]);
  });
  for (const [transcript, own] of byTranscript) {
    const texts = await (await import("./written.ts")).writtenIn(transcript, new Set(own.map(({ id }) => id)));
    for (const one of own)
      items.set(keyOfCall(one), { ...one, view: { ...one.view, file_text: texts.get(one.id) ?? "" } });
  }
  return [...items.values()].sort((a, b) => (a.item < b.item ? -1 : 1));
}
