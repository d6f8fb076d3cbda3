import { InvalidArgumentError, Option } from "commander";
import { DEFAULT_POLICY, type Policy } from "../core/policy.ts";
import { policyPath } from "../state/home.ts";
import { loadPolicy, policyAt } from "../state/policy/load.ts";
import { homePolicyText } from "../state/policy/read.ts";

/** An unset variable leaves `--home` empty, or makes the next flag its value. */
function folderName(typed: string): string {
  if (typed === "" || typed.startsWith("--")) throw new InvalidArgumentError("Name a folder.");
  return typed;
}

export const homeOption = (): Option =>
  new Option("--home <dir>", "the gate's folder (default: ~/.wicket)").argParser(folderName);
export const policyOption = (): Option => new Option("--policy <file>", "a policy in place of the home's policy.yaml");

/** The named policy, else the home's, else the default. Unlike the hook, this writes no cache. */
export function policyOf(home: string, file?: string): Policy {
  if (file !== undefined) return loadPolicy(file);
  const text = homePolicyText(policyPath(home));
  return text === undefined ? DEFAULT_POLICY : policyAt(policyPath(home), text, home);
}
