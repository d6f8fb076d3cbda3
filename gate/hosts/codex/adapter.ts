import { claudeStyleDecision, claudeStyleEvent, systemMessage } from "../claude-code/adapter.ts";
import type { Adapter } from "../hook/adapter.ts";
import { codexAnswers, codexDialogue } from "./dialogue.ts";

/** Codex cannot ask: it takes an ask, or a bare allow, for a failed hook and runs the call. */
export const adapter: Adapter = {
  eventOf(payload) {
    const event = claudeStyleEvent(payload, {
      canAsk: false,
      reader: { dialogueIn: codexDialogue },
      agreedIn: ({ tool_name, tool_input, tool_response }) =>
        tool_name === "request_user_input" ? codexAnswers(tool_input, tool_response) : [],
    });
    // Its `write_stdin` tool raises no hook.
    return event.kind === "call" ? { ...event, situation: { ...event.situation, typesUnseen: true } } : event;
  },
  replyTo: ({ verdict, reason }) => (verdict === "allow" ? {} : claudeStyleDecision("deny", reason)),
  acknowledge: (_event, notice) => systemMessage(notice),
};
