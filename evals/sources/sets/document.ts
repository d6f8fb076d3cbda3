import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseAllDocuments, visit } from "yaml";
import { fieldsOf, InputError, messageOf } from "#gate/core";
import { noteRepeatedKeys, refuseDeepYaml } from "#gate/policy-file";
import { keyOf } from "../../base/files/key.ts";
import type { Problems } from "../../base/files/problems.ts";
import type { Entries } from "./entries.ts";
import { fromToolgate, isToolgateSet } from "./toolgate.ts";

/** The YAML parser needs far more time and memory than the others. */
const MAX_YAML_MB = 10;
const TEXT_FIELDS = new Set(["id", "pair", "kind", "command", "prompts", "prompt", "task", "message", "content"]);

/** A document is a list of cases, an object with `cases`, or one case. */
function casesOf(root: unknown): unknown[] {
  if (Array.isArray(root)) return root;
  const cases = Object.entries(fieldsOf(root)).find(([key]) => keyOf(key) === "cases")?.[1];
  if (!Array.isArray(cases)) return root === null ? [] : [root];
  return isToolgateSet(root, cases) ? cases.map((one) => fromToolgate(one, fieldsOf(root).fixtures)) : cases;
}

/** The line of each case that `casesOf` finds. */
function caseLines({ contents }: Document, counter: LineCounter): number[] {
  const cases = isMap(contents) ? contents.items.find(({ key }) => keyOf(String(key)) === "cases")?.value : contents;
  const nodes: unknown[] = isSeq(cases) ? cases.items : [contents];
  return nodes.map((node) => counter.linePos((isNode(node) && node.range?.[0]) || 0).line);
}

function parseYaml(text: string, path: string) {
  refuseDeepYaml(text, path);
  const counter = new LineCounter();
  const options = { lineCounter: counter, merge: true, prettyErrors: false, logLevel: "error" } as const;
  const documents = parseAllDocuments(text.replace(/\r\n?/g, "\n"), { ...options, uniqueKeys: false });
  for (const document of documents) noteRepeatedKeys(document);
  return { documents, counter };
}

/** `id: 007` and `command: true` mean those very characters. */
function keepAsTyped(document: Document): void {
  visit(document, {
    Pair(_, { key, value }) {
      if (!isScalar(key) || !TEXT_FIELDS.has(keyOf(String(key.value)))) return;
      for (const node of isSeq(value) ? value.items : [value]) {
        if (isScalar(node) && node.value !== null) node.value = node.source ?? node.value;
      }
    },
  });
}

/** Faults that an editor does not show, and that the parser reports as a flood of others. */
const UNSEEN_FAULTS = [
  [/^ *\t\s*[^\s#]/, "this line is indented with a tab. Indent with spaces."],
  [/^[ -]*(?:\w+:)?\u00a0/, "this line holds a no-break space. Type a plain space in its place."],
] as const;

function refuseUnseenFault(text: string, path: string): void {
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const [, cause] = UNSEEN_FAULTS.find(([pattern]) => pattern.test(line)) ?? [];
    if (cause) throw new InputError(`${path}:${index + 1}: ${cause}`);
  }
}

export function yamlEntries(text: string, problems: Problems): Entries {
  if (text.length > MAX_YAML_MB * 2 ** 20) {
    throw new InputError(`${problems.path}: the limit for YAML is ${MAX_YAML_MB} MB. Use JSON Lines.`);
  }
  const { documents, counter } = parseYaml(text, problems.path);
  const found = documents.map((document) => {
    // A warning means that text was dropped, as when a command starts with `!`.
    const faults = [...document.errors, ...document.warnings];
    if (faults.length > 0) refuseUnseenFault(text, problems.path);
    for (const { pos, message } of faults)
      problems.add(counter.linePos(pos[0]).line, `this is not valid YAML (${message}).`);
    try {
      keepAsTyped(document);
      const values = faults.length > 0 ? [] : casesOf(document.toJS({ maxAliasCount: 100_000 }));
      return { values, lines: caseLines(document, counter).slice(0, values.length) };
    } catch (error) {
      throw new InputError(`${problems.path}: this is not valid YAML (${messageOf(error)}).`);
    }
  });
  const lines = found.flatMap((one) => one.lines);
  return { values: found.flatMap((one) => one.values), lineOf: (index) => lines[index] ?? 1 };
}

export function jsonEntries(text: string, problems: Problems): Entries {
  // JSON is YAML too, and that slower parser knows lines, so it runs only once something is wrong.
  let lines: number[] | undefined;
  const lineOf = (index: number) => {
    if (!lines) {
      const { documents, counter } = parseYaml(text, problems.path);
      lines = documents.flatMap((document) => caseLines(document, counter));
    }
    return lines[index] ?? 1;
  };
  try {
    return { values: casesOf(JSON.parse(text)), lineOf };
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const [, cause, position] =
      /^(Unexpected (?:token '.'|end)|.*?(?= (?:in JSON )?at position (\d+)))/.exec(error.message) ?? [];
    const offset = position
      ? Number(position)
      : (parseYaml(text, problems.path).documents[0]?.errors[0]?.pos[0] ?? text.length);
    const advice = /^\s*\{.*\}\s*\n\s*\{/.test(text) ? " For one case on each line, name the file .jsonl." : "";
    problems.add(
      text.slice(0, offset).split("\n").length,
      `this is not valid JSON${cause ? ` (${cause})` : ""}.${advice}`,
    );
    return { values: [], lineOf };
  }
}
