import { existsSync } from "node:fs";
import { InputError, policyId } from "#gate/core";
import { PROGRAM } from "../base/files/root.ts";
import { warn } from "../base/text/warn.ts";
import { LabelFolder, labelsFor } from "../labels/folder.ts";
import type { Label } from "../labels/label.ts";
import { judgeBar, judgeBars, lacking } from "../release/bar.ts";
import { readClosed } from "../release/windows/closed.ts";
import { labelsOnRows } from "../release/windows/labels.ts";
import { asWindow, runOf, survey } from "../release/windows/run.ts";
import { type Window, windowCopiedIn } from "../release/windows/window.ts";
import { type Run, scoreSessions } from "../replay/score.ts";
import { requireDecidable } from "../sources/recordings/redecide.ts";
import { EXIT_BY_OUTCOME } from "./exit.ts";
import { policyOf, type RunOptions, scoreOptionsOf } from "./options.ts";
import { type FinishedRun, present, record } from "./outputs.ts";

export async function replayWindow(window: Window, options: RunOptions & { data?: string }): Promise<void> {
  if (window.seal && options.data === undefined && !window.hasSources()) return replaySealed(window, options);
  const found = await survey(window, await policyOf(window.policyPath), options.data);
  const scoring = await scoreOptionsOf({ ...options, policy: options.policy ?? window.policyPath });
  const run = await runOf(found, { ...scoring, rulesAgain: options.policy !== undefined, textFree: window.keptOut });
  const own = labelsOnRows(window, found.rows);
  const finished = await record(run, options, options.labels ? labelsFor([], options.labels) : own);
  keepLabels(finished, own);
  const unfit = !found.isOver
    ? "the window is still open"
    : found.logChange
      ? "the rows are not those that were sealed"
      : options.shard && "this is only a shard";
  await presentWindow(window, finished, options, unfit);
}

/** Replays transcripts that lie in `folder`, with the labels beside it. A copy of a shipped window counts as that window. */
export async function replayLabelled(paths: readonly string[], folder: string, options: RunOptions): Promise<void> {
  const window = windowCopiedIn(folder);
  const run = await scoreSessions(paths, { ...(await scoreOptionsOf(options)), textFree: window?.keptOut });
  const added = options.labels || options.out === undefined || !existsSync(options.out) ? [] : labelsFor([options.out]);
  const given = [...added, ...labelsFor([], options.labels ?? [`${folder}.labels.csv`])];
  const labels = window?.keptOut ? given.map((label) => ({ ...label, why: undefined })) : given;
  if (!options.labels) {
    const extent = labels.some(({ census }) => census) ? ", as a census: a call with no row is an allow" : "";
    warn(`Using the labels in ${folder}.labels.csv${extent}.`);
  }
  const finished = await record(window ? asWindow(run, window, window.sourcePaths(folder)) : run, options, labels);
  keepLabels(finished, labels);
  await present(finished, options);
}

/** So that the run's folder serves `tune` and `report` as any other does. */
function keepLabels({ dir }: FinishedRun, labels: readonly Label[]): void {
  const folder = new LabelFolder(dir);
  if (labels.length > 0 && folder.labels().length === 0) folder.change(() => labels);
}

/** Without its sources, a closed window still has its text-free recording. */
async function replaySealed(window: Window, options: RunOptions): Promise<void> {
  const flag = (["provider", "command", "readings", "rubric", "model", "shard"] as const).find(
    (one) => options[one] !== undefined,
  );
  if (flag)
    throw new InputError(`${window.path}: --${flag} needs the window's sources. Name their folder with --data.`);
  const given = options.policy === undefined ? undefined : await policyOf(options.policy);
  const { recording, labels, altered } = await readClosed(window, { policy: given });
  const policy = given ?? recording.header.policy;
  requireDecidable(recording.header, policy, window.path);
  warn(
    `The window's sources are not here, so this is its sealed recording. To run them again, name their folder with --data${window.isPublic ? `, or get them with: ${PROGRAM} window fetch ${window.name}` : "."}`,
  );
  async function* batches(): Run["batches"] {
    yield { calls: recording.calls, skipped: [], progress: 1 };
  }
  const header = { ...recording.header, policy, policyId: policyId(policy) };
  const run = {
    header,
    batches: batches(),
    size: 1,
    inputs: [window.recordingPath, window.labelsPath, window.path],
    asksAgain: true,
  };
  const finished = await record(run, options, options.labels ? labelsFor([], options.labels) : labels);
  keepLabels(finished, labels);
  await presentWindow(window, finished, options, altered ? "the recording is not the one that was sealed" : undefined);
}

/** Reports the run with a verdict on the window's own criteria. `unfit` says why they cannot be judged. */
export async function presentWindow(
  window: Window,
  finished: FinishedRun,
  options: RunOptions,
  unfit?: string,
): Promise<void> {
  const { criteria, fitting } = window.declaration;
  const why = fitting === "tuned-on" ? "it was tuned on" : unfit;
  const [section] = finished.report.sections;
  const release =
    criteria &&
    judgeBars(window.name, criteria, (bar) =>
      why || !section ? lacking(why ?? "no call") : judgeBar(bar, section, finished.listed),
    );
  await present({ ...finished, report: { ...finished.report, release } }, options);
  if (release) process.exitCode = EXIT_BY_OUTCOME[release.outcome];
}
