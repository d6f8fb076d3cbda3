import { fieldsOf, listOf } from "../../core/fields.ts";
import type { DialogueEvent } from "../../session/dialogue.ts";
import { answerEvents } from "../transcripts/dialogue.ts";

/** The answers to the `question` tool: a list of choices for each question. */
export const questionEvents = (input: unknown, answers: unknown): DialogueEvent[] =>
  listOf(fieldsOf(input).questions).flatMap((asked, at) =>
    answerEvents(asked, Array.isArray(answers) ? [answers[at]].flat() : []),
  );
