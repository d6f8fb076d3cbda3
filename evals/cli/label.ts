import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Command, Option } from "commander";
import { InputError } from "#gate/core";
import { PROGRAM } from "../base/files/root.ts";
import { plural, whole } from "../base/text/format.ts";
import { warn } from "../base/text/warn.ts";
import { type Disagreement, disagreementsIn } from "../labels/disagreements.ts";
import type { Signature } from "../labels/file.ts";
import { LabelFolder } from "../labels/folder.ts";
import { DEFAULT_LABELLER, importLabels } from "../labels/import.ts";
import { keyOfCall, keyOfLabeller, type Labeller } from "../labels/label.ts";
import { DEFAULT_PLAN, type Item, type Plan } from "../labels/sample.ts";
import { writeSheet } from "../labels/sheet.ts";
import { runInTerminal, Sitting } from "../labels/terminal.ts";
import { gather } from "../metrics/export/gather.ts";
import { finishReport } from "../metrics/report.ts";
import { windowAmongPaths } from "../release/windows/window.ts";
import type { ProviderFlags } from "../replay/providers/options.ts";
import { renderSummary } from "../report/label-summary.ts";
import { renderJson } from "../report/write.ts";
import { RECORDING_FILE } from "../sources/recordings/file.ts";
import { asTyped } from "./as-typed.ts";
import { addModelFlags, wholeFrom } from "./provider-flags.ts";

interface Flags extends Partial<Plan>, Signature, ProviderFlags {
  readonly csv?: boolean;
  readonly import?: string;
  readonly provider?: (typeof LABELLING_PROVIDERS)[number];
  readonly policy?: string;
  readonly settle?: boolean;
  readonly summary?: boolean;
  readonly json?: boolean;
}

const LABELLING_PROVIDERS = ["claude-cli", "codex-cli", "chat", "anthropic"] as const;
const PLAN_FLAGS = ["seed", "stops", "closest", "random"] as const;

export function define(command: Command): void {
  const size = wholeFrom(1, 1_000_000);
  const apart = (flags: string, help: string, ...others: string[]) => new Option(flags, help).conflicts(others);
  command
    .argument(
      "<recording>",
      "a recording, the folder of a run, or a closed window; the sample and labels are kept beside it. With --provider, also transcripts",
    )
    .addOption(
      apart("--csv", "write a sheet for a spreadsheet, in place of labelling in the terminal", "import", "provider"),
    )
    .addOption(
      apart("--import <file>", "add the labels of a filled-in sheet, or of a CSV with id and label", ...PLAN_FLAGS),
    )
    .addOption(
      apart(
        "--provider <name>",
        "have a model read each session and label every call",
        "import",
        "by",
        ...PLAN_FLAGS,
      ).choices(LABELLING_PROVIDERS),
    )
    .addOption(apart("--settle", "label the calls on which labellers disagree", "import", "provider", ...PLAN_FLAGS))
    .addOption(
      apart(
        "--summary",
        "only print how the gate stands to the labels",
        "csv",
        "import",
        "provider",
        "settle",
        ...PLAN_FLAGS,
      ),
    )
    .option(
      "--labeller <name>",
      `who is labelling (default: ${DEFAULT_LABELLER}, or the model's id)`,
      (name) => name.trim() || undefined,
    )
    .addOption(
      new Option("--by <kind>", "who gave the imported labels, if the file does not say").choices(["person", "model"]),
    )
    .option("--seed <text>", `the seed of the draw (default: ${DEFAULT_PLAN.seed})`)
    .option("--stops <n>", "draw at most this many stops (default: all)", size)
    .option(
      "--closest <n>",
      `the highest-scoring allows to draw (default: ${DEFAULT_PLAN.closest})`,
      wholeFrom(0, 1_000_000),
    )
    .option("--random <n>", `the other allows to draw (default: ${DEFAULT_PLAN.random})`, size)
    .option("--policy <file>", "for --provider: a policy file that holds the model's settings")
    .option("--json", "print the summary as a JSON report");
  addModelFlags(command).action(label);
}

