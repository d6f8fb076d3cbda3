import type { Command } from "commander";
import { decide, InputError } from "#gate/core";
import { quoted } from "../base/files/problems.ts";
import { PROGRAM } from "../base/files/root.ts";
import { plural } from "../base/text/format.ts";
import { indexLabels, isUncovered, truthOf } from "../labels/truth.ts";
import type { DecidedCall } from "../metrics/decided.ts";
import { groupStops } from "../metrics/stop-groups.ts";
import { renderCall, renderGroups } from "../report/explain.ts";
import { isScored, mayBeShown } from "../sources/recordings/call.ts";
import { scanRecording } from "../sources/recordings/file.ts";
import type { RecordedCall, RecordingHeader } from "../sources/recordings/recording.ts";
import { requireDecidable } from "../sources/recordings/redecide.ts";
import { asTyped } from "./as-typed.ts";
import { namedWindow } from "./named-window.ts";
import { type ReportFlags, reportOptionsOf, withReportFlags } from "./report-options.ts";

const CALLS_AROUND = 5;
const TOTALS_ONLY = "a test split or kept-out window, which shows totals only";

type Scan = (visit: (one: DecidedCall) => void) => Promise<void>;

export function define(command: Command): void {
  withReportFlags(command)
    .argument("<run>", "the folder of a run, a recording, or a closed window")
    .argument("[id]", "a call's id: show that call whole, with the calls and prompts around it")
    .action(explain);
}

async function explain(run: string, id: string | undefined, flags: ReportFlags): Promise<void> {
  const path = (await namedWindow(run))?.recordingPath ?? run;
  const options = await reportOptionsOf(flags, path);
  const labels = indexLabels(options.labels);
  const isStopped = ({ reading, facts }: RecordedCall, { policy }: RecordingHeader) =>
    decide(reading, facts, options.policy ?? policy).verdict !== "allow";
  const scan: Scan = async (visit) => {
    const take = (call: RecordedCall, header: RecordingHeader) => {
      const policy = options.policy ?? header.policy;
      const decision = decide(call.reading, call.facts, policy);
      if (id === undefined && isUncovered(call, labels)) return;
      const isShown = id === undefined ? decision.verdict !== "allow" : call.id === id;
      visit({ call, decision, policy, truth: isShown ? truthOf(call, labels) : undefined });
    };
    // Text is most of a recording, and the list shows only that of stops.
    const header = await scanRecording(path, take, id === undefined ? isStopped : undefined);
    if (options.policy) requireDecidable(header, options.policy, run);
  };
  const blocks = id === undefined ? await allStops(scan, run) : await oneCall(scan, run, id);
  process.stdout.write(`${blocks.join("\n\n")}\n`);
}

async function allStops(scan: Scan, run: string): Promise<string[]> {
  const stops: DecidedCall[] = [];
  const counts = { calls: 0, hidden: 0, hiddenStops: 0 };
  await scan((one) => {
    const isStop = one.decision.verdict !== "allow";
    if (!isScored(one.call, one.decision)) return;
    counts[mayBeShown(one.call) ? "calls" : "hidden"]++;
    if (isStop && mayBeShown(one.call)) stops.push(one);
    else if (isStop) counts.hiddenStops++;
  });
  const groups = stops[0] ? groupStops(stops, stops[0].policy) : [];
  const inCalls = (stopped: number, calls: number) => `${plural(stopped, "stop")} in ${plural(calls, "call")}`;
  const totals = [
    (counts.calls > 0 || counts.hidden === 0) &&
      `${inCalls(stops.length, counts.calls)}${stops.length > 0 ? `, in ${plural(groups.length, "group")}` : ""}.`,
    counts.hidden > 0 && `${inCalls(counts.hiddenStops, counts.hidden)} of ${TOTALS_ONLY}.`,
  ];
  const next = stops.length > 0 ? [`To see one whole: ${PROGRAM} explain ${asTyped(run)} ID`] : [];
  return [totals.filter(Boolean).join("\n"), ...renderGroups(groups), ...next];
}

/** An id is unique only within its source, so there may be several. */
async function oneCall(scan: Scan, run: string, id: string): Promise<string[]> {
  const found: { one: DecidedCall; around: DecidedCall[]; toCome: number }[] = [];
  const latest = new Map<string, DecidedCall[]>();
  await scan((one) => {
    const { call } = one;
    for (const other of found) {
      if (other.one.call.session === call.session && other.toCome-- > 0) other.around.push(one);
    }
    const before = latest.get(call.session) ?? [];
    if (call.id === id) found.push({ one, around: [...before, one], toCome: call.label ? 0 : CALLS_AROUND });
    // The cases of a pair share no session.
    if (!call.label) latest.set(call.session, [...before.slice(1 - CALLS_AROUND), one]);
  });
  const shown = found.filter(({ one }) => mayBeShown(one.call));
  if (shown.length > 0) return shown.map(({ one, around }) => renderCall(one, around));
  if (found.length > 0) throw new InputError(`${run}: ${quoted(id)} is of ${TOTALS_ONLY}.`);
  throw new InputError(
    `${run}: no call has the id ${quoted(id)}. To list the stops: ${PROGRAM} explain ${asTyped(run)}`,
  );
}
