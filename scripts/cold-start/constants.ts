import type { Expression, Identifier, Program } from "acorn";
import { ancestor } from "acorn-walk";
import type { Edit } from "./edits.ts";

const CONSTANT = /^[A-Z][A-Z\d_]+$/;
const BUILT = /^(?:Array|Object|Call|New|TaggedTemplate)Expression$/;
/** A shorter value is quicker to make than a function is to compile. */
const SHORTEST_LAZY = 60;

/** The top-level `UPPER_CASE` names. Their values must not depend on when they are made. */
export const constantsIn = ({ body }: Program) =>
  body.flatMap((statement) => {
    const [only, another] = statement.type === "VariableDeclaration" ? statement.declarations : [];
    if (another || only?.id.type !== "Identifier" || !CONSTANT.test(only.id.name) || !only.init) return [];
    return { name: only.id.name, init: only.init, statement };
  });

const takesWork = (value: Expression) =>
  (BUILT.test(value.type) || "regex" in value) && value.end - value.start >= SHORTEST_LAZY;

/** Makes each table when it is first used. In a bundle that is not minified, no inner name shadows a top-level one. */
export function lazyConstants(program: Program): Edit[] {
  const constants = constantsIn(program).filter(({ init }) => takesWork(init));
  const names = new Set(constants.map(({ name }) => name));
  const edits = constants.flatMap(({ name, init, statement }): Edit[] => [
    {
      start: statement.start,
      end: init.start,
      text: `var ${name}$made; function ${name}() { return ${name}$made ??= (`,
    },
    { start: init.end, end: statement.end, text: "); }" },
  ]);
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
