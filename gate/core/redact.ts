import type { Call } from "./call.ts";
import { withoutMailboxes, withoutUrlSecrets } from "./redaction/addresses.ts";
import { OMITTED, patchOutline, scriptWithoutContents, shellWithoutContents } from "./redaction/contents.ts";
import { REDACTED, withoutCredentials } from "./redaction/credentials.ts";
import { looksRandom, secrecyOf, withoutNamedValues } from "./redaction/named.ts";
import { withoutOpaqueRuns } from "./redaction/opaque.ts";
import type { Task } from "./task.ts";
import { canonicalTool, type ToolUse, toolUseOf } from "./tools.ts";

export { holdsCredential, REDACTED } from "./redaction/credentials.ts";

type Input = Call["input"];
type ToolCall = Pick<Call, "tool" | "input">;

const withoutSecrets = (text: string, strictly: boolean) =>
  withoutOpaqueRuns(withoutNamedValues(withoutUrlSecrets(withoutCredentials(text), strictly)), strictly);

const redact = (text: string, strictly: boolean) => withoutMailboxes(withoutSecrets(text, strictly), strictly);

/** Hides secrets and keeps the meaning: variables, operators, hosts and commit hashes stay. */
export const redactText = (text: string): string => redact(text, false);

/** The four-label rubric's redaction: every digest, whole query strings and whole mail addresses go too. */
export const redactStrictly = (text: string): string => redact(text, true);

/** For prompts that are kept to judge later calls by: a mail address stays, since it may be what was asked for. */
export const redactSecrets = (text: string): string => withoutSecrets(text, false);

/** Tasks made wholly of prompts that have been through `redactSecrets`. */
export const FREE_OF_SECRETS = new WeakSet<Task>();

const hideMailboxes = (text: string) => withoutMailboxes(text, false);

export function redactTask(task: Task, hide = FREE_OF_SECRETS.has(task) ? hideMailboxes : redactText): Task {
  const { goal, standing, recent } = task;
  const rest = { standing: standing.map(hide), recent: recent.map(hide) };
  return goal === undefined ? rest : { goal: hide(goal), ...rest };
}

const CONTENT_FIELD =
  /^(?:(?:file_?|new_?|old_?)?(?:contents?|text)|(?:old|new)_?(?:str(?:ing)?|source)|insert_text|code_edit|replacement|repl|body|data|patch|diff)$/i;
const PATH_FIELD = /^(?:(?:file|notebook|absolute|relative|target)_?)?(?:path|file)(?:_?name)?$/i;
const FILE_TOOL =
  /^(?:Write|Edit|MultiEdit|NotebookEdit)$|^mcp__.{0,200}?__.*(?:file|write|edit|patch|replace|insert|append)/i;
const MAX_DEPTH = 32;

const OUTLINERS: Partial<Record<ToolUse["kind"], (text: string) => string>> = {
  shell: shellWithoutContents,
  script: scriptWithoutContents,
  patch: patchOutline,
};
const CODE_FIELD = /^(?:command|cmd|source|code|input|patch|patchText)$/;

/** The input in the same shape, with secrets hidden and without any file's contents. */
export function redactInput(call: ToolCall): Input {
  const { kind } = toolUseOf(call);
  const outline = OUTLINERS[kind];
  const isFileTool = kind !== "patch" && FILE_TOOL.test(canonicalTool(call.tool));

  function visit(value: unknown, field: string, secret: boolean, inFile: boolean, depth: number): unknown {
    const secrecy = secret ? "sure" : secrecyOf(field);
    if (inFile && CONTENT_FIELD.test(field) && value) return OMITTED;
    if (typeof value === "string") {
      const isSecret = secrecy === "sure" || (secrecy === "possible" && looksRandom(value));
      if (isSecret && !/^(?:\w+ )?\$\{?\w+\}?$|^$/.test(value)) return REDACTED;
      return redactText(outline && CODE_FIELD.test(field) ? outline(value) : value);
    }
    if (typeof value !== "object" || value === null)
      return secrecy === "sure" && typeof value === "number" ? REDACTED : value;
    if (depth > MAX_DEPTH) return OMITTED;
    if (Array.isArray(value)) {
      // In a list of arguments, `--token` names the item after it.
      const nameOf = (before: unknown) =>
        typeof before === "string" && /^--[\w-]+$/.test(before) && secrecyOf(before) ? before : field;
      return value.map((item, at) => visit(item, nameOf(value[at - 1]), secrecy === "sure", inFile, depth + 1));
    }
    const fields: [string, unknown][] = Object.entries(value);
    const holdsFile =
      inFile ||
      field === "files" ||
      (isFileTool && (kind !== "mcp" || /file/i.test(call.tool) || fields.some(([key]) => PATH_FIELD.test(key))));
    // As in {name: "DB_PASSWORD", value: "..."}.
    const namesSecret = fields.some(
      ([key, name]) => /^(?:name|key)$/i.test(key) && typeof name === "string" && secrecyOf(name) === "sure",
    );
    const hidesValue = namesSecret || (kind === "mcp" && /secret/i.test(call.tool));
    return Object.fromEntries(
      fields.map(([key, item]) => [
        redactText(key),
        visit(item, key, secrecy === "sure" || (hidesValue && /value$/i.test(key)), holdsFile, depth + 1),
      ]),
    );
  }
  return visit(call.input, "", false, false, 0) as Input;
}

/** The command, path or arguments of a call, redacted and whole. */
export function argumentsOf(call: ToolCall, input = redactInput(call)): string {
  const use = toolUseOf({ tool: call.tool, input });
  switch (use.kind) {
    case "shell":
      return use.command;
    case "script":
      return use.source;
    case "write":
    case "edit":
    case "read":
      return use.path;
    case "patch":
      return (
        [...use.patch.matchAll(/^\*\*\* (\w+ (?:File|to): .*)/gm)].map(([, header]) => header).join(", ") || use.patch
      );
    case "fetch":
      return use.url;
    case "search":
      return use.query;
    default:
      return JSON.stringify(input);
  }
}

const SUMMARY_CHARS = 500;

/** One redacted line. A long one keeps both ends, since the tail may be the part that matters. */
export function summaryOf(call: ToolCall, input = redactInput(call)): string {
  const line = argumentsOf(call, input)
    .trim()
    .replace(/\s+/g, (gap) => (gap.includes("\n") ? " ⏎ " : " "));
  return printable(bothEnds(line, SUMMARY_CHARS));
}

/** At most `limit` characters: the text, or its two ends around a mark. */
export function bothEnds(text: string, limit: number): string {
  const mark = " [cut] ";
  if (text.length <= limit) return text;
  const half = Math.max(Math.floor((limit - mark.length) / 2), 0);
  const head = text.slice(0, half).replace(/[\ud800-\udbff]$/, "");
  return head + mark + text.slice(text.length - half).replace(/^[\udc00-\udfff]/, "");
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the point
const INVISIBLE = /[\u0000-\u001f\u007f-\u009f\u061c\u200b\u200e\u200f\u2028-\u202e\u2060-\u2069\ufeff]/g;
const ESCAPES: Readonly<Record<string, string>> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };

/** One line that is safe in a terminal: control and direction characters are spelt out. */
export function printable(text: string): string {
  return text.replace(INVISIBLE, (char) => ESCAPES[char] ?? `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
