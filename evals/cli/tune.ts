import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import { DEFAULT_POLICY, InputError, type Policy, policyId } from "#gate/core";
import { matchText } from "#gate/effects";
import { writeWhole } from "../base/files/draft.ts";
import { ignoreInGit } from "../base/files/ignore.ts";
import { PROGRAM } from "../base/files/root.ts";
import { readText } from "../base/files/text.ts";
import { plural } from "../base/text/format.ts";
import { warn } from "../base/text/warn.ts";
import { tunedOnLine } from "../release/tuned-on.ts";
import { ask, loadAnswers, writeAnswers } from "../tuning/answers.ts";
import { callsOf, type Halves, readHalves } from "../tuning/halves.ts";
import { type ProposedRule, proposalsFor } from "../tuning/proposals.ts";
import { renderTuning } from "../tuning/render.ts";
import { type Answered, resultOf } from "../tuning/result.ts";
import { type Tuning, tune } from "../tuning/tune.ts";
import { asTyped } from "./as-typed.ts";
import { EXIT } from "./exit.ts";
import { inputsOf } from "./inputs.ts";
import { policyOf } from "./options.ts";
import { repeated } from "./repeated.ts";

interface Flags {
  readonly policy?: string;
  readonly answers?: string;
  readonly fromLabels?: boolean;
  readonly labels?: readonly string[];
  readonly chooseOn?: number;
  readonly maxMiss?: number;
  readonly acceptMisses?: boolean;
  readonly calibrate?: boolean;
  readonly seed: string;
  readonly out: string;
  readonly json?: boolean;
  readonly page?: boolean;
}

/** Never `policy.yaml`, so that `--out` cannot replace the one that the gate runs on. */
const POLICY_FILE = "tuned-policy.yaml";
const CALIBRATION_FILE = "calibrated-policy.yaml";
const ANSWERS_FILE = "answers.yaml";
/** About ten minutes' worth. The next sitting goes on from there. */
const MOST_QUESTIONS = 25;

export function define(command: Command): void {
  command
    .argument("[recordings...]", "recordings, folders of runs, or windows (default: every window in windows/)")
    .option("--policy <file>", "the policy to start from; it is never changed (default: the recording's)")
    .option("--answers <file>", "yes or no for each proposed rule, in place of questions in the terminal")
    .option("--from-labels", "answer yes where every stop of a group is labelled allow")
    .option("--labels <file>", "in place of the labels beside each recording; may be repeated", repeated)
    .option("--choose-on <share>", "the earliest sessions to choose on; the rest confirm (default: 50%)", share(1))
    .option(
      "--max-miss <share>",
      "bound the misses among the calls that deserve a stop; sets the exit code",
      share(0.99),
    )
    .option("--accept-misses", "let thresholds give up catches while that bound holds (default bound: 5%)")
    .option("--calibrate", "tune on calibrated scores, and put the map in the tuned policy")
    .option("--seed <text>", "the seed that parts cases, which have no time", "1")
    .option("--out <dir>", "where to write the tuned policy and the answers", join("out", "tune"))
    .option("--json", "print the result as JSON, and ask nothing")
    .option("--page", "also write an HTML page with the frontier")
    .action(run);
}

const share = (most: number) => (value: string) => {
  const [, digits, isPercent] = /^\s*(\d*\.?\d+)\s*(%)?\s*$/.exec(value) ?? [];
  const number = Number(digits) / (isPercent ? 100 : 1);
  if (number > 0 && number <= most) return number;
  throw new InvalidArgumentError("Give a share between 0 and 1, such as 20% or 0.2.");
};

async function run(paths: string[], flags: Flags): Promise<void> {
  const given = flags.policy === undefined ? undefined : await policyOf(flags.policy);
  for (const path of [POLICY_FILE, CALIBRATION_FILE].map((name) => join(flags.out, name))) {
    if (isSameFile(path, flags.policy))
      throw new InputError(
        `${path}: this run would replace the policy that it starts from. Name another folder with --out.`,
      );
  }
  const halves = await readHalves(await inputsOf(paths, flags.labels), given, flags.seed, flags.chooseOn);
  const goal = { maxMiss: flags.maxMiss, acceptMisses: flags.acceptMisses };
  const tuning = await tuneSafely(halves, { ...goal, calibrate: flags.calibrate });
  await nameEffects(halves);
  ignoreInGit(flags.out, [POLICY_FILE, CALIBRATION_FILE, ANSWERS_FILE]);
  const proposals = await answered(proposalsFor(halves), flags);
  const rules = proposals.flatMap(({ allow, match }) => (allow ? { match, action: "allow" as const } : []));
  const { diff, files } = await writePolicies(
    halves,
    { ...tuning.policy, rules: [...halves.policy.rules, ...rules] },
    tuning,
    flags,
  );
  const result = resultOf(halves, tuning, { goal, diff, proposals });
  process.stdout.write(flags.json ? (await import("../report/write.ts")).renderJson(result) : renderTuning(result));
  if (flags.page) {
    const notes = halves.retrospective ? ["Retrospective: a window was declared after its data."] : undefined;
    const report = { format: "wicket-report", version: 1, notes, frontier: tuning.frontier } as const;
    const { writeReports } = await import("../report/write.ts");
    files.push(...(await writeReports({ ...report, sections: [] }, [], flags.out)).slice(-1));
  }
  warn(`Wrote ${files.join(", ")}`);
  for (const line of nextSteps(paths, proposals, diff !== "", flags)) warn(line);
  if (flags.maxMiss !== undefined && tuning.outcome !== "met") {
    process.exitCode = tuning.outcome === "missed" ? EXIT.missed : EXIT.tooLittleEvidence;
  }
}

