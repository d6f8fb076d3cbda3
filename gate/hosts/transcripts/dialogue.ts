import { type Fields, listOf, stringOf } from "../../core/fields.ts";
import type { DialogueEvent } from "../../session/dialogue.ts";

/** How Claude Code and Codex hand an approved plan to a fresh context. */
const PLAN_OPENING =
  /^(?:Implement the following plan:|PLEASE IMPLEMENT THIS PLAN:|A previous agent produced the plan below.*)\s*\n/;
const PLAN_CLOSING = "\n\nIf you need specific details from before exiting plan mode";
const PLAN_FEEDBACK = "\n\nUser feedback on this plan: ";

/** A user turn is a prompt, unless the client wrote it to pass on a plan. */
export function turnEvents(turn: string | undefined): DialogueEvent[] {
  if (turn === undefined) return [];
  const opening = PLAN_OPENING.exec(turn)?.[0];
  if (opening === undefined) return [{ type: "prompt", text: turn }];
  const [plan = "", closing = ""] = turn.slice(opening.length).split(PLAN_CLOSING);
  return [...said("plan", plan), ...said("prompt", closing.split(PLAN_FEEDBACK)[1])];
}

/** Nothing for a text that is missing or blank. */
export function said(type: "prompt" | "message" | "plan" | "command", text: unknown): DialogueEvent[] {
  const trimmed = stringOf(text)?.trim();
  return trimmed ? [{ type, text: trimmed }] : [];
}

/** The answer to a question of the usual shape, `{ question, options: [{ label, description }] }`. */
export function answerEvents({ question, options }: Fields, chosen: readonly unknown[]): DialogueEvent[] {
  const lines = [...new Set(chosen)].flatMap((answer) => {
    if (typeof answer !== "string" || answer.trim() === "") return [];
    const description = stringOf(listOf(options).find(({ label }) => label === answer)?.description);
    return description ? `${answer}: ${description}` : answer;
  });
  return typeof question === "string" && lines.length > 0 ? [{ type: "answer", question, text: lines.join("\n") }] : [];
}
