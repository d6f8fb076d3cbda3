// Turns a toolgate policy into one for Wicket. The keys are the same; what would be unsafe or untrue here is left out.
import { isDeepStrictEqual } from "node:util";
import { type Document, isMap } from "yaml";
import { fieldsOf } from "../../core/fields.ts";
import { InputError, isInputError } from "../../core/input-error.ts";
import { DEFAULT_POLICY, type Policy, type ProviderName } from "../../core/policy.ts";
import { isLoopback } from "../../providers/wire/http.ts";
import { parsePolicy } from "../../state/policy/parse.ts";
import { POLICY_SCHEMA } from "../../state/policy/schema.ts";
import { policyDocument, textOf } from "./policy-document.ts";

export interface Imported {
  readonly text: string;
  /** What now differs from toolgate, a line each. */
  readonly differences: readonly string[];
}

const word = (value: unknown) => String(value).trim().toLowerCase();

/** `provider` is the one that the person named for Wicket. */
export function importToolgate(source: string, file: string, provider?: ProviderName): Imported {
  const document = policyDocument(source, file);
  const differences = [...dropUnknown(document), ...dropUnsafe(document, provider)];
  document.commentBefore = ` Imported by wicket init from ${file}.`;
  const text = textOf(document);
  try {
    return { text, differences: [...differences, ...changedMeanings(parsePolicy(text, file))] };
  } catch (error) {
    // These lines are the new text's, not the file's. Each fault still names its key.
    throw isInputError(error) ? new InputError(error.message.replace(/^(.*?):\d+: /gm, "$1: ")) : error;
  }
}

/** Except in a rule, which would match more without its mistyped key. */
function dropUnknown(document: Document): string[] {
  const issues = POLICY_SCHEMA.safeParse(document.toJS()).error?.issues ?? [];
  return issues
    .flatMap((issue) => (issue.code === "unrecognized_keys" ? issue.keys.map((key) => [...issue.path, key]) : []))
    .filter((path) => path[0] !== "rules" && drop(document, path))
    .map((path) => `${path.join(".")} is left out: Wicket has no such key.`);
}

/** Also takes out a section that is left empty. */
function drop(document: Document, path: readonly unknown[]): boolean {
  if (!document.hasIn(path) || !document.deleteIn(path)) return false;
  const section = path.length === 2 && document.get(path[0]);
  if (isMap(section) && section.items.length === 0) document.delete(path[0]);
  return true;
}

function dropUnsafe(document: Document, wanted?: ProviderName): string[] {
  const { backend, fail_mode: failMode } = fieldsOf(document.toJS());
  const { provider = "auto", endpoint = "http://127.0.0.1" } = fieldsOf(backend);
  const was = word(provider);
  const isOnMachine = was === "local" && URL.canParse(String(endpoint)) && isLoopback(new URL(String(endpoint)));
  const differences: string[] = [];
  if (wanted === undefined ? !isOnMachine : wanted !== was) {
    drop(document, ["backend", "provider"]);
    const own = ["model", "endpoint"].filter((key) => drop(document, ["backend", key]));
    differences.push(...own.map((key) => `backend.${key} is left out, with the provider that it was for.`));
    if (wanted === undefined && was !== "mock")
      differences.push(
        `backend.provider was ${was} and is builtin, so nothing leaves this machine. To go back: --provider ${was}`,
      );
  }
  // toolgate reads the endpoint for `local` alone; here it would redirect any provider.
  if (was !== "local") drop(document, ["backend", "endpoint"]);
  if (word(failMode) === "passthrough" && drop(document, ["fail_mode"]))
    differences.push("fail_mode was passthrough and is ask, so a failure does not open the gate.");
  for (const path of [
    ["audit", "path"],
    ["ledger", "dir"],
  ])
    if (drop(document, path))
      differences.push(`${path.join(".")} is left out: Wicket keeps its own, in its own format.`);
  return differences;
}

function changedMeanings({ rules, thresholds }: Policy): string[] {
  return [
    "An allow is now no objection, so the host's own prompts still appear. For a real yes to contained calls: --auto-allow",
    rules.some(({ action }) => action === "allow") &&
      "An allow rule now covers only the command that it matches, not the rest of the line.",
    rules.some(({ action }) => action === "ask") &&
      "An ask rule is now a floor: the scores can still raise it to a deny.",
    !isDeepStrictEqual(thresholds, DEFAULT_POLICY.thresholds) &&
      "Your thresholds are kept, but were chosen for toolgate's model. wicket-eval replay shows what they do here.",
  ].filter((line) => typeof line === "string");
}
