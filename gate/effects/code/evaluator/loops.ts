import type { Evaluator } from "./evaluate.ts";
import { type CodeNode, splitAt } from "./syntax.ts";
import { type CodeValue, itemsOf, listOf, OPAQUE } from "./values.ts";
import { bindPattern } from "./variables.ts";

/** `head` is `targets in source`. The body of a loop over nothing still counts. */
export function loopOver(code: Evaluator, head: readonly CodeNode[], pass: () => CodeValue): CodeValue[] {
  const [targets = [], source] = splitAt(head, /^(?:in|of)$/);
  const items = itemsOf(code.tuple(source ?? targets));
  return (source && items.length > 0 ? items : [OPAQUE]).map((item) => {
    if (source) bindPattern(code, targets, item);
    return pass();
  });
}

export function comprehension(code: Evaluator, children: readonly CodeNode[]): CodeValue {
  const [result = [], ...clauses] = splitAt(children, /^for$/);
  const from = (at: number): CodeValue => {
    const [head, ...conditions] = clauses[at] ? splitAt(clauses[at], /^if$/) : [];
    if (!head) return listOf([code.tuple(result)]);
    const passes = loopOver(code, head, () => {
      code.values(conditions.flat());
      return from(at + 1);
    });
    return listOf(passes.flatMap(itemsOf));
  };
  return from(0);
}
