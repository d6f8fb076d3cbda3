import { STRICTNESS } from "../../core/verdict.ts";
import type { Adapter } from "./adapter.ts";

/** For scripts: a bare command in, one line on stderr out, and exit 0 for allow, 1 for ask, 2 for deny. */
export const text: Adapter = {
  eventOf: ({ command }) => ({
    kind: "call",
    call: { tool: "Bash", input: { command }, cwd: process.cwd() },
    situation: { canAsk: true },
  }),
  replyTo: ({ verdict, reason }) => ({ stderr: `${verdict}: ${reason}`, exitCode: STRICTNESS[verdict] }),
};
