import type { Expression, Identifier, Program } from "acorn";
import { ancestor } from "acorn-walk";
import type { Edit } from "./edits.ts";

const CONSTANT = /^[A-Z][A-Z\d_]+$/;
const TAKES_WORK = /^(?:Array|Object|Call|New|TaggedTemplate)Expression$/;

const takesWork = (value: Expression) => TAKES_WORK.test(value.type) || "regex" in value;

/**
 * Makes each top-level `UPPER_CASE` table when it is first used, so its value must not depend on when that is.
 * The bundle must not be minified: esbuild then lets no inner name shadow a top-level one.
 */
export function lazyConstants(program: Program): Edit[] {
  const edits: Edit[] = [];
  const names = new Set<string>();
  for (const statement of program.body) {
    if (statement.type !== "VariableDeclaration" || statement.declarations.length > 1) continue;
    for (const { id, init } of statement.declarations) {
      if (id.type !== "Identifier" || !CONSTANT.test(id.name) || !init || !takesWork(init)) continue;
      names.add(id.name);
      const opening = `var ${id.name}$made; function ${id.name}() { return ${id.name}$made ??= (`;
      edits.push({ start: statement.start, end: init.start, text: opening });
      edits.push({ start: init.end, end: statement.end, text: "); }" });
    }
  }
  ancestor(program, {
    Identifier({ name, start, end }: Identifier, _state, ancestors) {
      if (!names.has(name)) return;
      const parent = ancestors.at(-2);
      const key = parent?.type === "Property" && parent.shorthand ? `${name}: ` : "";
      edits.push({ start, end, text: `${key}(${name}())` });
    },
  });
  return edits;
}
