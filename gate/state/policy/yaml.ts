// Reads a YAML file that a person wrote, and words its faults by line.
import { closest } from "fastest-levenshtein";
import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, type SchemaOptions } from "yaml";
import type * as z from "zod";
import { InputError, messageOf } from "../../core/input-error.ts";
import { refuseDeepYaml } from "./yaml-depth.ts";
import { noteRepeatedKeys } from "./yaml-keys.ts";

export type Path = readonly PropertyKey[];

export interface Fault {
  readonly path: Path;
  readonly message: string;
}

/** A file with more is the wrong file, and its message should still fit a screen. */
const MOST_FAULTS = 20;

/** The file's data, and the error to throw for faults that are found in it. */
export function parseYaml(text: string, fileName: string, options?: SchemaOptions) {
  if (text.includes("\0")) throw new InputError(`${fileName}: this is not UTF-8 text. Save it as UTF-8.`);
  // Text copied from a web page or a chat brings no-break spaces and code fences with it.
  const source = text
    .replace(/\r\n?/g, "\n")
    .replaceAll("\u00a0", " ")
    .replace(/^```\w*$/gm, "")
    .replace(/\n---\s*$/, "");
  refuseDeepYaml(source, fileName);
  const lineCounter = new LineCounter();
  const document = parseDocument(source, {
    lineCounter,
    prettyErrors: false,
    merge: true,
    logLevel: "error",
    uniqueKeys: false,
    ...options,
  });
  noteRepeatedKeys(document);
  const refuse = (faults: readonly (readonly [offset: number, message: string])[]) => {
    const sorted = [...faults].sort(([a], [b]) => a - b).slice(0, MOST_FAULTS);
    const lines = sorted.map(([offset, message]) => `${fileName}:${lineCounter.linePos(offset).line}: ${message}`);
    return new InputError([...new Set(lines)].join("\n"));
  };
  if (document.errors.length > 0) {
    const tab = /^ *\t\s*[^\s#]/m.exec(source);
    if (tab) throw refuse([[tab.index, "this line is indented with a tab. Indent with spaces."]]);
    throw refuse(
      document.errors.map(({ pos, message, code }) => [
        pos[0],
        code === "MULTIPLE_DOCS" ? SECOND_DOCUMENT : `${message}.${YAML_ADVICE[code] ?? ""}`,
      ]),
    );
  }
  let data: unknown;
  try {
    data = document.toJS();
  } catch (error) {
    throw new InputError(`${fileName}: ${messageOf(error)}.`);
  }
  const errorFor = (faults: readonly Fault[]) =>
    refuse(faults.slice(0, MOST_FAULTS).map(({ path, message }) => [offsetOf(document, path), message]));
  return { data, document, source, refuse, errorFor };
}

/** The parser's own words are for programmers. */
const SECOND_DOCUMENT = "a second YAML document starts here. Remove the --- line.";

const YAML_ADVICE: Readonly<Record<string, string>> = {
  BAD_DQ_ESCAPE: " Put a regular expression in single quotes.",
  DUPLICATE_KEY: " Join the two entries.",
};

export const nameOf = (path: Path) =>
  path
    .map((key) => (typeof key === "number" ? `[${key + 1}]` : `.${String(key)}`))
    .join("")
    .slice(1) || "the file";

export function unknownKey(parent: Path, key: string, valid: readonly string[]): Fault {
  const path = [...parent, key];
  const nearest = closest(key.slice(0, 100).toLowerCase(), valid);
  return { path, message: `unknown key ${JSON.stringify(nameOf(path))}. Did you mean "${nearest}"?` };
}

export function faultsOf(issue: z.core.$ZodIssue, data: unknown, keysAt: (path: Path) => readonly string[]): Fault[] {
  const { path } = issue;
  if (issue.code === "unrecognized_keys") return issue.keys.map((key) => unknownKey(path, key, keysAt(path)));
  const step = (value: unknown, key: PropertyKey) =>
    typeof value === "object" && value !== null ? (value as Record<PropertyKey, unknown>)[key] : value;
  const value = path.reduce(step, data);
  const shown = value === undefined || value === null ? "missing" : JSON.stringify(value).slice(0, 80);
  const advice = issue.message.startsWith("Invalid input") ? "use indented `key: value` lines" : issue.message;
  return [{ path, message: `${nameOf(path)} is ${shown}; ${advice}.` }];
}

/** Where the path's last key stands, or the nearest enclosing one that the file has. */
function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const step of path) {
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && String(key.value) === step) : undefined;
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    const mark = pair?.key ?? node;
    if (!isNode(mark)) break;
    offset = mark.range?.[0] ?? offset;
  }
  return offset;
}
