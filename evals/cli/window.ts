import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { InputError, PROVIDERS, printable } from "#gate/core";
import { writeWhole } from "../base/files/draft.ts";
import { quoted } from "../base/files/problems.ts";
import { PROGRAM } from "../base/files/root.ts";
import { sum } from "../base/stats/sum.ts";
import { plural } from "../base/text/format.ts";
import { warn } from "../base/text/warn.ts";
import { readLabels } from "../labels/file.ts";
import { CRITERIA_FILE, DEFAULT_PROFILE, readProfile } from "../release/criteria.ts";
import { declare, type Terms } from "../release/windows/declare.ts";
import { downloadsFor, fetchAll } from "../release/windows/fetch.ts";
import { periodOf } from "../release/windows/period.ts";
import { publish, recordAgain } from "../release/windows/record.ts";
import { runOf, survey } from "../release/windows/run.ts";
import { periodText, type Status, statusLines, statusOf } from "../release/windows/status.ts";
import { textFreeCall } from "../release/windows/text-free.ts";
import { FETCHED, OWN_WINDOWS, WINDOWS_DIR, type Window, windowAt, windowsIn } from "../release/windows/window.ts";
import { headerFor } from "../replay/score.ts";
import { renderJson } from "../report/write.ts";
import { readRecording } from "../sources/recordings/file.ts";
import { asTyped } from "./as-typed.ts";
import { EXIT } from "./exit.ts";
import { policyOf, type RunOptions, scoreOptionsOf } from "./options.ts";
import { record } from "./outputs.ts";
import { progressOf } from "./progress.ts";
import { addModelFlags, addProviderFlags, wholeFrom } from "./provider-flags.ts";
import { repeated } from "./repeated.ts";
import { presentWindow } from "./replay-window.ts";

interface Flags extends RunOptions {
  readonly windows: string;
  readonly data?: string;
  readonly peer?: string;
}

export function define(command: Command): void {
  const sub = (name: string, summary: string, windows = WINDOWS_DIR) =>
    command
      .command(name)
      .description(summary)
      .option("--windows <dir>", "the folder of windows", windows)
      .option("--data <dir>", "the folder that relative sources lie in");

  sub("declare", "fix a window's terms before its data exists", OWN_WINDOWS)
    .argument("<name>", "the window's name")
    .argument("<sources...>", "audit logs or transcripts: files or folders")
    .option("--from <time>", "when it opens: a day, a time or now (default: the next midnight)")
    .option("--days <n>", "close after this many days (default: 7, if there is no other rule)", wholeFrom(1, 36_500))
    .option("--calls <n>", "close at the end of the day on which this count is reached", wholeFrom(1, 100_000_000))
    .option("--to <time>", "close at the end of this day, at this time, or now")
    .option("--time-zone <zone>", "where its days begin (default: this machine's)")
    .option("--host <name>", "count only this host's calls; may be repeated", repeated)
    .option("--policy <file>", "the policy that the gate will run on (default: the built-in policy)")
    .option("--machine <name>", "whose sources these are (default: a hash of this machine's name)")
    .option("--profile <name>", "take its criteria from this profile's bars on windows, or none", DEFAULT_PROFILE)
    .option("--criteria <file>", "the file of profiles", CRITERIA_FILE)
    .action(declareWindow);

  sub("status", "show how far each window is, and what has changed")
    .argument("[windows...]", "names or declarations (default: all)")
    .option("--json", "print it as JSON")
    .action(status);

  sub("fetch", "get a public window's transcripts with git")
    .argument("<windows...>", "names or declarations")
    .action(fetchWindows);

  addModelFlags(sub("close", "seal a window's rows, record them and report"))
    .argument("<window>", "a name or a declaration")
    .option("--json", "print the report as JSON")
    .option("--page", "also write the HTML page")
    .action(close);

  addProviderFlags(sub("record", "record closed windows again, with this build"))
    .argument("[windows...]", "names or declarations (default: all that are closed or, with --data, all that use it)")
    .option("--policy <file>", "in place of the declared policy")
    .addOption(
      new Option("--provider <name>", "in place of the policy's; a log's rows are then asked again").choices(PROVIDERS),
    )
    .option("--readings <file>", "with --peer: take the readings from this earlier recording")
    .option("--labels <file>", "add these labels, under hashed ids; may be repeated", repeated)
    .option(
      "--peer <name>",
      "keep the recording under this name, beside the window's own: for --command, or a model",
      peerName,
    )
    .action(recordWindows);
}

function peerName(name: string): string {
  if (/^\w[\w.-]{0,63}$/.test(name)) return name;
  throw new InvalidArgumentError("Use letters, digits, dots, - and _.");
}

function named(given: string, { windows }: Flags): Window {
  const window = windowAt(given, windows);
  if (!window) throw new InputError(`${windows}: there is no window ${quoted(given)}.`);
  return window;
}

const typedPath = (path: string) => asTyped(relative(".", path).startsWith("..") ? path : relative(".", path));

function declareWindow(name: string, sources: string[], terms: Terms & { profile: string; criteria: string }): void {
  const criteria = terms.profile === "none" ? [] : readProfile(terms.criteria, terms.profile);
  const bars = criteria.flatMap((criterion) => {
    if (criterion.check === "windows-in-a-row") return criterion.each;
    if (criterion.check !== "figure") return [];
    const { check: _, on, ...bar } = criterion;
    return on === "windows" ? [bar] : [];
  });
  const window = declare(name, sources, terms, bars);
  console.log(
    printable(`Declared ${typedPath(window.path)}: ${periodText(window, periodOf(window.declaration), false)}.`),
  );
  warn(
    window.retrospective
      ? "It opens in the past, so every report will mark it retrospective."
      : "Commit it now, so that others can see that it came before its data.",
  );
}

