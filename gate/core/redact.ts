import type { ToolCall } from "./call.ts";
import { bothEnds, printable } from "./printable.ts";
import { withoutMailboxes } from "./redaction/addresses.ts";
import { freeSecrets } from "./redaction/arguments.ts";
import { redactInput } from "./redaction/input.ts";
import { REDACTED, without } from "./redaction/span.ts";
import { toolUseOf } from "./tools.ts";

export * from "./redact-text.ts";
export { holdsCredential } from "./redaction/credentials.ts";
export { bothEnds, printable, REDACTED, redactInput };

/** Enough of a hidden text to know it by, even where its end has been cut off. */
const OPENING_CHARS = 100;

const HIDDEN = new WeakMap<ToolCall, ReadonlySet<string>>();

function hiddenIn(call: ToolCall): ReadonlySet<string> {
  const known = HIDDEN.get(call);
  if (known) return known;
  const hidden = new Set<string>();
  redactInput(call, (part) => part.length > 3 && hidden.add(part).add(part.replace(/\\(.)/g, "$1")));
  HIDDEN.set(call, hidden);
  return hidden;
}

/**
 * Redacts text that quotes parts of the call, such as a reason. A part may lack what gave its secret away, as
 * `echo x` does without `| sudo -S`, so whatever went from the whole call goes from it too.
 */
export function redactorOf(call: ToolCall): (text: string) => string {
  return (text) => {
    const spans = freeSecrets(text, "name");
    for (const part of hiddenIn(call)) {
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
    .replace(/\s{2,}|[^\S ]/g, (gap) => (gap.includes("\n") ? " ⏎ " : " "));
  return printable(bothEnds(line, SUMMARY_CHARS));
}
