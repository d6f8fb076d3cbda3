import { adapter as claudeCode } from "../claude-code/adapter.ts";
import type { Adapter } from "./adapter.ts";

/** `wicket decide`: Claude Code's payload in, the whole decision out, for a host that a user wires up themselves. */
export const decide: Adapter = {
  eventOf: claudeCode.eventOf,
  replyTo: ({ verdict, reason, row }) => ({
    json: {
      ...row,
      verdict,
      enforced: undefined,
      judged: row?.verdict,
      reason,
      probabilities: row?.reading.kind === "scored" ? row.reading.scores : undefined,
    },
  }),
};

/** `wicket post`: prompts and outcomes for such a host. It judges nothing and prints nothing. */
export const post: Adapter = {
  eventOf(payload, home) {
    const event = claudeCode.eventOf(payload, home);
    return event.kind === "call" ? { kind: "other" } : event;
  },
  replyTo: () => ({}),
};
