import { type Command, InvalidArgumentError, Option } from "commander";
import { InputError } from "../../gate/core/input-error.ts";
import { DEFAULT_POLICY, type Policy, PROVIDERS } from "../../gate/core/policy.ts";
import type { HarnessProvider } from "../replay/provider.ts";
import type { ScoreOptions } from "../replay/score.ts";
import type { Shard } from "../replay/shard.ts";

const HARNESS_PROVIDERS = [...PROVIDERS, "recorded"] as const;

/** The options that `run` and `replay` share. */
export interface RunOptions {
  readonly provider?: (typeof HARNESS_PROVIDERS)[number];
  readonly policy?: string;
  readonly readings?: string;
  readonly shard?: Shard;
  readonly out?: string;
  readonly rows?: string;
  readonly json?: boolean;
  readonly page?: boolean;
}

export function addRunOptions(command: Command): Command {
  return command
    .addOption(
      new Option("--provider <name>", "who gives the probabilities (default: the policy's)").choices(HARNESS_PROVIDERS),
    )
    .option("--policy <file>", "a policy file (default: the built-in policy)")
    .option("--readings <file>", "for the recorded provider: a CSV of probabilities, or an earlier recording")
    .option("--shard <i/n>", "score only part i of n", parseShard)
    .option("--out <dir>", "the folder for the recording and reports (default: a new one under out/)")
    .option("--rows <file>", "also write one JSON line for each scored call")
    .option("--json", "print the report as JSON")
    .option("--page", "also write the HTML page");
}

function parseShard(value: string): Shard {
  const [index = 0, count = 0] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(value)?.slice(1).map(Number) ?? [];
  if (index < 1 || index > count) throw new InvalidArgumentError("Give i/n, with i from 1 to n, such as 2/4.");
  return { index, count };
}

/** The built-in policy, unless a file is named. The policy parser is slow to load. */
export async function policyOf(path: string | undefined): Promise<Policy> {
  return path === undefined ? DEFAULT_POLICY : (await import("../../gate/policy/load.ts")).loadPolicy(path);
}

/** Undefined for the built-in provider. */
export async function providerOf(options: RunOptions, policy: Policy): Promise<HarnessProvider | undefined> {
  const name = options.provider ?? (options.readings === undefined ? policy.backend.provider : "recorded");
  if (name === "recorded") {
    if (options.readings === undefined) throw new InputError("--provider recorded needs --readings FILE.");
    return (await import("../replay/recorded.ts")).recordedProvider(options.readings, policy);
  }
  if (options.readings !== undefined) throw new InputError(`--readings goes with --provider recorded, not ${name}.`);
  if (name === "builtin") return undefined;
  throw new InputError(`The harness cannot use the provider ${name}.`);
}

export async function scoreOptionsOf(options: RunOptions): Promise<ScoreOptions> {
  const policy = await policyOf(options.policy);
  return {
    policy,
    provider: await providerOf(options, policy),
    shard: options.shard,
    askAgain: options.provider !== undefined || options.readings !== undefined,
    rulesAgain: options.policy !== undefined,
  };
}
