// Reading prompts takes a new process several milliseconds, so the hook keeps the result from one call to the next.
import { attempt } from "../../../core/attempt.ts";
import type { Task } from "../../../core/task.ts";
import { READERS, readPrompt, type Said } from "./prompts.ts";

/** Holds one text, and gives it back only to the same build. */
export interface Shelf {
  load(): string | undefined;
  save(text: string): void;
}

/** The shelf is touched only if a call needs the task's prompts, and only those not on it are read. */
export function keepPrompts(task: Task, shelf: Shelf): void {
  READERS.set(task, (texts) => {
    const kept = attempt(() => restored(shelf.load() ?? "[]"));
    const pairs = texts.map((text) => [text, kept?.get(text) ?? readPrompt(text)] as const);
    if (texts.some((text) => !kept?.has(text))) shelf.save(JSON.stringify(pairs.map(withoutSets)));
    return pairs.map(([, said]) => said);
  });
}

const withoutSets = ([text, said]: readonly [string, Said]) => [
  text,
  { ...said, terms: [...said.terms], clauses: said.clauses.map((clause) => ({ ...clause, acts: [...clause.acts] })) },
];

function restored(saved: string): Map<string, Said> {
  const kept = new Map<string, Said>(JSON.parse(saved));
  for (const said of kept.values()) {
    Object.assign(said, { terms: new Set(said.terms) });
    for (const clause of said.clauses) Object.assign(clause, { acts: new Set(clause.acts) });
  }
  return kept;
}
