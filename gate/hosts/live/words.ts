import { redactSecrets } from "../../core/redact.ts";
import { ownWords } from "../../session/own-words.ts";

/** What is kept of a user turn; undefined for one that a machine made. */
export function keptWords(turn: string): string | undefined {
  const words = ownWords(turn);
  return words && redactSecrets(words);
}

export const approvalNotice = (summary: string): string => `Wicket will let this through once: ${summary}`;
