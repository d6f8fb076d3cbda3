import { Script } from "node:vm";
import { MissedDeadline } from "./answer.ts";

/** For the work done on this machine, which takes milliseconds unless something is wrong. */
export const LOCAL_DEADLINE_MS = 3000;

const slot = globalThis as { wicketWork?: () => unknown };
const call = new Script("wicketWork()");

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
