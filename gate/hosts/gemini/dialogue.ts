import { attempt } from "../../core/attempt.ts";
import { type Fields, fieldsOf, listOf, parseJson, stringOf } from "../../core/fields.ts";
import type { DialogueEvent } from "../../session/dialogue.ts";
import { readText } from "../../state/files.ts";
import { answerEvents, said } from "../transcripts/dialogue.ts";

/** To the last closing mark, since a file may hold one of its own. */
const ATTACHED = /--- Content from referenced files ---(?:[\s\S]*--- End of content ---|[\s\S]*)/;

/** A prompt without the contents of the files that it names with `@`. */
export const typedPrompt = (prompt: unknown): DialogueEvent[] =>
  said("prompt", stringOf(prompt)?.replace(ATTACHED, ""));

/** With nobody there Gemini approves a plan itself, and goes on in YOLO mode, which its dialog never offers. */
const APPROVED_PLAN = /^Plan approved\. Switching to (?!YOLO).*\n+The approved implementation plan is stored at: (.+)/;
const MAX_PLAN_BYTES = 1_000_000;
const planOnDisk = (path: string): unknown => attempt(() => readText(path, MAX_PLAN_BYTES));

/** The answers or the approved plan in what a tool told the model. */
export function geminiToolEvents(tool: unknown, input: Fields, told: string, planAt = planOnDisk): DialogueEvent[] {
  if (tool === "ask_user") {
    const answers = fieldsOf(fieldsOf(parseJson(told)).answers);
    return listOf(input.questions).flatMap((asked, at) => answerEvents(asked, [answers[at]]));
  }
  const path = tool === "exit_plan_mode" ? APPROVED_PLAN.exec(told)?.[1] : undefined;
  return path ? said("plan", planAt(path)) : [];
}
