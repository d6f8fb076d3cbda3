import { messageOf } from "../../core/input-error.ts";
import { redactSecrets } from "../../core/redact.ts";
import { ownWords } from "../../core/task.ts";
import { approve, codeInPrompt } from "../../state/approvals.ts";

/** What is kept of a user turn; undefined for one that a machine made. */
export function keptWords(turn: string): string | undefined {
  const words = ownWords(turn);
  return words && redactSecrets(words);
}

/** Acts on a prompt such as `wicket approve 1a2b3c4d`, and says what came of it. */
export function approveByPrompt(home: string, words: string): string | undefined {
  const code = codeInPrompt(words);
  if (code === undefined) return undefined;
  try {
    return `Wicket will let this through once: ${approve(home, code).summary}`;
  } catch (error) {
    return messageOf(error);
  }
}
