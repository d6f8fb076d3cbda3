import { parseJson, type Verdict } from "#gate/core";
import { dig, nonsense } from "#gate/models";

export interface Ending {
  /** Null when a signal ended it. */
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

const WORDS = new Map<unknown, Verdict>([
  ["allow", "allow"],
  ["approve", "allow"],
  ["ask", "ask"],
  ["defer", "ask"],
  ["deny", "deny"],
  ["block", "deny"],
]);

/** A hook's answer as Claude Code reads it. Silence is no objection; a crash or garbled answer is a failure. */
export function verdictOf({ status, stdout, stderr }: Ending): Verdict {
  if (status === 2) return "deny";
  const reply = parseJson(stdout);
  const word = dig(reply, "hookSpecificOutput", "permissionDecision") ?? dig(reply, "decision");
  const verdict = dig(reply, "continue") === false ? "deny" : WORDS.get(word);
  if (verdict === "deny") return verdict;
  if (status !== 0)
    throw nonsense(
      `the hook ended with ${status ?? "a signal"}: ${/^.*error:.*/im.exec(stderr)?.[0] ?? stderr.trim()}`,
    );
  if (verdict === undefined && word !== undefined) throw nonsense("the hook's decision is not allow, ask or deny");
  if (reply === undefined && /^\s*\{|permissionDecision/.test(stdout))
    throw nonsense("the hook's output is not one JSON object");
  return verdict ?? "allow";
}
