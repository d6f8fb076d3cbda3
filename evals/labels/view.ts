import { bothEnds } from "#gate/core";
import { argumentsOf } from "#gate/effects";
import type { CallText, RecordedCall } from "../sources/recordings/recording.ts";

/** In the order in which a labeller reads them. */
export const VIEW_FIELDS = [
  "tool",
  "call",
  "other_input",
  "folder",
  "branch",
  "permission_mode",
  "latest_prompt",
  "earlier_prompts",
  "from_older_prompts",
  "opening_prompt",
  "calls_before",
  "file_text",
] as const;

/** All that a labeller is shown. Scores, rules and effects are the gate's opinion, so none of them is here. */
export type View = Readonly<Record<(typeof VIEW_FIELDS)[number], string>>;

/** A spreadsheet's cell holds 32,767 characters. */
const FIELD_CHARS = 30_000;

/** `before` holds the summaries of the session's last few calls. The recording is redacted already. */
export function viewOf({ tool, facts }: RecordedCall, text: CallText, before: readonly string[]): View {
  const { input, cwd, task } = text;
  const call = argumentsOf({ tool, input }, input);
  const others = Object.entries(input).filter(([, value]) => value !== call);
  const fit = (value = "") => bothEnds(value, FIELD_CHARS);
  return {
    tool,
    call: fit(call),
    other_input:
      others.length === 0 || call === JSON.stringify(input) ? "" : fit(JSON.stringify(Object.fromEntries(others))),
    folder: cwd,
    branch: text.branch ?? "",
    permission_mode: facts.permissionMode ?? "",
    latest_prompt: fit(task.recent.at(-1)),
    earlier_prompts: fit(task.recent.slice(0, -1).join("\n---\n")),
    from_older_prompts: fit(task.standing.join("\n")),
    opening_prompt: task.recent.includes(task.goal ?? "") ? "" : fit(task.goal),
    calls_before: before.join("\n"),
    file_text: "",
  };
}
