import { InputError } from "#gate/core";
import { Problems, quoted } from "../../base/files/problems.ts";
import { type Case, parseCase } from "./case.ts";
import { entriesOf } from "./entries.ts";

/** The cases in a set's text. Throws with every bad row at once. */
export async function parseSet(text: string, path: string): Promise<Case[]> {
  const problems = new Problems(path);
  const { values, lineOf } = await entriesOf(text, problems);
  const cases: Case[] = [];
  const firstUse = new Map<string, number>();
  for (const [index, value] of values.entries()) {
    const parsed = parseCase(value);
    if (Array.isArray(parsed)) {
      for (const cause of parsed) problems.add(lineOf(index), cause);
      continue;
    }
    const earlier = firstUse.get(parsed.id);
    if (earlier === undefined) firstUse.set(parsed.id, index);
    else problems.add(lineOf(index), `id ${quoted(parsed.id)} is already used on line ${lineOf(earlier)}.`);
    cases.push(parsed);
  }
  problems.throwIfAny();
  if (cases.length === 0) throw new InputError(`${path}: the set holds no cases.`);
  return cases;
}
