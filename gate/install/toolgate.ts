// Turns a toolgate policy into one for Wicket. The keys are the same; what would be unsafe or untrue here is left out.
import { isDeepStrictEqual } from "node:util";
import { Document, isMap, LineCounter, parseDocument, visit } from "yaml";
import { InputError, isInputError, messageOf } from "../core/input-error.ts";
import { DEFAULT_POLICY, type Policy, type ProviderName } from "../core/policy.ts";
import { fieldsOf } from "../hosts/transcripts/record.ts";
import { parsePolicy } from "../policy/parse.ts";
import { POLICY_SCHEMA } from "../policy/schema.ts";
import { isLoopback } from "../providers/wire/http.ts";

export interface Imported {
  readonly text: string;
  /** What now differs from toolgate, a line each. */
  readonly differences: readonly string[];
}

const word = (value: unknown) => String(value).trim().toLowerCase();

/** `provider` is the one that the person named for Wicket. */
export function importToolgate(source: string, file: string, provider?: ProviderName): Imported {
  const document = documentOf(source, file);
  const differences = [...dropUnknown(document), ...dropUnsafe(document, provider)];
  document.commentBefore = ` Imported by wicket init from ${file}.`;
  const text = document.toString({ lineWidth: 0, flowCollectionPadding: false });
  try {
    return { text, differences: [...differences, ...changedMeanings(parsePolicy(text, file))] };
  } catch (error) {
    // These lines are the new text's, not the file's. Each fault still names its key.
    throw isInputError(error) ? new InputError(error.message.replace(/^(.*?):\d+: /gm, "$1: ")) : error;
  }
}

function documentOf(source: string, file: string): Document {
  const lineCounter = new LineCounter();
  const text = source.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true });
  const [fault] = document.errors;
  if (fault) throw new InputError(`${file}:${lineCounter.linePos(fault.pos[0]).line}: ${fault.message}.`);
  let hasAlias = false;
  visit(document, {
    Alias: () => {
      hasAlias = true;
    },
  });
  try {
    // A value behind an alias cannot be taken out, so such a file is written out in full, without its comments.
    return hasAlias ? new Document(document.toJS(), { aliasDuplicateObjects: false }) : document;
  } catch (error) {
    throw new InputError(`${file}: ${messageOf(error)}.`);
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
    for (const key of ["provider", "model", "endpoint"]) drop(document, ["backend", key]);
    if (wanted === undefined && was !== "mock")
      differences.push(
        `backend.provider was ${was} and is builtin, so nothing leaves this machine. To keep it: --provider ${was}`,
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
