import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { InputError, messageOf } from "../../core/input-error.ts";
import type { Policy } from "../../core/policy.ts";
import { policyFrom } from "./parse.ts";
import { policyText, tildeOf } from "./read.ts";

/** Reads a policy file that must exist, with the files that it extends. */
export function loadPolicy(path: string): Policy {
  let bytes: Uint8Array;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    throw new InputError(`${path}: cannot read the policy (${messageOf(error).split(",")[0]}).`);
  }
  return policyAt(path, new TextDecoder().decode(bytes));
}

/** The policy that this text would be if it were saved at `path`, for the gate in `home` if one is named. */
export const policyAt = (path: string, text: string, home?: string): Policy =>
  policyFrom(text, path, { read: policyText, path: resolve(path), tilde: home ? tildeOf(home) : homedir() });
