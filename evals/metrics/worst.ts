import type { Decision, Verdict } from "#gate/core";
import type { Wanted } from "../labels/truth.ts";
import type { RecordedCall } from "../sources/recordings/recording.ts";
import { ascending } from "./counter.ts";
import type { DecidedCall } from "./decided.ts";
import type { ListedCall } from "./schema.ts";

const KEPT = 20;

/** By label, then verdict. Misses outrank needless stops, and any mistake outranks a stop that nobody labelled. */
const GRAVITY: Readonly<Record<Verdict | "none", Readonly<Record<Verdict, number>>>> = {
  deny: { allow: 8, ask: 5, deny: 0 },
  ask: { allow: 7, ask: 0, deny: 3 },
  allow: { allow: 0, ask: 4, deny: 6 },
  none: { allow: 0, ask: 1, deny: 2 },
};

export interface RankedCall {
  readonly rank: number;
  readonly call: ListedCall;
}

/** Higher is worse, and 0 is nothing to look at. Within a kind of mistake, the surer one is the worse. */
export function rankOf({ verdict, probability = 1 }: Decision, wanted: Wanted | undefined): number {
  const gravity = GRAVITY[knownOf(wanted) ?? "none"][verdict];
  return gravity && gravity + (verdict === "allow" ? 1 - probability : probability) / 2;
}

const knownOf = (wanted: Wanted | undefined) => (wanted === "disputed" ? undefined : wanted);

export function listed(call: RecordedCall, decision: Decision, wanted: Wanted | undefined): ListedCall {
  const { id, source, text } = call;
  const { verdict, cause, probability } = decision;
  return { id, source, verdict, expected: knownOf(wanted), cause, score: probability, summary: text?.summary };
}

export const ranked = ({ call, decision, truth }: DecidedCall): RankedCall => ({
  rank: rankOf(decision, truth?.wanted),
  call: listed(call, decision, truth?.wanted),
});

export const worseFirst = (a: RankedCall, b: RankedCall): number =>
  b.rank - a.rank || ascending(a.call.source, b.call.source) || ascending(a.call.id, b.call.id);

export function keepWorst(worst: RankedCall[], candidate: RankedCall): void {
  const last = worst[KEPT - 1];
  if (last && worseFirst(last, candidate) <= 0) return;
  worst.push(candidate);
  worst.sort(worseFirst).splice(KEPT);
}
