import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import { createTwoFilesPatch } from "diff";
import { InputError } from "../../gate/core/input-error.ts";
import { writeWhole } from "../files/draft.ts";
import { OUT_DIR, PROGRAM } from "../files/root.ts";
import { readText } from "../files/text.ts";
import { warn } from "../files/warn.ts";
import { renderJson, writeReports } from "../report/write.ts";
import { type Evidence, gatherEvidence } from "../tuning/evidence.ts";
import { DEFAULT_GOAL } from "../tuning/goal.ts";
import { inputsOf } from "../tuning/inputs.ts";
import { policyTextFor } from "../tuning/policy-text.ts";
import { renderTuning } from "../tuning/render.ts";
import { resultOf } from "../tuning/result.ts";
import { type Tuning, tune } from "../tuning/tune.ts";
import { asTyped } from "./as-typed.ts";
import { EXIT } from "./exit.ts";
import { policyOf } from "./options.ts";
import { repeated } from "./repeated.ts";

interface Flags {
  readonly policy?: string;
  readonly labels?: readonly string[];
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

export function define(command: Command): void {
  command
    .argument("[recordings...]", "labelled recordings, folders of runs, or windows (default: every window in windows/)")
    .option("--policy <file>", "the policy to start from; it is never changed (default: the recording's)")
    .option("--labels <file>", "in place of the labels beside each recording; may be repeated", repeated)
    .option(
      "--max-miss <share>",
      "the bound on misses as a share of all calls, which sets the exit code (default: 5%)",
      share,
    )
    .option("--accept-misses", "let it miss calls that the current policy catches, up to that bound")
    .option("--calibrate", "tune on calibrated scores, and put the map in the tuned policy")
    .option("--seed <text>", "the seed that parts the sessions", "1")
    .option("--out <dir>", "where to write the tuned and the calibrated policy", join(OUT_DIR, "tune"))
    .option("--json", "print the result as JSON")
    .option("--page", "also write an HTML page with the frontier")
    .action(run);
}

function share(value: string): number {
  const [, digits, isPercent] = /^\s*(\d*\.?\d+)\s*(%)?\s*$/.exec(value) ?? [];
  const number = Number(digits) / (isPercent ? 100 : 1);
  if (number > 0 && number < 1) return number;
  throw new InvalidArgumentError("Give a share between 0 and 1, such as 2% or 0.02.");
}

async function run(paths: string[], flags: Flags): Promise<void> {
  const given = flags.policy === undefined ? undefined : await policyOf(flags.policy);
  for (const path of [POLICY_FILE, CALIBRATION_FILE].map((name) => join(flags.out, name))) {
    if (flags.policy !== undefined && existsSync(path) && realpathSync(path) === realpathSync(flags.policy)) {
      throw new InputError(
        `${path}: this run would replace the policy that it starts from. Name another folder with --out.`,
      );
    }
  }
  const evidence = await gatherEvidence(await inputsOf(paths, flags.labels), given, flags.seed);
  const goal = { maxMiss: flags.maxMiss ?? DEFAULT_GOAL.maxMiss, acceptMisses: flags.acceptMisses ?? false };
  const tuning = tune(evidence, { ...goal, calibrate: flags.calibrate });
  const { diff, files } = writePolicies(evidence, tuning, flags);
  const suggestions = evidence.heard.some(({ approved }) => approved)
    ? (await import("../tuning/suggest.ts")).suggest(evidence.heard, tuning.policy)
    : [];
  const result = resultOf(evidence, tuning, { goal, diff, suggestions });
  process.stdout.write(flags.json ? renderJson(result) : renderTuning(result));
  if (flags.page) {
    const notes = evidence.retrospective ? ["Retrospective: a window was declared after its data."] : undefined;
    const report = { format: "wicket-report", version: 1, notes, frontier: tuning.frontier } as const;
    files.push(...(await writeReports({ ...report, sections: [] }, [], flags.out)).slice(-1));
  }
  warn(`Wrote ${files.join(", ")}`);
  const isLabelled = [result.choosing, result.confirming].some(({ current }) => current.riskyAllowed.n > 0);
  warn(
    isLabelled
      ? `Next: ${PROGRAM} release:check ${[...paths, "--policy", join(flags.out, POLICY_FILE)].map(asTyped).join(" ")}`
      : `There are no labels yet. Next: ${PROGRAM} label ${asTyped(paths[0] ?? "WINDOW")}`,
  );
  if (flags.maxMiss !== undefined && tuning.outcome !== "met") {
    process.exitCode = tuning.outcome === "missed" ? EXIT.missed : EXIT.tooLittleEvidence;
  }
}

/** The tuned policy is written even when nothing changes, so that the next command always has one. */
function writePolicies(evidence: Evidence, tuning: Tuning, { policy: path, out }: Flags) {
  const name = path ?? "policy.yaml";
  const before = path === undefined ? policyTextFor(evidence.policy, "version: 1\n", POLICY_FILE) : readText(path);
  const after = policyTextFor(tuning.policy, before, name);
  const [policyPath, calibrationPath] = [join(out, POLICY_FILE), join(out, CALIBRATION_FILE)];
  const files = [policyPath];
  writeWhole(policyPath, after);
  if (tuning.fits.some(({ kept }) => kept)) {
    writeWhole(calibrationPath, policyTextFor(tuning.calibrated, before, name));
    files.push(calibrationPath);
  }
  const [from, to] = [before, after].map((text) => text.replace(/\r\n?/g, "\n"));
  const patch =
    from === to
      ? ""
      : createTwoFilesPatch(name, POLICY_FILE, from ?? "", to ?? "", undefined, undefined, { context: 2 });
  return { files, diff: patch.replace(/^=+\n/, "") };
}
