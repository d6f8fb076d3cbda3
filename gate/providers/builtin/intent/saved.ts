// Reading prompts takes a new process several milliseconds, so the hook keeps the result from one call to the next.
import type { Task } from "../../../core/task.ts";
import { PROMPTS_READ, type Prompt } from "./prompts.ts";

/** What was read of the task, as JSON; undefined if no call has needed it yet. */
export function savePrompts(task: Task): string | undefined {
  const prompts = PROMPTS_READ.get(task);
  return prompts && JSON.stringify(prompts, (_key, value) => (value instanceof Set ? [...value] : value));
}

/** `saved` must come from this same task and build. */
export function restorePrompts(task: Task, saved: string): void {
  const prompts = (JSON.parse(saved) as Prompt[]).map((prompt) => ({
    ...prompt,
    terms: new Set(prompt.terms),
    clauses: prompt.clauses.map((clause) => ({ ...clause, acts: new Set(clause.acts) })),
  }));
  PROMPTS_READ.set(task, prompts);
}
