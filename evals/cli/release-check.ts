import { basename, dirname, join, relative } from "node:path";
import { type Command, Option } from "commander";
import { InputError } from "../../gate/core/input-error.ts";
import { OUT_DIR, PROGRAM } from "../files/root.ts";
import { warn } from "../files/warn.ts";
import { buildReport } from "../metrics/report.ts";
import { againstBaseline, REPORT_FILE, readBaseline } from "../release/baseline.ts";
import { readBench } from "../release/benchmarks.ts";
import { CRITERIA_FILE, DEFAULT_PROFILE, readProfile } from "../release/criteria.ts";
import { NOTHING_RECORDED, readRecorded, type Sessions } from "../release/evidence.ts";
import { judge, needsRecordings } from "../release/judge.ts";
import { gapsIn, listedIn, releaseReport } from "../release/report.ts";
import { collect, scoreSets } from "../replay/score.ts";
import { preambleOf } from "../report/figures.ts";
import { renderTerminal } from "../report/terminal.ts";
import { renderJson, writeReports } from "../report/write.ts";
import { loadSets } from "../sources/sets/load.ts";
import { publishLabels } from "../windows/labels.ts";
import { recordAgain } from "../windows/record.ts";
import { WINDOWS_DIR, windowsIn } from "../windows/window.ts";
import { asTyped } from "./as-typed.ts";
import { EXIT_BY_OUTCOME } from "./exit.ts";
import { scoreOptionsOf } from "./options.ts";
import { addModelFlags, type ProviderFlags } from "./provider-flags.ts";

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
      "windows, or labelled replays, in place of those in windows/; or other providers' runs of the sets",
    )
    .option("--profile <name>", "ci, release or 1.0", DEFAULT_PROFILE)
    .option("--policy <file>", "the policy to judge (default: the built-in policy)")
    .option("--data <dir>", "first record the windows again, from their sources in this folder")
    .addOption(new Option("--write", "make this the committed report, beside the criteria").conflicts("out"))
    .option("--out <dir>", "where to write the report (default: out/release)")
    .option("--json", "print the report as JSON")
    .option("--criteria <file>", "the criteria; the committed report and benchmarks lie beside them", CRITERIA_FILE)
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
  const criteria = readProfile(flags.criteria, profile);
  const reports = dirname(flags.criteria);
  const committed = readBaseline(join(reports, REPORT_FILE));
  const sets = await collect(
    scoreSets(await loadSets(flags.sets === undefined ? [] : [flags.sets]), await scoreOptionsOf(flags)),
  );
  const splits = buildReport(sets).sections;
  if (data !== undefined) await recordFrom(data, flags);
  const wanted = write || given.length > 0 || criteria.some(needsRecordings);
  const recorded = wanted
    ? await readRecorded(given, { windows: flags.windows, reports }, sets.header)
    : NOTHING_RECORDED;

  const bench = readBench(join(reports, "bench.json"));
  // The report that is being written is the one that later builds are held to.
  const evidence = { ...recorded, sets, splits, bench, baseline: write ? splits : committed };
  const release = judge(profile, criteria, evidence);
  const report = await releaseReport(release, evidence);
  const out = write ? reports : (flags.out ?? join(OUT_DIR, "release"));
  const files = await writeReports(report, listedIn(evidence), out);
  if (write) for (const { closed } of recorded.sessions) if (closed) publishLabels(closed.window);

  const late = recorded.sessions
    .filter(({ recording }) => recording.header.window?.retrospective)
    .map(({ name }) => name);
  const retrospective = late.length > 0 ? [`Retrospective, not declared before their data: ${late.join(", ")}.`] : [];
  const verdict = {
    format: report.format,
    version: report.version,
    release,
    sections: [],
    notes: preambleOf({ ...report, notes: [...gapsIn(evidence), ...retrospective] }),
  };
  process.stdout.write(flags.json ? renderJson(report) : renderTerminal(verdict));
  warn(`Wrote ${files.map((file) => basename(file)).join(", ")} in ${out}`);
  for (const [split, { outcome, measured }] of write ? againstBaseline(splits, committed) : []) {
    if (outcome === "missed") warn(`${split}: worse than the report that this replaces: ${measured}.`);
  }
  for (const advice of new Set(recorded.sessions.filter(({ stale }) => stale).map((one) => adviceOn(one, flags))))
    warn(advice);
  process.exitCode = EXIT_BY_OUTCOME[release.outcome];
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
