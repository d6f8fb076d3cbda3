import { InvalidArgumentError, Option } from "commander";
import { InputError, isInputError } from "../core/input-error.ts";
import { TARGETS } from "../hosts/install/targets/hosts.ts";
import type { Target } from "../hosts/install/targets/target.ts";

const NAMES = TARGETS.map(({ name }) => name).join(", ");

function targetNamed(typed: string): Target {
  const target = TARGETS.find(({ name }) => name === typed.trim().toLowerCase());
  if (!target) throw new InvalidArgumentError(`Use ${NAMES}.`);
  return target;
}

export const hostsOption = (byDefault: string): Option =>
  new Option("--host <names>", `${NAMES}; several with commas (default: ${byDefault})`).argParser(
    (typed, earlier: Target[] = []) => [...new Set([...earlier, ...typed.split(",").map(targetNamed)])],
  );

/** For work that comes before the first write, so that its refusal can say so. */
export function orNothingChanged<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw isInputError(error) ? new InputError(`${error.message}\nNothing was changed.`) : error;
  }
}
