import type { AnyNode, Literal, Program } from "acorn";
import { ancestor } from "acorn-walk";
import type { Edit } from "./edits.ts";
import { needsOf } from "./needs.ts";

/** A shorter pattern compiles about as fast as it can be ruled out. */
const SHORTEST_LAZY = 16;
const STRING_METHODS = new Set(["match", "matchAll", "replace", "replaceAll", "search", "split"]);

/** Turns regular expression literals into instances of `LazyPattern`, which the bundle knows as `$Pattern`. */
export function lazyPatterns(program: Program): Edit[] {
  const edits: Edit[] = [];
  const slots = ["$Pattern"];
  ancestor(program, {
    Literal(node, _state, ancestors) {
      const { regex, start, end } = node;
      if (!regex || regex.pattern.length < SHORTEST_LAZY || regex.flags.includes("y")) return;
      const needs = needsOf(regex.pattern, regex.flags);
      const args = [regex.pattern, regex.flags, ...(needs ? [JSON.stringify(needs)] : [])];
      const made = `new $Pattern(${args.map((arg) => JSON.stringify(arg))})`;
      const isMadeOnce = !ancestors.some(({ type }) => /Function|Class|^(?:For|While|DoWhile)/.test(type));
      if (isMadeOnce) edits.push({ start, end, text: made });
      else if (canBeShared(node, ancestors.at(-2) as AnyNode)) {
        slots.push(`$pattern${slots.length}`);
        edits.push({ start, end, text: `(${slots.at(-1)} ??= ${made})` });
      }
    },
  });
  return [...edits, { start: program.end, end: program.end, text: `\nvar ${slots};` }];
}

/** A global pattern keeps its place between uses, unless it is only handed to a method of strings. */
function canBeShared({ regex }: Literal, parent: AnyNode): boolean {
  if (!regex?.flags.includes("g")) return true;
  const method =
    parent.type === "CallExpression" && parent.callee.type === "MemberExpression" && parent.callee.property;
  return method !== false && method.type === "Identifier" && STRING_METHODS.has(method.name);
}
