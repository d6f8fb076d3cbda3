import { contentText, fieldsOf, stringOf } from "../../core/fields.ts";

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
