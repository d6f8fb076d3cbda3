import { HOLE, UNKNOWN } from "../../tracing/value.ts";
import type { Evaluator } from "./evaluate.ts";
import { comprehension } from "./loops.ts";
import { fieldIn, GLIMPSE, listed, memberOf } from "./members.ts";
import type { CodeNode } from "./syntax.ts";
import {
  added,
  type CodeCall,
  type CodeValue,
  carried,
  either,
  functionNamed,
  itemsOf,
  listOf,
  OPAQUE,
} from "./values.ts";
import { importedAs, MODULE_PARTS } from "./variables.ts";

/** Methods that tell something about a value and do not show it. */
const SHOWS_NOTHING = /^(?:(?:starts|ends)with|includes|test|count|r?find|index(?:of)?|is\w+|has\w*|exists|stat)$/i;

export function callOf(
  code: Evaluator,
  callee: CodeNode | undefined,
  list: readonly CodeNode[],
  written = "",
): CodeValue {
  const isMethod = callee?.type === "MemberExpression";
  const receiver = isMethod ? code.value(callee.children[0]) : OPAQUE;
  const target = isMethod ? memberOf(code, receiver, callee.children.at(-1)) : code.value(callee);
  const method = isMethod ? (callee.children.at(-1)?.text ?? "") : "";
  const isKeyword = (at: number) => list[at]?.type === "AssignOp";
  const args = list.some(({ type }) => type === "for")
    ? [comprehension(code, list)]
    : code.values(list.filter((_, at) => !isKeyword(at + 1) && !isKeyword(at - 1)));
  const options = new Map(code.grammar === "python" ? [] : args.flatMap(({ fields = [] }) => [...fields]));
  for (const [at, { text }] of list.entries()) if (isKeyword(at + 1)) options.set(text, code.value(list[at + 2]));

  if (/^(?:slice|substr(?:ing)?)$/.test(method))
    return GLIMPSE.test(written) && !receiver.items ? OPAQUE : listed(receiver);
  if (/^(?:push|append|extend|add|unshift)$/.test(method) && (receiver.items || /FormData/.test(target.name ?? ""))) {
    const grown = added(
      receiver.items ? receiver : listOf([]),
      listOf(method === "extend" ? args.flatMap(itemsOf) : args),
    );
    return Object.assign(receiver, grown);
  }
  const [callback] = args;
  if (
    callback &&
    /^(?:map|flatMap|forEach|filter|find|some|every|then)$/.test(method) &&
    (callback.run || callback.name)
  ) {
    const items = method === "then" ? [receiver] : itemsOf(receiver);
    const results = items.map((item) => invokeValue(code, callback, OPAQUE, [item]));
    return /map/i.test(method) ? listOf(results) : method === "then" ? either(results) : receiver;
  }
  // Whatever its value is, a method is known by its name.
  const name = isMethod && /^\w+$/.test(method) ? `${receiver.name ?? ""}.${method}`.slice(-300) : target.name;
  return invokeValue(code, { ...target, name }, receiver, args, options);
}

export function invokeValue(
  code: Evaluator,
  target: CodeValue,
  receiver: CodeValue,
  args: readonly CodeValue[],
  options: CodeCall["options"] = new Map(),
): CodeValue {
  if (target.run) return target.run(args, options);
  const { name = "" } = target;
  const [first = OPAQUE] = args;
  const call = { name, method: name.slice(name.lastIndexOf(".") + 1), receiver, args, options };
  code.outside.spend(200);
  const known = code.outside.call(call);
  for (const other of first.others ?? []) code.outside.call({ ...call, args: [other, ...args.slice(1)] });
  if (name === "getattr") return fieldIn(code, first, args[1]?.text ?? HOLE);
  if (name === "map") return listOf(itemsOf(args[1] ?? OPAQUE).map((item) => invokeValue(code, first, OPAQUE, [item])));
  if (/^(?:require|__import__|importlib\.import_module)$/.test(name))
    return importedAs(code, first.text.replace(MODULE_PARTS, ""));
  if (!known && call.method === "get" && (receiver.fields || receiver.secret))
    return fieldIn(code, receiver, first.text);
  const keyed = target.keyed || [...args, ...options.values()].some(({ secret }) => secret);
  const result = known ?? functionNamed(name)?.(call, first);
  const value = result ?? {
    name: `${name}()`,
    keyed,
    ...(SHOWS_NOTHING.test(call.method) ? UNKNOWN : carried([receiver])),
  };
  // A callback is handed the outcome, at whichever place.
  for (const { run } of args) run?.([value, value]);
  return value;
}
