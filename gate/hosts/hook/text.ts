import { STRICTNESS } from "../../core/verdict.ts";
import type { Adapter } from "./adapter.ts";

/** For scripts: a bare command in, one line on stderr out, and exit 0 for allow, 1 for ask, 2 for deny. */
export const text: Adapter = {
  eventOf: ({ command }) => ({
    kind: "call",
    call: { tool: "Bash", input: { command }, cwd: process.cwd() },
    situation: { canAsk: true },
  }),
  replyTo(answer) {
    // A script takes exit 0 for a yes, and has no prompt of its own to annotate.
    const verdict = answer.annotates ? "ask" : answer.verdict;
    return { stderr: `${verdict}: ${answer.reason}`, exitCode: STRICTNESS[verdict] };
  },
};
