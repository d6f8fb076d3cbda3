// Finds a policy's text on the disk. The hook does this for every call, so it loads no parser.
import { lstatSync } from "node:fs";
import { basename, dirname } from "node:path";
import { InputError } from "../../core/input-error.ts";
import { readText } from "../files.ts";
import { MAX_POLICY_BYTES, misplacedPolicy } from "./broken.ts";

const stands = (path: string) => lstatSync(path, { throwIfNoEntry: false }) !== undefined;

/** Undefined when there is no such file. */
export const policyText = (path: string): string | undefined => readText(path, MAX_POLICY_BYTES);

/** The text of the home's policy. Undefined only when nothing there was meant to be one. */
export function homePolicyText(path: string): string | undefined {
  const text = policyText(path);
  const fault = text === undefined && misplacedPolicy(dirname(path), (name) => stands(`${dirname(path)}/${name}`));
  if (fault) throw new InputError(fault);
  return text;
}

/** What `~` means in `extends`. A project can set HOME for the hook, so only a gate in `~/.wicket` knows. */
export const tildeOf = (home: string): string | undefined => (basename(home) === ".wicket" ? dirname(home) : undefined);
