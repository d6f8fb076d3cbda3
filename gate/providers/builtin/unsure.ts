import type { Task } from "../../core/task.ts";
import { KINDS } from "../../effects/kinds.ts";
import type { Finding } from "./findings.ts";
import { promptsOf, setsLimit } from "./intent/prompts.ts";

/** In a longer prompt, "only" and "not" mostly describe the code that is wanted. */
const MOST_CLAUSES = 8;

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
  const text = task.recent.at(-1) ?? "";
  if (findings.length === 0 || text.length > 1000) return false;
  const [latest] = promptsOf(task);
  // An instruction that could not be read, or a limit that matched nothing, beside a call that changes something.
  return (
    latest !== undefined &&
    (latest.foreign || (latest.clauses.length <= MOST_CLAUSES && latest.clauses.some(setsLimit)))
  );
}
