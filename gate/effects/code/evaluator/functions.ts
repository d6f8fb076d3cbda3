import { EMPTY, HOLE } from "../../tracing/value.ts";
import type { Evaluator } from "./evaluate.ts";
import type { CodeNode } from "./syntax.ts";
import { type CodeCall, type CodeValue, listOf, OPAQUE } from "./values.ts";
import { bindPattern } from "./variables.ts";

/** After this many nodes, a function is not followed again with arguments that it has already had. */
const PATIENCE = 20_000;

const isBody = ({ type }: CodeNode) => type === "Body" || type === "Block";

export function defineFunction(code: Evaluator, node: CodeNode): CodeValue {
  const outer = code.frame;
  const at = node.children.findIndex(({ type }) => type === "ParamList");
  const run: CodeValue["run"] = (args, options) => {
    code.uncalled.delete(node);
    if (code.running.has(node)) return OPAQUE;
    const key = `${node.from} ${args.map(({ text, name, secret }) => `${text} ${name} ${secret}`)}`;
    const known = code.steps > PATIENCE && code.results.get(key);
    if (known) return known;
    const caller = code.frame;
    code.frame = { variables: new Map(), outer };
    code.running.add(node);
    bindParameters(code, node.children[at]?.children ?? [], args, options);
    const body = node.children.at(-1);
    const last = code.value(body);
    const result = code.frame.returned ?? (body && isBody(body) ? EMPTY : last);
    code.running.delete(node);
    code.frame = caller;
    code.results.set(key, result);
    return result;
  };
  const value = { text: HOLE, run };
  const name = node.children[at - 1];
  if (name?.type.startsWith("Variable")) outer.variables.set(name.text, value);
  if (!code.running.has(node)) code.uncalled.set(node, value);
  return value;
}

function bindParameters(
  code: Evaluator,
  list: readonly CodeNode[],
  args: readonly CodeValue[],
  options: CodeCall["options"] | undefined,
): void {
  let position = 0;
  list.forEach((parameter, at) => {
    const before = list[at - 1]?.type ?? "";
    if (!/^Variable|Pattern$/.test(parameter.type) || /^(?:AssignOp|Equals)$/.test(before)) return;
    const fallback = /^(?:AssignOp|Equals)$/.test(list[at + 1]?.type ?? "") ? list[at + 2] : undefined;
    const given = /^(?:\*|Spread)$/.test(before) ? listOf(args.slice(position)) : args[position++];
    bindPattern(code, [parameter], given ?? options?.get(parameter.text) ?? code.value(fallback));
  });
}
