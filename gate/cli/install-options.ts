import { InvalidArgumentError, Option } from "commander";
import { InputError, isInputError } from "../core/input-error.ts";
import type { Host } from "../hosts/host.ts";
import { HOSTS } from "../hosts/registry.ts";

const NAMES = HOSTS.map(({ name }) => name).join(", ");

function hostNamed(typed: string): Host {
  const host = HOSTS.find(({ name }) => name === typed.trim().toLowerCase());
  if (!host) throw new InvalidArgumentError(`Use ${NAMES}.`);
  return host;
}

export const hostsOption = (byDefault: string): Option =>
  new Option("--host <names>", `${NAMES}; several with commas (default: ${byDefault})`).argParser(
    (typed, earlier: Host[] = []) => [...new Set([...earlier, ...typed.split(",").map(hostNamed)])],
  );

/** For work that comes before the first write, so that its refusal can say so. */
export function orNothingChanged<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw isInputError(error) ? new InputError(`${error.message}\nNothing was changed.`) : error;
  }
}