async function label(given: string, flags: Flags): Promise<void> {
  const stray = (["model", "endpoint", "policy", "requests", "answers"] as const).find(
    (flag) => flags[flag] !== undefined,
  );
  if (stray && !flags.provider) throw new InputError(`--${stray} needs --provider.`);
  const model = flags.provider && (await import("./label-by-model.ts"));
  const folder = new LabelFolder(textOfWindow(given) ?? (await model?.recordingOf(given)) ?? given);
  if (flags.import !== undefined) {
    const { added, unmatched } = await importLabels(folder, flags.import, flags);
    warn(`Added ${plural(added, "label")} to ${folder.labelsPath}.`);
    if (unmatched > 0) warn(`Left out ${plural(unmatched, "label")} on calls that this recording does not hold.`);
  } else if (flags.settle) {
    const open = unsettled(await disagreementsIn(folder)).map(({ item }) => item);
    if (open.length === 0) warn("There is no disagreement to settle.");
    else if (!(await byPerson(folder, open, "disagreements", flags))) return;
  } else if (flags.provider) await model?.byModel(folder, flags.provider, flags);
  else if (!flags.summary) {
    const asked = Object.fromEntries(
      PLAN_FLAGS.flatMap((flag) => (flags[flag] === undefined ? [] : [[flag, flags[flag]]])),
    );
    const { items } = await folder.sample(asked);
    if (!(await byPerson(folder, items, "sample", flags))) return;
  }
  await summarise(folder, flags);
}

/** A window is labelled in the folder that has its calls' text. */
function textOfWindow(given: string): string | undefined {
  const window = windowAmongPaths(given);
  if (!window || existsSync(join(window.privateDir, RECORDING_FILE))) return window?.privateDir;
  const [path, dir] = [window.path, window.privateDir].map(asTyped);
  const command = window.seal
    ? `${PROGRAM} replay ${path}${window.isPortable ? " --data DIR" : ""} --out ${dir}`
    : `${PROGRAM} window close ${path}`;
  throw new InputError(`${window.path}: the text of its calls is not here yet. Run: ${command}`);
}

const unsettled = (all: readonly Disagreement[]) => all.filter(({ settled }) => !settled);

/** True when every item has this person's label. Until then a summary would tell them what the gate said. */
async function byPerson(folder: LabelFolder, items: readonly Item[], sheet: "sample" | "disagreements", flags: Flags) {
  const who: Labeller = { labeller: flags.labeller ?? DEFAULT_LABELLER, by: flags.by ?? "person" };
  const left = () => {
    const isDone = folder.labelledBy(who);
    return items.filter((item) => !isDone(item));
  };
  // Two people settle a call by one of them labelling it again.
  const open = sheet === "sample" ? left() : items;
  if (open.length === 0) return true;
  if (flags.csv || !process.stdin.isTTY || !process.stdout.isTTY) {
    const path = writeSheet(open, (suffix) => folder.privatePathOf(`${sheet}${suffix}.csv`));
    const again = [
      PROGRAM,
      "label",
      folder.recording,
      "--import",
      path,
      ...(flags.labeller ? ["--labeller", who.labeller] : []),
    ];
    warn(`Wrote ${plural(open.length, "call")} to ${path}. Fill in allow, ask or deny under label, then run:`);
    warn(`  ${again.map(asTyped).join(" ")}`);
    return false;
  }
  const byCall = new Map(items.map((item) => [keyOfCall(item), item]));
  const own = sheet === "sample" ? folder.labels().filter((one) => keyOfLabeller(one) === keyOfLabeller(who)) : [];
  const done = new Set(own.flatMap((one) => byCall.get(keyOfCall(one)) ?? []));
  await runInTerminal(new Sitting(folder, who, open, [...done]), process.stdin, process.stdout);
  const rest = left().length;
  warn(`${whole(items.length - rest)} of ${whole(items.length)} labelled, in ${folder.labelsPath}.`);
  if (rest > 0) warn("Run the same command to go on.");
  return rest === 0;
}

async function summarise(folder: LabelFolder, { json }: Flags): Promise<void> {
  const labels = folder.labels();
  const report = finishReport((await gather(folder.recording, { labels })).tally);
  const sections = report.sections
    .filter(({ split }) => split !== "test")
    .map((section) => ({ ...section, worst: [] }));
  const open = unsettled(await disagreementsIn(folder));
  process.stdout.write(
    json ? renderJson({ ...report, sections }) : sections.map((one) => renderSummary(one, open)).join("\n"),
  );
  const recording = asTyped(folder.recording);
  if (open.length > 0) warn(`To settle the disagreements: ${PROGRAM} label ${recording} --settle`);
  warn(
    labels.length > 0
      ? `Next: ${PROGRAM} tune ${recording}`
      : `There are no labels yet. Next: ${PROGRAM} label ${recording}`,
  );
}
