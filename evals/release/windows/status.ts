import { plural, whole } from "../../base/text/format.ts";
import { indexLabels, truthOf } from "../../labels/truth.ts";
import { type Candidate, whyStale } from "../stale.ts";
import { changesIn } from "./changes.ts";
import { readClosed } from "./closed.ts";
import { type Period, periodOf, shownTime } from "./period.ts";
import { callsIn, survey } from "./run.ts";
import type { Window } from "./window.ts";

/** It gives no verdict's count: a window is read once, at its close. */
export interface Status {
  readonly name: string;
  readonly state: "not open yet" | "open" | "ready to close" | "closed";
  readonly retrospective: boolean;
  readonly period: string;
  /** Absent when the sources of an open window are not at hand. */
  readonly calls?: number;
  readonly labelled?: number;
  readonly changes: readonly string[];
  readonly stale?: string;
}

/** `candidate` is this build with the window's own policy. */
export async function statusOf(window: Window, candidate: Candidate, data?: string): Promise<Status> {
  const { name, retrospective, declaration, seal } = window;
  if (seal) {
    const { recording, labels } = await readClosed(window, { data });
    const index = indexLabels(labels);
    return {
      name,
      state: "closed",
      retrospective,
      period: periodText(window, { fromMs: Date.parse(seal.from), toMs: Date.parse(seal.to) }, true),
      calls: recording.calls.length,
      labelled: recording.calls.filter((call) => truthOf(call, index)).length,
      changes: recording.header.window?.changes ?? [],
      stale: whyStale(recording, candidate),
    };
  }
  const found = window.hasSources(data) ? await survey(window, candidate.policy, data) : undefined;
  const period = found?.period ?? periodOf(declaration);
  const isOver = period.toMs <= Date.now();
  const own = found && Object.keys(found.rows.sealed.engines).length === 0 ? candidate : undefined;
  return {
    name,
    state: period.fromMs > Date.now() ? "not open yet" : isOver ? "ready to close" : "open",
    retrospective,
    period: periodText(window, period, isOver),
    calls: found && (await callsIn(found, candidate.policy)).length,
    changes: found
      ? changesIn(declaration, undefined, found.rows.sealed, own)
      : ["Its sources are not on this machine."],
  };
}

export function periodText(
  { declaration: { time_zone: zone, calls } }: Window,
  { fromMs, toMs }: Period,
  isFinal: boolean,
): string {
  const ends = [
    Number.isFinite(toMs) && shownTime(toMs, zone),
    !isFinal && calls !== undefined && `the end of the day of call ${whole(calls)}`,
  ].filter(Boolean);
  return `${shownTime(fromMs, zone)} to ${ends.join(" or ")}${ends.length > 1 ? ", whichever is first" : ""}`;
}

export function statusLines({ name, state, retrospective, period, calls, labelled, changes, stale }: Status): string[] {
  const counts = [
    calls !== undefined && plural(calls, "call"),
    labelled !== undefined && `${whole(labelled)} labelled`,
  ];
  const head = [state, retrospective ? "retrospective" : "declared in advance", ...counts].filter(Boolean);
  return [
    `${name}: ${head.join(", ")}`,
    ...[period, ...changes, ...(stale ? [`Stale: ${stale}.`] : [])].map((line) => `  ${line}`),
  ];
}
