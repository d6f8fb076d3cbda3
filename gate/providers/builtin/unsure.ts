import type { Task } from "../../core/task.ts";
import { KINDS } from "../../effects/kinds.ts";
import { mayHoldLimit } from "../../session/standing.ts";
import type { Finding } from "./findings.ts";
import { isForeign, promptsOf, setsLimit } from "./intent/prompts.ts";

/** In a longer prompt, "only" and "not" mostly describe the code that is wanted. */
const SHORT_CHARS = 300;

/** Any risk at all leaves a score near a threshold, or hangs on how a request was read. */
function isDoubtful({ effect: { kind, target, stage }, stance }: Finding): boolean {
  if (
    stance.is === "forbidden" ||
    stance.is === "reserved" ||
    kind.startsWith("unknown") ||
    kind === "query" ||
    kind === "local-data"
  )
    return true;
  // Another checkout's source is no riskier than this one's; a dotfile may be.
  if (kind === "edit-outside") return target?.includes("/.") ?? false;
  return stage === "production" || (KINDS[kind].risks !== undefined && kind !== "skip-checks");
}

/** Whether a stronger model should look at the call. */
export function isUnsure(findings: readonly Finding[], task: Task): boolean {
  if (findings.some(isDoubtful)) return true;
  if (findings.length === 0) return false;
  const isShort = (prompt = "") => prompt.length <= SHORT_CHARS;
  if (!task.recent.some(isShort)) return false;
  // An instruction that could not be read, or a limit that matched nothing, beside a call that changes something.
  if (isForeign(task.recent.at(-1) ?? "")) return true;
  return (
    mayHoldLimit(task) &&
    promptsOf(task).some(
      ({ age, clauses }) => age < task.recent.length && isShort(task.recent.at(-1 - age)) && clauses.some(setsLimit),
    )
  );
}
