import { type Document, isScalar, visit } from "yaml";
import { type Fields, fieldsOf, isFields } from "../../core/fields.ts";
import { InputError, messageOf } from "../../core/input-error.ts";
import { type Policy, PROVIDERS, type UserRule } from "../../core/policy.ts";
import { QUESTIONS, WANTS_STOP } from "../../core/questions.ts";
import { LABELS } from "../../core/second-opinion.ts";
import { merged } from "./merge.ts";
import { keysAt, POLICY_SCHEMA } from "./schema.ts";
import { type Fault, faultsOf, nameOf, type Path, parseYaml, unknownKey } from "./yaml.ts";

/** Room for two thousand rules. The parser's time grows with the square of the number of keys. */
export const MAX_POLICY_CHARS = 200_000;

/** With the built-in ones, under the 64 that every System One server takes. */
const MAX_QUESTIONS = 50;

export const MAX_EXTENDED_FILES = 20;

/** How to reach the files that a policy extends. */
export interface PolicyFiles {
  /** The absolute path of the policy itself. */
  readonly path: string;
  /** What `~` stands for; undefined where a project could move it. */
  readonly tilde?: string;
  /** Undefined when there is no such file. */
  read(path: string): string | undefined;
}

/** The policy with its defaults filled in. Throws an `InputError` that lists every fault with its line. */
export const parsePolicy = (text: string, fileName: string): Policy => policyFrom(text, fileName);

/** As `parsePolicy`, with the files that it extends merged in. */
export function policyFrom(text: string, fileName: string, files?: PolicyFiles): Policy {
  /** Each extended file's path, and the name that its rules go by. */
  const names = new Map<string, string>();
  const top = parseFile(text, fileName);

  function withExtended({ stated, extended, errorFor }: typeof top, chain: readonly string[]): Fields {
    let shared: Fields = {};
    for (const [at, given] of extended.entries()) {
      const refuse = (why: string) => errorFor([{ path: ["extends", at], message: `extends ${given}: ${why}.` }]);
      if (!files) throw refuse("only a policy that is loaded from a file can extend another");
      const path = pathOf(given, chain.at(-1) ?? "", files.tilde);
      if (!path) throw refuse("~ is known only to a gate in ~/.wicket; write the whole path");
      if (chain.includes(path)) throw refuse("these files extend each other");
      if (names.has(path)) continue;
      if (names.size === MAX_EXTENDED_FILES) throw refuse(`a policy may extend at most ${MAX_EXTENDED_FILES} files`);
      let source: string | undefined;
      try {
        source = files.read(path);
      } catch (error) {
        throw refuse(messageOf(error));
      }
      if (source === undefined) throw refuse(`there is no file ${path}`);
      const file = parseFile(source, path);
      shared = merged(shared, withExtended({ ...file, stated: named(file.stated, path, names) }, [...chain, path]));
    }
    return merged(shared, stated);
  }

  const data = withExtended(top, [pathOf(files?.path ?? "", "") ?? ""]);
  const { data: all, error } = POLICY_SCHEMA.safeParse(data);
  const faults = all ? inconsistencies(all) : error.issues.flatMap((issue) => faultsOf(issue, data, keysAt));
  if (!all || faults.length > 0) throw top.errorFor(faults);
  return names.size > 0 ? { ...all, extends: [...names.keys()] } : all;
}

/** Adds the file to `names`, and marks its rules with that name. */
export function named(stated: Fields, path: string, names: Map<string, string>): Fields {
  const base = /(?:[^/]+\/policy\.yaml|[^/]*)$/.exec(path)?.[0] ?? path;
  const from = [...names.values()].includes(base) ? `${base} (${names.size + 1})` : base;
  names.set(path, from);
  const rules = (stated.rules as UserRule[] | undefined)?.map((rule) => ({ ...rule, from: rule.from ?? from }));
  return { ...stated, rules };
}

/** A relative path starts at the folder of the file that holds it, and never at the project. */
export function pathOf(given: string, holder: string, tilde?: string): string | undefined {
  const inHome = /^~[/\\]/.test(given);
  if (inHome && tilde === undefined) return undefined;
  const path = inHome ? tilde + given.slice(1) : /^(?:[a-z]:)?[/\\]/i.test(given) ? given : `${holder}/../${given}`;
  const [root = "", ...rest] = path.split(/[/\\]/);
  const parts: string[] = [];
  for (const part of rest) {
    if (part === "..") parts.pop();
    else if (part !== "" && part !== ".") parts.push(part);
  }
  return [root, ...parts].join("/");
}

/** What one file states, without defaults, and the files that it names. */
function parseFile(text: string, fileName: string) {
  if (text.length > MAX_POLICY_CHARS) throw new InputError(`${fileName}: a policy may hold at most 200 KB.`);
  const { data, document, source, refuse, errorFor } = parseYaml(text, fileName);
  const misread = misreadValues(document, source);
  if (misread.length > 0) throw refuse(misread);
  const { data: policy, error } = POLICY_SCHEMA.safeParse(data);
  if (!policy) throw errorFor(error.issues.flatMap((issue) => faultsOf(issue, data, keysAt)));
  const { extends: extended = [], ...stated } = statedIn(data, policy) as Partial<Policy>;
  return { stated: stated as Fields, extended, errorFor };
}

export function statedIn(data: unknown, parsed: unknown): unknown {
  if (!isFields(parsed)) return parsed;
  const entries = Object.entries(parsed).filter(([key]) => (fieldsOf(data)[key] ?? undefined) !== undefined);
  return Object.fromEntries(entries.map(([key, value]) => [key, statedIn(fieldsOf(data)[key], value)]));
}

/** Patterns that YAML reads otherwise than they look. */
function misreadValues(document: Document, source: string): [offset: number, message: string][] {
  const faults: [number, string][] = [];
  visit(document, {
    Pair(_, { key, value }) {
      if (!isScalar(key) || !isScalar(value) || !/^(?:input|raw)_regex$|^target$/.test(String(key.value))) return;
      const [start = 0, end] = value.range ?? [];
      const lines = source
        .slice(start, end)
        .replace(/^[|>].*\n/, "")
        .trim();
      if (value.tag?.startsWith("!"))
        faults.push([start, `${key.value} starts with !, which YAML takes for a tag. Put it in single quotes.`]);
      else if (value.type === "BLOCK_LITERAL" ? lines.includes("\n") : /[|(] *\n|\n *[|)]/.test(lines))
        faults.push([start, `${key.value} would have to match its own line breaks. Write it on one line.`]);
    },
  });
  return faults;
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
  const known = [...QUESTIONS, WANTS_STOP, ...Object.keys(questions)];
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
