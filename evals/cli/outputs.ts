import { existsSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import { decide, InputError, type Policy } from "#gate/core";
import { Draft } from "../base/files/draft.ts";
import { ignoreInGit } from "../base/files/ignore.ts";
import { sweepRuns } from "../base/files/leftovers.ts";
import { OUT_DIR, PROGRAM } from "../base/files/root.ts";
import { renderColumns } from "../base/text/columns.ts";
import { plural } from "../base/text/format.ts";
import { warn } from "../base/text/warn.ts";
import { LABELS_FILE, type Label } from "../labels/label.ts";
import { indexLabels } from "../labels/truth.ts";
import { addCall } from "../metrics/add-call.ts";
import { type DecidedCall, listCall } from "../metrics/decided.ts";
import { finishReport, originOf } from "../metrics/report.ts";
import type { Report } from "../metrics/schema.ts";
import type { Stop } from "../metrics/stop-groups.ts";
import { newTally } from "../metrics/tally.ts";
import { withNotable } from "../replay/notable.ts";
import { rowLine } from "../replay/row.ts";
import type { Run } from "../replay/score.ts";
import { inBrief, renderLead } from "../report/explain.ts";
import { ofCases } from "../report/figures.ts";
import { renderVerdict } from "../report/terminal.ts";
import { mayBeShown } from "../sources/recordings/call.ts";
import { callLines, RECORDING_FILE } from "../sources/recordings/file.ts";
import type { RecordedCall, RecordingHeader } from "../sources/recordings/recording.ts";
import { asTyped } from "./as-typed.ts";
import type { RunOptions } from "./options.ts";
import { progressOf } from "./progress.ts";
import { publish, RUN_FILES } from "./publish.ts";
import { warnIfUnused } from "./report-options.ts";

const SKIPS_SHOWN = 20;

const keeping = () => import("../labels/keep.ts");

/** A run that has been carried out, and whose recording and rows are on disk. */
export interface FinishedRun {
  readonly dir: string;
  readonly report: Report;
  /** Only the calls that a report lists, so that memory does not grow with the run. */
  readonly listed: readonly DecidedCall[];
  readonly stops: readonly Stop[];
  readonly policy: Policy;
}

/** Carries out the run, streaming each call to the recording, the rows and the report's counts. */
export async function record(run: Run, options: RunOptions, labels?: readonly Label[]): Promise<FinishedRun> {
  const dir = options.out ?? newOutDir(run.header);
  refuseToOverwrite(options.rows, [
    ...run.inputs,
    options.policy,
    options.readings,
    ...(options.labels ?? []),
    ...RUN_FILES.map((name) => join(dir, name)),
  ]);
  if (options.rows !== undefined && existsSync(options.rows)) (await keeping()).refuseToReplaceLabels(options.rows);
  ignoreInGit(dir, RUN_FILES);
  const recording = new Draft(join(dir, RECORDING_FILE));
  const rows = options.rows === undefined ? undefined : new Draft(options.rows);
  const { policy } = run.header;
  const tally = newTally();
  const index = indexLabels(labels ?? (await labelsOf(options)));
  const labelled = existsSync(recording.path) ? await (await keeping()).guardLabelled(dir) : undefined;
  const listed: DecidedCall[] = [];
  const stops: Stop[] = [];
  const lineOf = callLines();
  const skipped = { count: 0, shown: [] as string[] };
  let header: RecordingHeader | undefined;
  const begin = (first?: RecordedCall): RecordingHeader => {
    // Only now is it known that the readings come from an audit log.
    const made =
      first?.logged && !run.asksAgain ? { ...run.header, provider: "recorded", model: undefined } : run.header;
    recording.write(`${JSON.stringify(made)}\n`);
    return made;
  };

  const progress = await progressOf(run.size);
  try {
    for await (const batch of run.batches) {
      for (const given of batch.calls) {
        header ??= begin(given);
        const decision = decide(given.reading, given.facts, policy);
        const call = given.logged && decision.verdict !== "allow" ? withNotable(given, policy) : given;
        recording.write(lineOf(call));
        labelled?.see(call);
        rows?.write(rowLine(call, decision));
        const one = addCall(tally, call, policy, index);
        if (one && decision.verdict !== "allow" && mayBeShown(call)) stops.push(inBrief(one));
        // Without a page, only the JUnit file lists calls, and only labelled ones.
        if (options.page || call.label || index.has(call.id)) listCall(listed, one);
      }
      skipped.count += batch.skipped.length;
      skipped.shown.push(...batch.skipped.slice(0, SKIPS_SHOWN - skipped.shown.length));
      progress.advance(batch.progress, batch.calls.length);
    }
  } finally {
    progress.stop();
  }
  labelled?.requireAll();
  if (!header) warn("Found no call to score.");
  header ??= begin();
  recording.commit();
  rows?.commit();
  if (skipped.count > 0) {
    const lines = plural(skipped.count, "line or file", "lines or files");
    warn(`${skipped.shown.map((one) => `${one}.\n`).join("")}Skipped ${lines} that could not be read.`);
  }
  tally.runs.push(originOf(header));
  const report = { ...finishReport(tally), ...run.findings?.() };
  warnIfUnused(options.labels, report.sections);
  return { dir, report, listed, stops, policy };
}

/** Running again into a labelled folder keeps its labels in the report. */
async function labelsOf({ labels, out }: RunOptions): Promise<Label[]> {
  const folders = out !== undefined && existsSync(join(out, LABELS_FILE)) ? [out] : [];
  return labels || folders.length > 0 ? (await import("../labels/folder.ts")).labelsFor(folders, labels) : [];
}

/** Prints the report, and writes it in every format beside the recording. */
export function present({ dir, report, listed, stops, policy }: FinishedRun, options: RunOptions): Promise<void> {
  const { json, page = false } = options;
  const [section] = report.sections;
  if (!section || ofCases(section)) return publish(report, listed, { out: dir, json, page });
  const run = asTyped(dir);
  const next = renderColumns([
    ...(stops.length > 0 ? [["Why each was stopped", `${PROGRAM} explain ${run}`]] : []),
    ...(stops.length > 0 ? [["Make it quieter", `${PROGRAM} tune ${run}`]] : []),
    ["Every figure, and a page", `${PROGRAM} report ${run}`],
  ]);
  const render = () => `${renderLead(section, stops, policy)}\n\n${next}\n\n${renderVerdict(report)}`;
  return publish(report, listed, { out: dir, json, page }, render);
}

/** Never an earlier run's: its readings may have cost money. And never the user's own project, which may be public. */
function newOutDir({ of, madeAt }: RecordingHeader): string {
  sweepRuns(OUT_DIR);
  const time = madeAt.slice(0, 19).replace(/[-:]/g, "").replace("T", "-");
  return join(OUT_DIR, `${of === "sets" ? "eval" : "replay"}-${time}-${process.pid.toString(36)}`);
}

function refuseToOverwrite(path: string | undefined, others: readonly (string | undefined)[]): void {
  const real = (one: string) => (existsSync(one) && !one.startsWith("/dev/") ? realpathSync.native(one) : resolve(one));
  if (path === undefined) return;
  const target = real(path);
  if (others.some((other) => other !== undefined && real(other) === target)) {
    throw new InputError(`${path}: this run needs that file, so --rows will not overwrite it. Name another.`);
  }
}