async function status(given: string[], flags: Flags): Promise<void> {
  const all: Status[] = [];
  for (const window of given.length > 0 ? given.map((one) => named(one, flags)) : windowsIn(flags.windows)) {
    const policy = await policyOf(window.policyPath);
    // Which model a provider would use is known only once it is opened, and that needs its key.
    const { provider, model } =
      window.seal && policy.backend.provider !== "builtin"
        ? (await readRecording(window.recordingPath)).header
        : { provider: "builtin", model: undefined };
    all.push(await statusOf(window, { ...headerFor("sessions", { policy }), provider, model }, flags.data));
  }
  if (flags.json) process.stdout.write(renderJson({ format: "wicket-window-status", version: 1, windows: all }));
  else if (all.length === 0)
    warn(`${flags.windows}: there is no window. Declare one with: ${PROGRAM} window declare NAME PATH`);
  else console.log(all.flatMap(statusLines).map(printable).join("\n"));
}

async function fetchWindows(given: string[], flags: Flags): Promise<void> {
  for (const window of given.map((one) => named(one, flags))) {
    const dir = join(flags.data ?? FETCHED, window.name);
    const downloads = downloadsFor(window, dir);
    const count = sum(downloads, ({ transcripts }) => transcripts.length);
    warn(
      `${window.name}: ${plural(count, "transcript")} to fetch into ${dir}. They are not scrubbed: never run what they hold.`,
    );
    const progress = await progressOf(count, "transcripts");
    let done = 0;
    const failures = await fetchAll(downloads, (file) => {
      progress.advance(1, 1);
      if (!process.stderr.isTTY) warn(`${++done}/${count} ${relative(dir, file)}`);
    }).finally(progress.stop);
    if (failures.length > 0) {
      warn(`${failures.join("\n")}\nThe rest are kept. Run the same command to try these again.`);
      process.exitCode = EXIT.broken;
    }
    if (!window.seal || !window.hasSources(flags.data)) continue;
    const { logChange } = await survey(window, await policyOf(window.policyPath), flags.data);
    console.log(printable(`${window.name}: ${logChange ?? "Its sources hold every sealed call."}`));
    warn(`Next: ${PROGRAM} replay ${typedPath(window.path)}${flags.data ? ` --data ${asTyped(flags.data)}` : ""}`);
  }
}

async function close(given: string, flags: Flags): Promise<void> {
  const window = named(given, flags);
  if (window.seal)
    throw new InputError(
      `${window.path}: this window is already closed. Its report: ${PROGRAM} replay ${typedPath(window.path)}`,
    );
  const found = await survey(window, await policyOf(window.policyPath), flags.data);
  if (!found.isOver || found.rows.ids.size === 0) {
    const period = periodText(window, found.period, found.isOver);
    warn(
      `${window.name} was not closed: ${found.isOver ? `its sources hold no call from ${period}` : `it runs from ${period}`}.`,
    );
    process.exitCode = EXIT.tooLittleEvidence;
    return;
  }
  // A log's rows are kept as the gate decided them, even those that it decided under another policy.
  const scoring = { ...(await scoreOptionsOf({ ...flags, policy: window.policyPath })), rulesAgain: false };
  // The folder may lie in a repository that does not ignore it.
  const ignore = join(window.privateDir, ".gitignore");
  if (!existsSync(ignore)) writeWhole(ignore, "*\n");
  const options = { ...flags, out: window.privateDir };
  const finished = await record(await runOf(found, scoring), options);
  const { header, calls } = await readRecording(window.privateDir);
  publish(found, { header, calls: calls.map((call) => textFreeCall(call, window.declaration)) });
  await presentWindow(window, finished, options);
  warn(`Sealed ${plural(calls.length, "call")}. Commit the files beside ${typedPath(window.path)}: they hold no text.`);
  warn(`Next: ${PROGRAM} label ${typedPath(window.path)}`);
}

async function recordWindows(given: string[], flags: Flags): Promise<void> {
  const { data, peer } = flags;
  if (peer === undefined && (flags.command ?? flags.readings) !== undefined)
    throw new InputError("--command and --readings need --peer NAME.");
  const windows =
    given.length > 0
      ? given.map((one) => named(one, flags))
      : windowsIn(flags.windows).filter(({ seal, isPortable }) => seal && (data === undefined || isPortable));
  if (windows.length === 0) throw new InputError(`${flags.windows}: there is no closed window to record.`);
  const labels = flags.labels?.flatMap((file) => readLabels(file));
  for (const window of windows) window.requireSources(data);
  for (const window of windows) {
    const scoring = await scoreOptionsOf({ ...flags, policy: flags.policy ?? window.policyPath });
    const { calls, notes } = await recordAgain(
      window,
      { ...scoring, rulesAgain: flags.policy !== undefined },
      { data, labels, peer },
    );
    for (const note of notes) warn(note);
    const path = peer === undefined ? window.recordingPath : window.peerPath(peer);
    console.log(printable(`Recorded ${plural(calls.length, "call")} in ${typedPath(path)}.`));
  }
}
