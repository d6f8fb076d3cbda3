import { Script } from "node:vm";
import type { UserRule } from "../../core/policy.ts";
import { MissedDeadline } from "./answer.ts";

/** For the work done on this machine, which takes milliseconds unless something is wrong. */
const LOCAL_DEADLINE_MS = 3000;

const slot = globalThis as { wicketWork?: () => unknown };
const call = new Script("wicketWork()");

/** Whether the rule's regexes could take long on a short text: they repeat a group, or hold three open repeats. */
export const mayBacktrack = ({ match }: UserRule): boolean =>
  [match.tool, match.input_regex, match.raw_regex].some((source = "") => {
    // Most rules part their words with `\s+`, which has little to backtrack over.
    const bare = source.replace(/\\s[*+]|\\./g, "x");
    return /\)[*+{]/.test(bare) || bare.split(/[*+{]/).length > 3;
  });

/** A timer cannot interrupt synchronous code, such as a user's regex that backtracks. V8's own watchdog can. */
export function withDeadline<T>(work: () => T): T {
  slot.wicketWork = work;
  try {
    return call.runInThisContext({ timeout: LOCAL_DEADLINE_MS, displayErrors: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    throw new MissedDeadline(
      `no verdict within ${LOCAL_DEADLINE_MS / 1000} s; look in the policy for a regular expression that backtracks`,
    );
  } finally {
    slot.wicketWork = undefined;
  }
}