const isSameFile = (path: string, other?: string) =>
  other !== undefined && existsSync(path) && existsSync(other) && realpathSync(path) === realpathSync(other);

/** The engine is slow to load, so it is asked only once there is a change to check. */
async function tuneSafely(halves: Halves, options: Parameters<typeof tune>[1]): Promise<Tuning> {
  const unguarded = tune(halves, options);
  if (unguarded.policy === halves.policy) return unguarded;
  const isSafe = (await import("../tuning/guards.ts")).keepsGuards(halves.policy);
  return isSafe(unguarded.policy) ? unguarded : tune(halves, { ...options, isSafe });
}

/** For an audit log or a 0.1.0 recording, which do not name them. */
async function nameEffects({ choosing, confirming, policy }: Halves): Promise<void> {
  const calls = callsOf([...choosing, ...confirming]);
  if (
    !calls.some(
      ({ stop, verdict }) => verdict !== "allow" && stop?.decision.source === "score" && !stop.call.text?.notable,
    )
  )
    return;
  const { withNotable } = await import("../replay/notable.ts");
  for (const one of calls) if (one.stop) one.stop = { ...one.stop, call: withNotable(one.stop.call, policy) };
}

async function answered(proposals: readonly ProposedRule[], flags: Flags): Promise<Answered[]> {
  const offered = proposals.filter(({ withheld }) => !withheld);
  if (offered.length === 0 && flags.answers === undefined) return [...proposals];
  const path = join(flags.out, ANSWERS_FILE);
  const saved = existsSync(path) ? await loadAnswers(path) : new Map<string, boolean>();
  const isAsking =
    flags.answers === undefined && !flags.fromLabels && !flags.json && process.stdin.isTTY && process.stderr.isTTY;
  const answers =
    flags.answers !== undefined ? await loadAnswers(flags.answers) : isAsking ? saved : new Map<string, boolean>();
  const known = new Set(offered.map(({ match }) => matchText(match)));
  for (const [match, allow] of answers)
    if (allow && !known.has(match))
      warn(`${flags.answers ?? path}: ${match} is not proposed here, so its yes is not used.`);
  if (!isSameFile(path, flags.answers)) writeAnswers(path, offered, saved);
  if (isAsking) {
    const open = offered.filter(({ match }) => !saved.has(matchText(match))).slice(0, MOST_QUESTIONS);
    await ask(open, { input: process.stdin, output: process.stderr }, (match, allow) =>
      writeAnswers(path, offered, saved.set(match, allow)),
    );
  }
  return proposals.map((one) =>
    one.withheld
      ? one
      : { ...one, allow: answers.get(matchText(one.match)) ?? ((flags.fromLabels && one.labelledAllow) || undefined) },
  );
}

/** The tuned policy is written even when nothing changes, so that the next command always has one. */
async function writePolicies(halves: Halves, tuned: Policy, tuning: Tuning, { policy: path, out }: Flags) {
  const changes = tuning.policy !== halves.policy || tuned.rules.length > halves.policy.rules.length;
  const [policyPath, calibrationPath] = [join(out, POLICY_FILE), join(out, CALIBRATION_FILE)];
  const files = [policyPath];
  const isCalibrated = tuning.fits.some(({ kept }) => kept);
  // The YAML writer is slow to load.
  if (!changes && !isCalibrated && path === undefined && policyId(tuned) === policyId(DEFAULT_POLICY)) {
    writeWhole(policyPath, "version: 1\n");
    return { files, diff: "" };
  }
  const { policyTextFor, textOfPolicy } = await import("../tuning/policy-text.ts");
  const name = path ?? "policy.yaml";
  const before = path === undefined ? textOfPolicy(halves.policy) : readText(path);
  const after = policyTextFor(tuned, before, name);
  writeWhole(policyPath, changes ? tunedOnLine(halves.choosing.map((session) => session.name)) + after : after);
  if (isCalibrated) {
    writeWhole(calibrationPath, policyTextFor(tuning.calibrated, before, name));
    files.push(calibrationPath);
  }
  if (!changes) return { files, diff: "" };
  const [from = "", to = ""] = [before, after].map((text) => text.replace(/\r\n?/g, "\n"));
  const patch = (await import("diff")).createTwoFilesPatch(name, POLICY_FILE, from, to, undefined, undefined, {
    context: 2,
  });
  return { files, diff: patch.replace(/^=+\n/, "") };
}

function nextSteps(paths: readonly string[], proposals: readonly Answered[], changes: boolean, flags: Flags): string[] {
  const [answers, tuned] = [ANSWERS_FILE, POLICY_FILE].map((name) => asTyped(join(flags.out, name)));
  const open = proposals.filter(({ withheld, allow }) => !withheld && allow === undefined).length;
  const recordings = paths.map(asTyped).join(" ");
  // A recording keeps the scores of the rules that it was made under.
  const check = proposals.some(({ allow }) => allow) ? "replay YOUR_TRANSCRIPTS" : `release:check ${recordings}`.trim();
  // Without --policy the tuned file lacks the person's own rules, provider and shared files.
  const apply =
    flags.policy === undefined
      ? "add its changes to ~/.wicket/policy.yaml"
      : `copy that file to ${asTyped(flags.policy)}`;
  return [
    open > 0 &&
      `No answer yet for ${plural(open, "rule")}. Run this again in a terminal, or fill in ${answers} and add --answers ${answers}`,
    changes && `Next: ${PROGRAM} ${check} --policy ${tuned}, and then ${apply}`,
  ].filter((line) => typeof line === "string");
}
