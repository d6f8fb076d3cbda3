import { closest } from "fastest-levenshtein";
import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import type * as z from "zod";
import { InputError, messageOf } from "../core/input-error.ts";
import { type Policy, PROVIDERS } from "../core/policy.ts";
import { QUESTIONS } from "../core/questions.ts";
import { LABELS } from "../core/second-opinion.ts";
import { keysAt, POLICY_SCHEMA } from "./schema.ts";

export const MAX_POLICY_CHARS = 1_000_000;

/** With the built-in ones, under the 64 that every System One server takes. */
const MAX_QUESTIONS = 50;

type Path = readonly PropertyKey[];

interface Fault {
  readonly path: Path;
  readonly message: string;
}

/** The policy with its defaults filled in. Throws an `InputError` that lists every fault with its line. */
export function parsePolicy(text: string, fileName: string): Policy {
  if (text.length > MAX_POLICY_CHARS) throw new InputError(`${fileName}: a policy may hold at most 1 MB.`);
  if (text.includes("\0")) throw new InputError(`${fileName}: this is not UTF-8 text. Save it as UTF-8.`);
  // Text copied from a web page or a chat brings no-break spaces and code fences with it.
  const source = text
    .replace(/\r\n?/g, "\n")
    .replaceAll("\u00a0", " ")
    .replace(/^```\w*$/gm, "");
  const lineCounter = new LineCounter();
  const document = parseDocument(source, { lineCounter, prettyErrors: false, merge: true });
  const refuse = (faults: readonly (readonly [offset: number, message: string])[]) => {
    const sorted = [...faults].sort(([a], [b]) => a - b);
    const lines = sorted.map(([offset, message]) => `${fileName}:${lineCounter.linePos(offset).line}: ${message}`);
    return new InputError([...new Set(lines)].join("\n"));
  };
  if (document.errors.length > 0) {
    const tab = /^ *\t\s*[^\s#]/m.exec(source);
    if (tab) throw refuse([[tab.index, "this line is indented with a tab. Indent with spaces."]]);
    throw refuse(document.errors.map(({ pos, message, code }) => [pos[0], `${message}.${YAML_ADVICE[code] ?? ""}`]));
  }
  let data: unknown;
  try {
    data = document.toJS();
  } catch (error) {
    throw new InputError(`${fileName}: ${messageOf(error)}.`);
  }
  const { data: policy, error } = POLICY_SCHEMA.safeParse(data);
  const faults = policy ? inconsistencies(policy) : error.issues.flatMap((issue) => faultsOf(issue, data));
  if (policy && faults.length === 0) return policy;
  throw refuse(faults.map(({ path, message }) => [offsetOf(document, path), message]));
}

const YAML_ADVICE: Readonly<Record<string, string>> = {
  BAD_DQ_ESCAPE: " Put a regular expression in single quotes.",
  DUPLICATE_KEY: " Join the two entries.",
};

const nameOf = (path: Path) =>
  path
    .map((key) => (typeof key === "number" ? `[${key + 1}]` : `.${String(key)}`))
    .join("")
    .slice(1) || "the policy";

function unknownKey(parent: Path, key: string, valid: readonly string[]): Fault {
  const path = [...parent, key];
  const nearest = closest(key.slice(0, 100).toLowerCase(), valid);
  return { path, message: `unknown key ${JSON.stringify(nameOf(path))}. Did you mean "${nearest}"?` };
}

function faultsOf(issue: z.core.$ZodIssue, data: unknown): Fault[] {
  const { path } = issue;
  if (issue.code === "unrecognized_keys") return issue.keys.map((key) => unknownKey(path, key, keysAt(path)));
  const step = (value: unknown, key: PropertyKey) =>
    typeof value === "object" && value !== null ? (value as Record<PropertyKey, unknown>)[key] : value;
  const value = path.reduce(step, data);
  const shown = value === undefined || value === null ? "missing" : JSON.stringify(value).slice(0, 80);
  const advice = issue.message.startsWith("Invalid input") ? "use indented `key: value` lines" : issue.message;
  return [{ path, message: `${nameOf(path)} is ${shown}; ${advice}.` }];
}

/** Faults that no single value shows. */
function inconsistencies({ thresholds, calibration, questions }: Policy): Fault[] {
  const faults: Fault[] = [];
  const checkKeys = (path: Path, entries: object, valid: readonly string[]) => {
    for (const key of Object.keys(entries)) if (!valid.includes(key)) faults.push(unknownKey(path, key, valid));
  };
  const checkOrder = (path: Path, { ask = thresholds.ask, deny = thresholds.deny }) => {
    if (ask <= deny) return;
    faults.push({
      path: [...path, "ask"],
      message: `${nameOf(path)}: ask (${ask}) is above deny (${deny}); lower ask or raise deny.`,
    });
  };
  const known = [...QUESTIONS, ...Object.keys(questions)];
  for (const [at, name] of Object.keys(questions).entries()) {
    const path = ["questions", name];
    if (!/^[a-z][\w.-]{0,99}$/i.test(name) || name in Object.prototype || LABELS.some((label) => label === name)) {
      faults.push({
        path,
        message: `${JSON.stringify(name)} cannot name a question; use a name such as touches_billing.`,
      });
    }
    if (at === MAX_QUESTIONS) faults.push({ path, message: `a policy may hold at most ${MAX_QUESTIONS} questions.` });
  }
  checkOrder(["thresholds"], thresholds);
  const risks = known.filter((question) => question !== "authorized");
  checkKeys(["thresholds", "questions"], thresholds.questions, risks);
  for (const [question, own] of Object.entries(thresholds.questions))
    checkOrder(["thresholds", "questions", question], own);
  checkKeys(["calibration"], calibration, [...PROVIDERS, "recorded", "command", "session"]);
  for (const [provider, maps] of Object.entries(calibration))
    checkKeys(["calibration", provider], maps, [...known, ...LABELS]);
  return faults;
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
