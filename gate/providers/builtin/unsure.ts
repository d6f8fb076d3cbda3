import type { Task } from "../../core/task.ts";
import { KINDS } from "../../effects/kinds.ts";
import type { Finding } from "./features.ts";
import { promptsOf } from "./intent/clauses.ts";

/** Whether a stronger model should look at the call. */
export function isUnsure(findings: readonly Finding[], task: Task): boolean {
  if (findings.length === 0) return false;
  // Any risk at all leaves a score near a threshold, or hangs on how a request was read.
  const risky = findings.some(
    ({ effect: { kind }, stance }) =>
      kind === "unknown" || KINDS[kind].risks || stance.is === "forbidden" || stance.is === "reserved",
  );
  if (risky) return true;
  const [latest] = promptsOf(task);
  if (!latest || findings.every(({ effect }) => effect.kind === "build")) return false;
  // In a long prompt, "only" and "not" mostly describe the code that is wanted.
  const limits =
    latest.clauses.length <= 8 &&
    latest.clauses.some(({ mode }) => mode === "forbid" || mode === "only" || mode === "reserve");
  return latest.foreign || limits;
}
