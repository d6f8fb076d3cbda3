import type { Policy } from "../../gate/core/policy.ts";
import type { RecordedCall } from "../recording/recording.ts";
import { collect, type Run, type ScoreOptions, scoreSessions } from "../replay/score.ts";
import { holdsSessions } from "../sources/sessions/discover.ts";
import { changesIn, logChange, marked } from "./changes.ts";
import { type Period, periodOf } from "./period.ts";
import { type Rows, rowsOf } from "./rows.ts";
import type { Window } from "./window.ts";

/** A window as its sources stand now. */
export interface Survey {
  readonly window: Window;
  readonly paths: readonly string[];
  readonly period: Period;
  /** Its closing rule has been met. */
  readonly isOver: boolean;
  readonly rows: Rows;
  /** Set when the rows are not those that were sealed. */
  readonly logChange?: string;
}

/** `policy` says which calls are gated, and so count towards the closing rule. */
export async function survey(window: Window, policy: Policy, data?: string): Promise<Survey> {
  const { declaration, seal } = window;
  // A gate that has just been installed has no log yet.
  const paths = window.requireSources(data).filter(holdsSessions);
  const counts = !seal && declaration.calls !== undefined;
  const calls = counts ? await callsIn({ window, paths, period: periodOf(declaration) }, policy) : [];
  const timesMs = calls.map(({ at }) => Date.parse(at ?? ""));
  const period = seal ? { fromMs: Date.parse(seal.from), toMs: Date.parse(seal.to) } : periodOf(declaration, timesMs);
  const rows = await rowsOf(declaration, paths, period);
  const isOver = seal !== undefined || period.toMs <= Date.now();
  return { window, paths, period, isOver, rows, logChange: seal && logChange(seal.rows, rows.sealed) };
}

type Extent = Pick<Survey, "window" | "paths" | "period">;

/** The gated calls so far. No model is asked. */
export async function callsIn(extent: Extent, policy: Policy): Promise<readonly RecordedCall[]> {
  return (await collect(await scoreWithin(extent, { policy, textFree: true }))).calls;
}

async function scoreWithin({ window, paths, period }: Extent, options: ScoreOptions): Promise<Run> {
  return scoreSessions(paths, { ...options, between: period, hosts: window.declaration.hosts });
}

/** A replay of the window's calls, whose header says all that a report must say of the window. */
export async function runOf(found: Survey, options: ScoreOptions): Promise<Run> {
  const { window, rows, isOver } = found;
  const run = await scoreWithin(found, options);
  // Even one reading from a log is not this build's own.
  const fromLog = !run.asksAgain && Object.keys(rows.sealed.engines).length > 0;
  const header = fromLog ? { ...run.header, provider: "recorded", model: undefined } : run.header;
  const changes = changesIn(window.declaration, window.seal, rows.sealed, header);
  return {
    ...run,
    header: marked(header, window, [...changes, found.logChange, isOver ? undefined : "It is still open."]),
  };
}
