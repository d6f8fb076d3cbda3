import type { Call } from "./call.ts";
import { withoutMailboxes } from "./redaction/addresses.ts";
import { freeSecrets } from "./redaction/arguments.ts";
import { redactInput } from "./redaction/input.ts";
import { REDACTED, without } from "./redaction/span.ts";
import type { Task } from "./task.ts";
import { toolUseOf } from "./tools.ts";

export { holdsCredential } from "./redaction/credentials.ts";
export { REDACTED, redactInput };

type ToolCall = Pick<Call, "tool" | "input">;

const withoutSecrets = (text: string, strictly: boolean) => without(text, freeSecrets(text, "name", strictly));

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

/** Enough of a hidden text to know it by, even where its end has been cut off. */
const OPENING_CHARS = 100;

/**
 * Redacts text that quotes parts of the call, such as a reason. A part may lack what gave its secret away, as
 * `echo x` does without `| sudo -S`, so whatever went from the whole call goes from it too.
 */
export function redactorOf(call: ToolCall): (text: string) => string {
  let hidden: Set<string> | undefined;
  return (text) => {
    if (!hidden) {
      const all = new Set<string>();
      redactInput(call, (part) => part.length > 3 && all.add(part).add(part.replace(/\\(.)/g, "$1")));
      hidden = all;
    }
    const spans = freeSecrets(text, "name");
    for (const part of hidden) {
      const opening = part.slice(0, OPENING_CHARS);
      for (let start = text.indexOf(opening); start >= 0; start = text.indexOf(opening, start + part.length))
        spans.push({ start, end: start + part.length });
    }
    return withoutMailboxes(without(text, spans), false);
  };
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
