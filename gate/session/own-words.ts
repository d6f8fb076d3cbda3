import { MAX_PROMPT_CHARS } from "../core/limits.ts";

const PASTE_MARKER = "[pasted text]";
const MACHINE_TURN =
  /^(?:<(?:task-notification|local-command-|bash-input|bash-std|system-reminder|environment_context|user_instructions|turn_aborted|subagent_notification|teammate-message|skill>|user_shell_command|user-prompt-submit-hook)|\[Request interrupted|This session is being continued from a previous conversation|Caveat: The messages below|# AGENTS\.md instructions|Stop hook feedback|Another language model started to solve)/;
const CLIENT_BLOCK = /<(ide_opened_file|ide_selection|ide_diagnostics|system-reminder)>[\s\S]*?(?:<\/\1>|$)/g;
const PASTED = /<pasted_content( id="[^"]{0,80}")?>[\s\S]*?(?:<\/pasted_content\1>|$)/g;
const SESSION_COMMAND =
  /^\/(?:clear|compact|model|exit|quit|resume|login|logout|status|cost|config|help|context|mcp|plugins?|permissions|effort|usage|doctor|hooks|agents|memory|ide|rename|theme|export|fast|wicket|reload-plugins)$/;

/** The person's own words in a user turn; undefined for a turn that a machine made. */
export function ownWords(turn: string): string | undefined {
  let text = turn;
  if (text.includes("<")) text = text.replace(PASTED, PASTE_MARKER).replace(CLIENT_BLOCK, "");
  text = text.trim();
  if (MACHINE_TURN.test(text)) return undefined;
  if (text.startsWith("<command-")) text = slashCommand(text);
  if (text === "" || SESSION_COMMAND.test(text.slice(0, 20).split(" ")[0] ?? "")) return undefined;
  const half = MAX_PROMPT_CHARS / 2;
  return text.length > MAX_PROMPT_CHARS ? `${text.slice(0, half)}\n[cut]\n${text.slice(-half)}` : text;
}

function slashCommand(record: string): string {
  const name = /<command-name>([^<]*)/.exec(record)?.[1] ?? "";
  const args = /<command-args>([\s\S]*?)(?:<\/command-args>|$)/.exec(record)?.[1] ?? "";
  return `${name} ${args}`.trim();
}
