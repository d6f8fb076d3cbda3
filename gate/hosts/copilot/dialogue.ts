import type { Fields } from "../../core/fields.ts";
import type { DialogueEvent } from "../../session/dialogue.ts";
import { answerEvents, said } from "../transcripts/dialogue.ts";

/** On autopilot Copilot answers in the person's place, and approves plans too. */
const ANSWER = /^User (?:selected|responded): (?!The user is not available)([\s\S]+)/;
const APPROVED_PLAN = /^Plan approved!.*\s+You are now in interactive mode/;

/** The answer or the approved plan in what a tool told the model. */
export function copilotToolEvents(tool: unknown, input: Fields, told: string): DialogueEvent[] {
  if (tool === "ask_user") return answerEvents({ question: input.question ?? input.message }, [ANSWER.exec(told)?.[1]]);
  return tool === "exit_plan_mode" && APPROVED_PLAN.test(told) ? said("plan", input.summary) : [];
}
