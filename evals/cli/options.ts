import { type Command, InvalidArgumentError, Option } from "commander";
import { DEFAULT_POLICY, InputError, type Policy, PROVIDERS } from "#gate/core";
import type { HarnessProvider } from "../replay/provider.ts";
import type { ProviderFlags } from "../replay/providers/options.ts";
import type { ScoreOptions } from "../replay/score.ts";
import type { Shard } from "../replay/shard.ts";
import { addProviderFlags, withProviderFlags } from "./provider-flags.ts";
import { repeated } from "./repeated.ts";

const HARNESS_PROVIDERS = [...PROVIDERS, "recorded", "command"] as const;

/** The options that `run` and `replay` share. */
export interface RunOptions extends ProviderFlags {
  readonly provider?: (typeof HARNESS_PROVIDERS)[number];
  readonly policy?: string;
  readonly readings?: string;
  readonly labels?: readonly string[];
  readonly shard?: Shard;
  readonly out?: string;
  readonly rows?: string;
  readonly json?: boolean;
  readonly page?: boolean;
}

export function addRunOptions(command: Command): Command {
  command
    .addOption(
      new Option("--provider <name>", "who gives the probabilities (default: the policy's)").choices(HARNESS_PROVIDERS),
    )
    .option("--policy <file>", "a policy file (default: the built-in policy)")
    .option("--readings <file>", "for the recorded provider: a CSV of probabilities, or an earlier recording")
    .option("--labels <file>", "in place of the labels that are already under --out; may be repeated", repeated)
    .option("--shard <i/n>", "score only part i of n", parseShard)
    .option("--out <dir>", "the folder for the recording and reports (default: a new one under out/)")
    .option("--rows <file>", "also write one JSON line for each scored call")
    .option("--json", "print the report as JSON")
    .option("--page", "also write the HTML page");
  return addProviderFlags(command);
}

function parseShard(value: string): Shard {
  const [index = 0, count = 0] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(value)?.slice(1).map(Number) ?? [];
  if (index < 1 || index > count) throw new InvalidArgumentError("Give i/n, with i from 1 to n, such as 2/4.");
  return { index, count };
}

/** The built-in policy, unless a file is named. The policy parser is slow to load. */
export async function policyOf(path: string | undefined): Promise<Policy> {
  return path === undefined ? DEFAULT_POLICY : (await import("#gate/policy-file")).loadPolicy(path);
}

/** Undefined for the built-in provider. */
async function providerOf(options: RunOptions, policy: Policy): Promise<HarnessProvider | undefined> {
  const implied = options.command === undefined ? policy.backend.provider : "command";
  const name = options.provider ?? (options.readings === undefined ? implied : "recorded");
  if (options.command !== undefined && name !== "command")
    throw new InputError(`--command goes with --provider command, not ${name}.`);
  if (name === "recorded") {
    if (options.readings === undefined) throw new InputError("--provider recorded needs --readings FILE.");
    return (await import("../replay/recorded.ts")).recordedProvider(options.readings, policy);
  }
  if (options.readings !== undefined) throw new InputError(`--readings goes with --provider recorded, not ${name}.`);
  if (name !== "builtin") return (await import("../replay/providers/open.ts")).openProvider(name, options, policy);
  const stray = (["model", "endpoint", "repeat", "escalate", "requests", "answers"] as const).find(
    (flag) => options[flag] !== undefined,
  );
  if (stray) throw new InputError(`--${stray} needs a model: name one with --provider.`);
  return undefined;
}

export async function scoreOptionsOf(options: RunOptions): Promise<ScoreOptions> {
  const policy = withProviderFlags(await policyOf(options.policy), options);
  return {
    policy,
    provider: await providerOf(options, policy),
    shard: options.shard,
    askAgain: [options.provider, options.readings, options.command, options.rubric].some((flag) => flag !== undefined),
    rulesAgain: options.policy !== undefined,
  };
}
