import { createRequire } from "node:module";
import type { Program } from "acorn";
import { constantsIn } from "./constants.ts";
import type { Edit } from "./edits.ts";

const isWords = (value: unknown): boolean =>
  typeof value === "string" || (Array.isArray(value) && value.every(isWords));

/** Undefined for anything but a pattern, or a set or map of words. */
function sourceOf(value: unknown): string | undefined {
  if (value instanceof RegExp) return String(value);
  if (!(value instanceof Set || value instanceof Map) || value.size === 0 || !isWords([...value])) return undefined;
  return `new ${value.constructor.name}(JSON.parse(${JSON.stringify(JSON.stringify([...value]))}))`;
}

/** Loads the bundle, and writes out the patterns and word lists that it put together. */
export function foldedConstants(program: Program, code: string): Edit[] {
  const made = constantsIn(program).filter(({ init }) => /^(?:New|Call)Expression$/.test(init.type));
  const load = new Function("require", "module", `${code}\nreturn [${made.map(({ name }) => name)}];`);
  const values: unknown[] = load(createRequire(import.meta.url), {});
  return made.flatMap(({ init: { start, end } }, at) => {
    const text = sourceOf(values[at]);
    return text === undefined ? [] : { start, end, text };
  });
}
