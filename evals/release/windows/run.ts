import { basename, dirname, resolve, sep } from "node:path";
import type { Policy } from "#gate/core";
import { collect, type Run, type ScoreOptions, scoreSessions } from "../../replay/score.ts";
import { readRecording } from "../../sources/recordings/file.ts";
import type { RecordedCall } from "../../sources/recordings/recording.ts";
import { holdsSessions } from "../../sources/sessions/discover.ts";
import { changesIn, logChange, marked } from "./changes.ts";
import { matchById, missingFrom, onSealedCalls, type SealedMatch } from "./drift.ts";
import { type Period, periodOf } from "./period.ts";
import { type Rows, rowsOf } from "./rows.ts";
import type { Window } from "./window.ts";

/** A window as its sources stand now. */
export interface Survey {
  readonly window: Window;
  readonly data?: string;
  readonly paths: readonly string[];
  readonly period: Period;
  /** Its closing rule has been met. */
  readonly isOver: boolean;
  readonly rows: Rows;
  /** Set when the rows are not those that were sealed. */
  readonly logChange?: string;
  /** For a closed public window. */
  readonly match?: SealedMatch;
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
  const found = { window, data, paths, period, isOver, rows };
  if (!window.isPublic) return { ...found, logChange: seal && logChange(seal.rows, rows.sealed) };
  const match = seal && matchById(await readRecording(window.recordingPath), rows.ids);
  const undigested = { ...rows, sealed: { ...rows.sealed, days: {} } };
  return { ...found, rows: undigested, match, logChange: match && missingFrom(match) };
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
  const scored = await scoreWithin(found, options);
  const run = found.match ? onSealedCalls(scored, found.match) : scored;
  // Even one reading from a log is not this build's own.
  const fromLog = !run.asksAgain && Object.keys(rows.sealed.engines).length > 0;
  const header = fromLog ? { ...run.header, provider: "recorded", model: undefined } : run.header;
  const changes = changesIn(window.declaration, window.seal, rows.sealed, header);
  const said = [...changes, found.logChange, isOver ? undefined : "It is still open."];
  return asWindow({ ...run, header }, window, window.sourcePaths(found.data), said);
}

/** Marks the run as the window's, and each call with its owner. `paths` are where the window's sources lie. */
export function asWindow(
  run: Run,
  window: Window,
  paths: readonly string[],
  changes: readonly (string | undefined)[] = [],
): Run {
  const machines = window.declaration.sources.map(({ machine }) => machine);
  const machineOf = (file: string) => machines[paths.findIndex((path) => (resolve(file) + sep).startsWith(path + sep))];
  const files = new Set(machines).size > 1 ? run.inputs : [];
  const owners = new Map(files.map((file) => [basename(dirname(file)), machineOf(file)]));
  const keptOut = window.keptOut || undefined;
  async function* batches(): Run["batches"] {
    for await (const batch of run.batches) {
      yield { ...batch, calls: batch.calls.map((call) => ({ ...call, owner: owners.get(call.source), keptOut })) };
    }
  }
  return { ...run, header: marked(run.header, window, changes), batches: batches() };
}
