import { messageOf } from "../../core/input-error.ts";
import { codeInPrompt } from "../../state/approval-format.ts";
import { approve } from "../../state/approvals.ts";
import { approvalNotice } from "./words.ts";

export { keptWords } from "./words.ts";

/** Acts on a prompt such as `wicket approve 1a2b3c4d`, and says what came of it. */
export function approveByPrompt(home: string, words: string): string | undefined {
  const code = codeInPrompt(words);
  if (code === undefined) return undefined;
  try {
    return approvalNotice(approve(home, code).summary);
  } catch (error) {
    return messageOf(error);
  }
}
