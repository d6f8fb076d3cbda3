import { contentText, type Fields, fieldsOf } from "../../core/fields.ts";

/**
 * The text of a person's turn in one record of a Claude Code transcript. This drops the turns that a record's flags
 * reveal as machine-made; `withPrompt` drops those that only their text reveals.
 */
export function claudeCodeTurn(record: unknown): string | undefined {
  const row = fieldsOf(record);
  if (row.isSidechain || row.isCompactSummary || !isHuman(row)) return undefined;
  if (row.type === "attachment") return queuedPrompt(fieldsOf(row.attachment));
  if (row.type !== "user") return undefined;
  const { content } = fieldsOf(row.message);
  const isResult = Array.isArray(content) && content.some((block) => fieldsOf(block).type === "tool_result");
  return isResult ? undefined : contentText(content);
}

/** A prompt typed while the agent was busy. Notices from background tasks wait in the same queue. */
function queuedPrompt(attachment: Fields): string | undefined {
  const typed = attachment.type === "queued_command" && (attachment.commandMode ?? "prompt") === "prompt";
  return typed && isHuman(attachment) ? contentText(attachment.prompt) : undefined;
}

/** Older clients, and headless runs, name no origin. */
const isHuman = ({ isMeta, origin }: Fields) => !isMeta && (fieldsOf(origin).kind ?? "human") === "human";
