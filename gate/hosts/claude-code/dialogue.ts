import { contentText, type Fields, fieldsOf, listOf, stringOf } from "../../core/fields.ts";
import type { DialogueEvent } from "../../session/dialogue.ts";
import { answerEvents, said, turnEvents } from "../transcripts/dialogue.ts";
import type { Result } from "../transcripts/format.ts";

interface ClaudeCodeMemory {
  /** Who invoked the command or skill whose text may come next. */
  invoker?: "person" | "agent";
  /** The open calls whose results need care, by id. */
  tools?: Record<string, string>;
}

const NEVER_RAN =
  /^(?:<tool_use_error>|Claude requested permissions|Permission (?:to use|for this)|PreToolUse:|Hook PreToolUse)/;
const REJECTED = /^The user doesn't want to (?:proceed|take this action)/;
const INSTRUCTION = /(?:the user said:|reason for the rejection:)\s*([\s\S]*?)(?:\n\nNote: The user's next message|$)/;
/** The client's own words, where the person chose to talk instead of answering. */
const CLARIFY = "The user wants to clarify these questions";
const WATCHED_TOOL = /^(?:ExitPlanMode$|AskUserQuestion$|Skill$|SlashCommand$|mcp__)/;
const OPEN_CALLS = 50;

/** What the person and the main agent said in one record of a Claude Code transcript. */
export function claudeCodeDialogue(record: Fields, memory: ClaudeCodeMemory): DialogueEvent[] {
  const { content, model } = fieldsOf(record.message);
  if (record.type === "attachment") return turnEvents(claudeCodeTurn(record));
  if (record.isSidechain || (record.type !== "user" && record.type !== "assistant")) return [];
  const { invoker } = memory;
  memory.invoker = undefined;
  if (record.type === "assistant") {
    for (const { type, id, name } of listOf(content)) {
      const tool = type === "tool_use" && WATCHED_TOOL.exec(stringOf(name) ?? "")?.[0];
      if (!tool) continue;
      memory.tools = Object.fromEntries([...Object.entries(memory.tools ?? {}).slice(-OPEN_CALLS), [id, tool]]);
    }
    return model === "<synthetic>" ? [] : said("message", contentText(content));
  }
  const results = listOf(content).filter(({ type }) => type === "tool_result");
  if (results.length > 0) return results.flatMap((result) => resultEvents(result, record, memory));
  if (record.sourceToolUseID !== undefined) return [];
  if (record.isMeta) {
    const text = contentText(content) ?? "";
    const isNotice = /^(?:<local-command-|<system-reminder|Caveat: |\[Image)/.test(text);
    return invoker === "person" && !isNotice ? said("command", text) : [];
  }
  const turn = claudeCodeTurn(record);
  if (turn?.startsWith("<command-")) {
    // Older clients log a command that the agent invoked just as they log the person's.
    if (invoker === "agent") return [];
    memory.invoker = "person";
  }
  return turnEvents(turn);
}

function resultEvents(result: Fields, record: Fields, memory: ClaudeCodeMemory): DialogueEvent[] {
  const id = String(result.tool_use_id);
  const tool = stringOf(memory.tools?.[id]) ?? "";
  delete memory.tools?.[id];
  if (!result.is_error) {
    if (tool === "Skill" || tool === "SlashCommand") memory.invoker = "agent";
    return claudeCodeToolEvents(tool, record.toolUseResult);
  }
  const error = contentText(result.content) ?? "";
  // An MCP server words its own errors, and could word one as a rejection.
  const isForgeable = tool.startsWith("mcp__") && record.toolDenialKind !== "user-rejected";
  const instruction = REJECTED.test(error) && !isForgeable ? INSTRUCTION.exec(error)?.[1] : undefined;
  return instruction?.startsWith(CLARIFY) ? [] : said("prompt", instruction);
}

/** The approved plan or the answers in a tool's response, which a hook and the transcript give in the same shape. */
export function claudeCodeToolEvents(tool: string, toolResponse: unknown): DialogueEvent[] {
  const { plan, isAgent, awaitingLeaderApproval, questions, answers, annotations, response, afkTimeoutMs } =
    fieldsOf(toolResponse);
  if (tool === "ExitPlanMode") return isAgent || awaitingLeaderApproval ? [] : said("plan", plan);
  if (tool !== "AskUserQuestion" || afkTimeoutMs !== undefined) return [];
  const answered = listOf(questions).flatMap((asked) => {
    const key = String(asked.question);
    const answer = fieldsOf(answers)[key];
    const chosen = asked.multiSelect && typeof answer === "string" ? answer.split(", ") : [answer].flat();
    return answerEvents(asked, [...chosen, fieldsOf(fieldsOf(annotations)[key]).notes]);
  });
  return [...answered, ...said("prompt", response)];
}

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
  const isResult = listOf(content).some(({ type }) => type === "tool_result");
  return isResult ? undefined : contentText(content);
}

/** A prompt typed while the agent was busy. Notices from background tasks wait in the same queue. */
function queuedPrompt(attachment: Fields): string | undefined {
  const typed = attachment.type === "queued_command" && (attachment.commandMode ?? "prompt") === "prompt";
  return typed && isHuman(attachment) ? contentText(attachment.prompt) : undefined;
}

/** Older clients, and headless runs, name no origin. */
const isHuman = ({ isMeta, origin }: Fields) => !isMeta && (fieldsOf(origin).kind ?? "human") === "human";

/** How a call ended, by its result block and the record around it. */
export function resultOf(block: Fields, { permissionDecision, toolDenialKind }: Fields): Result {
  const { decision, source } = fieldsOf(permissionDecision);
  const byPerson = stringOf(source)?.startsWith("user");
  const error = block.is_error ? (contentText(block.content) ?? "") : "";
  if (toolDenialKind === "user-rejected" || REJECTED.test(error) || (byPerson && decision === "reject")) {
    return { outcome: "denied", answered: "rejected" };
  }
  const denied = toolDenialKind !== undefined || decision === "reject" || NEVER_RAN.test(error);
  return {
    outcome: denied ? "denied" : block.is_error ? "failed" : "confirmed",
    answered: byPerson && decision === "accept" ? "approved" : undefined,
  };
}

export const claudeCodeTranscript = {
  dialogueIn: claudeCodeDialogue,
  refusedIn: (record: Fields): string[] =>
    listOf(fieldsOf(record.message).content)
      .filter((block) => block.is_error && resultOf(block, record).outcome === "denied")
      .map((block) => String(block.tool_use_id)),
};
