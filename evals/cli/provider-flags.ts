import { type Command, InvalidArgumentError, Option } from "commander";
import type { Policy } from "#gate/core";
import type { ProviderFlags } from "../replay/providers/options.ts";
import { repeated } from "./repeated.ts";

export const wholeFrom = (min: number, max: number) => (value: string) => {
  if (/^\d+$/.test(value.trim()) && Number(value) >= min && Number(value) <= max) return Number(value);
  throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
};

function amount(value: string): number {
  if (/^\$?(?:\d+\.?\d*|\.\d+)$/.test(value.trim())) return Number(value.replace("$", ""));
  throw new InvalidArgumentError("Give US dollars, such as 2.50.");
}

function url(value: string): string {
  if (/^https?:\/\//i.test(value) && URL.canParse(value)) return value;
  throw new InvalidArgumentError("Give an http or https URL.");
}

function matcher(value: string): string {
  try {
    return value === "*" ? value : new RegExp(value).source;
  } catch {
    throw new InvalidArgumentError("Give a regular expression, such as 'Bash|Write'.");
  }
}

/** For any subcommand that talks to a model. */
export function addModelFlags(command: Command): Command {
  return command
    .option("--model <id>", "in place of backend.model")
    .option("--endpoint <url>", "in place of backend.endpoint", url)
    .option(
      "--concurrency <n>",
      "requests at once (default: 8; for --command, the number of cores)",
      wholeFrom(1, 1000),
    )
    .option("--retries <n>", "further tries after a passing failure (default: 3)", wholeFrom(0, 20))
    .option("--max-cost <usd>", "the most that this run may spend (default: 5)", amount)
    .option("--max-requests <n>", "the most that this run may ask of your own client (default: 200)", wholeFrom(0, 1e6))
    .option("--cache <dir>", "where answers are kept between runs (default: ~/.cache/wicket)")
    .option("--no-cache", "ask again, and keep nothing")
    .option("--requests <file>", "send nothing: write the unanswered requests in OpenAI's batch format")
    .option("--answers <file>", "take the answers from a batch's output; may be repeated", repeated);
}

/** For the subcommands that score calls. */
export function addProviderFlags(command: Command): Command {
  return addModelFlags(command)
    .addOption(new Option("--rubric <name>", "in place of the policy's").choices(["risk", "second-opinion"]))
    .addOption(new Option("--escalate <when>", "which calls go to the model").choices(["unsure", "always"]))
    .option("--repeat <n>", "ask each request n times, and report how the answers differ", wholeFrom(1, 100))
    .option("--command <line>", "for the command provider: another PreToolUse hook")
    .option("--matcher <tools>", "the tools that this hook is installed for (default: all)", matcher)
    .option("--pass-env <name>", "hand this variable on to the hook; may be repeated", repeated)
    .option("--scratch <dir>", "where the hook's scratch home is made (default: the temporary folder)");
}

/** The policy with the flags laid over it, so that a recording says what was run. */
export function withProviderFlags(
  policy: Policy,
  { rubric = policy.rubric, model, endpoint, escalate }: ProviderFlags,
): Policy {
  const given = { ...(model && { model }), ...(endpoint && { endpoint }), ...(escalate && { escalate }) };
  return { ...policy, rubric, backend: { ...policy.backend, ...given } };
}
