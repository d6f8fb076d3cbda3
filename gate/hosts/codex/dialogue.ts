import { contentText, type Fields, fieldsOf, listOf, parseJson, stringOf } from "../../core/fields.ts";
import type { DialogueEvent } from "../../session/dialogue.ts";
import { answerEvents, said, turnEvents } from "../transcripts/dialogue.ts";

interface CodexMemory {
  /** A sub-agent's prompts were written by its parent. */
  delegated?: boolean;
  /** Proposed since the last prompt. */
  plan?: string;
  /** The input of the open `request_user_input` call, by its id. */
  asking?: Fields;
}

/** What the client sends when the person accepts a plan. */
const APPROVAL = "Implement the plan.";

/** What the person and the main agent said in one record of a Codex rollout. */
export function codexDialogue(record: Fields, memory: CodexMemory): DialogueEvent[] {
  const payload = fieldsOf(record.payload);
  if (record.type === "session_meta") memory.delegated ||= "subagent" in fieldsOf(payload.source);
  if (memory.delegated) return [];
  if (record.type === "response_item") return itemEvents(payload, memory);
  if (record.type !== "event_msg") return [];
  if (payload.type === "agent_message") return said("message", payload.message);
  const item = payload.type === "item_completed" ? fieldsOf(payload.item) : {};
  if (item.type === "AgentMessage") return said("message", contentText(item.content));
  if (item.type === "Plan") memory.plan = stringOf(item.text);
  const turn = codexTurn(record);
  if (turn === undefined) return [];
  const { plan } = memory;
  memory.plan = undefined;
  return [...turnEvents(turn), ...(turn.trim() === APPROVAL ? said("plan", plan) : [])];
}

function itemEvents(item: Fields, memory: CodexMemory): DialogueEvent[] {
  const id = stringOf(item.call_id) ?? "";
  if (item.name === "request_user_input") memory.asking = { [id]: parsed(item.arguments) };
  const input = memory.asking?.[id];
  if (item.type === "function_call_output" && input) {
    memory.asking = undefined;
    return codexAnswers(input, contentText(item.output));
  }
  // The client adds a skill's text when a prompt names it. The agent reads one with a tool.
  const text = item.role === "user" ? contentText(item.content) : undefined;
  return text?.startsWith("<skill>") ? said("command", text.replace(/^<skill>|<\/skill>\s*$/g, "")) : [];
}

const parsed = (value: unknown) => fieldsOf(typeof value === "string" ? parseJson(value) : value);

/** The answers to `request_user_input`. Its input and its response may each be JSON text. */
export function codexAnswers(input: unknown, response: unknown): DialogueEvent[] {
  const answers = fieldsOf(parsed(response).answers);
  return listOf(parsed(input).questions).flatMap((asked) =>
    answerEvents(asked, [fieldsOf(answers[String(asked.id)]).answers].flat()),
  );
}

/**
 * The text of a person's turn in one record of a Codex rollout. Only events count: user-role response items repeat
 * the prompt, but also carry whatever the client injected.
 */
export function codexTurn(record: unknown): string | undefined {
  const row = fieldsOf(record);
  if (row.type !== "event_msg") return undefined;
  const event = fieldsOf(row.payload);
  if (event.type === "user_message") return stringOf(event.message);
  const item = fieldsOf(event.item);
  return event.type === "item_completed" && item.type === "UserMessage" ? contentText(item.content) : undefined;
}
