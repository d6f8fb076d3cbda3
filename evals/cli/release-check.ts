import { basename, dirname, join, relative, resolve } from "node:path";
import type { Command } from "commander";
import { InputError } from "#gate/core";
import { writeWhole } from "../base/files/draft.ts";
import { ignoreInGit } from "../base/files/ignore.ts";
import { OUT_DIR, PROGRAM } from "../base/files/root.ts";
import { warn } from "../base/text/warn.ts";
import { buildReport } from "../metrics/report.ts";
import type { Report } from "../metrics/schema.ts";
import { againstBaseline, BASELINE_FILE, type Baseline, readBaseline, writeBaseline } from "../release/baseline.ts";
import { readBench } from "../release/benchmarks.ts";
import { CRITERIA_FILE, DEFAULT_PROFILE, readProfile } from "../release/criteria.ts";
import { NOTHING_RECORDED, type Recorded, readRecorded, type Sessions } from "../release/evidence.ts";
import { isOnSessions, isOnTestSplit, judge, type ReleaseInputs } from "../release/judge.ts";
import { gapsIn, releaseReport, summaryOf } from "../release/report.ts";
import { publishLabels } from "../release/windows/labels.ts";
import { recordAgain } from "../release/windows/record.ts";
import { SHIPPED_WINDOWS, WINDOWS_DIR, windowsIn } from "../release/windows/window.ts";
import type { ProviderFlags } from "../replay/providers/options.ts";
import { collect, headerFor, scoreSets } from "../replay/score.ts";
import { renderMarkdown } from "../report/markdown.ts";
import { renderVerdict } from "../report/terminal.ts";
import { REPORT_FILES, renderJson, writeReports } from "../report/write.ts";
import { loadSets } from "../sources/sets/load.ts";
import { asTyped } from "./as-typed.ts";
import { EXIT_BY_OUTCOME } from "./exit.ts";
import { scoreOptionsOf } from "./options.ts";
import { addModelFlags } from "./provider-flags.ts";

interface Flags extends ProviderFlags {
  readonly profile: string;
  readonly policy?: string;
  readonly criteria: string;
  readonly windows: string;
  readonly sets?: string;
  readonly data?: string;
  readonly write?: boolean;
  readonly out?: string;
  readonly json?: boolean;
}

export function define(command: Command): void {
  command
    .argument(
      "[recordings...]",
      "your windows or labelled replays, to judge by themselves; or other providers' runs of the sets",
    )
    .option("--profile <name>", "ci, release or 1.0", DEFAULT_PROFILE)
    .option("--policy <file>", "the policy to judge (default: the built-in policy)")
    .option("--data <dir>", "first record the windows again, from their sources in this folder")
    .option("--write", "also write the baseline and the summary to commit, beside the criteria")
    .option("--out <dir>", "where to write the report (default: out/release)")
    .option("--json", "print the report as JSON")
    .option("--criteria <file>", "the criteria; the baseline and benchmarks lie beside them", CRITERIA_FILE)
    .option("--windows <dir>", "the folder of windows", WINDOWS_DIR)
    .option("--sets <dir>", "the folder of frozen sets (default: the shipped ones)");
  addModelFlags(command).action(check);
}

