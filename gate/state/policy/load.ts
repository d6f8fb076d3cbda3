import { readFileSync } from "node:fs";
import { InputError, messageOf } from "../../core/input-error.ts";
import type { Policy } from "../../core/policy.ts";
import { parsePolicy } from "./parse.ts";

/** Reads a policy file that must exist. */
export function loadPolicy(path: string): Policy {
  let bytes: Uint8Array;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    throw new InputError(`${path}: cannot read the policy (${messageOf(error).split(",")[0]}).`);
  }
  return parsePolicy(new TextDecoder().decode(bytes), path);
}