async function check(given: string[], flags: Flags): Promise<void> {
  const { profile, write, data } = flags;
  if (given.length > 0 && (write || data !== undefined)) {
    throw new InputError(
      `${write ? "--write" : "--data"} works on the folder of windows, so name no recording with it.`,
    );
  }
  const all = readProfile(flags.criteria, profile);
  const reports = dirname(flags.criteria);
  const committed = readBaseline(reports);
  const scoring = await scoreOptionsOf(flags);
  if (data !== undefined) await recordFrom(data, flags);
  const places = { windows: flags.windows, reports, policy: flags.policy };
  const wanted = given.length > 0 || all.some((one) => isOnSessions(one) || one.check === "providers");
  const recorded = wanted ? await readRecorded(given, places, headerFor("sets", scoring)) : NOTHING_RECORDED;

  const ownOnly = flags.sets === undefined && isUsersOwn(recorded, given, flags);
  const criteria = ownOnly ? all.filter(isOnSessions) : all;
  if (criteria.length === 0)
    throw new InputError(`${flags.criteria}: the profile ${profile} has no criterion on windows or replays.`);
  const loaded = ownOnly ? [] : await loadSets(flags.sets === undefined ? [] : [flags.sets]);
  const run = loaded.filter(({ frozen }) => frozen?.entry.split !== "test" || criteria.some(isOnTestSplit));
  const sets = await collect(scoreSets(run, scoring));
  const splits = run.length > 0 ? buildReport(sets).sections : [];
  const bench = ownOnly ? undefined : readBench(join(reports, "bench.json"));
  const evidence = { ...recorded, sets, splits, bench, baseline: write ? splits : committed };
  const release = judge(profile, criteria, evidence);
  const { report, listed } = await releaseReport(release, evidence);
  const out = flags.out ?? join(OUT_DIR, "release");
  ignoreInGit(out, REPORT_FILES);
  const files = await writeReports(report, listed, out);

  process.stdout.write(flags.json ? renderJson(report) : renderVerdict({ ...report, notes: gapsIn(evidence) }));
  if (criteria.length < all.length)
    warn("Only these sessions were judged. To judge the profile's criteria on sets as well, add --sets DIR.");
  warn(`Wrote ${files.map((file) => basename(file)).join(", ")} in ${out}`);
  if (write) commit(report, evidence, committed, reports);
  for (const advice of new Set(recorded.sessions.filter(({ stale }) => stale).map((one) => adviceOn(one, flags))))
    warn(advice);
  process.exitCode = EXIT_BY_OUTCOME[release.outcome];
}

/** Sessions that were named, or a folder of windows that is not Wicket's, are judged without Wicket's sets. */
const isUsersOwn = ({ sessions, open }: Recorded, given: readonly string[], { windows }: Flags) =>
  sessions.length + open.length > 0 &&
  (resolve(windows) !== SHIPPED_WINDOWS ||
    sessions.some(({ name, closed }) => given.some((one) => one === name || one === closed?.window.path)));

/** Makes these figures the baseline and, unless only the regression sets were run, the committed summary. */
function commit(
  report: Report,
  { splits, sessions }: ReleaseInputs,
  before: readonly Baseline[],
  reports: string,
): void {
  if (splits.length > 0) {
    writeBaseline(reports, splits);
    warn(`Wrote ${join(reports, BASELINE_FILE)}`);
    for (const [split, { outcome, measured }] of againstBaseline(splits, before))
      if (outcome === "missed") warn(`${split}: worse than the baseline that this replaces: ${measured}.`);
  }
  if (sessions.length === 0 && !splits.some(({ split }) => split === "test")) return;
  for (const { closed } of sessions) if (closed) publishLabels(closed.window);
  writeWhole(join(reports, "report.md"), renderMarkdown(summaryOf(report)));
  warn(`Wrote ${join(reports, "report.md")}`);
}

async function recordFrom(data: string, flags: Flags): Promise<void> {
  const windows = windowsIn(flags.windows).filter(({ seal, isPortable }) => seal && isPortable);
  if (windows.length === 0)
    throw new InputError(`${flags.windows}: no closed window has a relative source, so --data has no use.`);
  for (const window of windows) window.requireSources(data);
  for (const window of windows) {
    await recordAgain(window, await scoreOptionsOf(flags), { data });
    warn(`Recorded ${window.name} again.`);
  }
}

function adviceOn({ name, closed, recording }: Sessions, { policy }: Flags): string {
  const asking = recording.header.provider === "recorded" ? " --provider NAME" : "";
  const rest = `${policy === undefined ? "" : ` --policy ${asTyped(policy)}`}${asking}`;
  if (!closed)
    return `To record ${name} again, keeping its labels: ${PROGRAM} replay PATH --out ${asTyped(name)}${rest}`;
  if (closed.window.isPortable)
    return "To record the windows again, add --data with the folder that holds their sources.";
  return `To record ${name} again: ${PROGRAM} window record ${asTyped(relative(".", closed.window.path))}${rest}`;
}
