import { HOLE, isKnown } from "../../tracing/value.ts";
import type { Evaluator, Frame } from "./evaluate.ts";
import { fieldIn } from "./members.ts";
import { type CodeNode, operandsOf, splitAt } from "./syntax.ts";
import { added, type CodeValue, either, OPAQUE } from "./values.ts";

export const MODULE_PARTS = /^node:|\/promises$/g;

function frameOf(code: Evaluator, name: string): Frame | undefined {
  let frame: Frame | undefined = code.frame;
  while (frame && !frame.variables.has(name)) frame = frame.outer;
  return frame;
}

export function variableNamed(code: Evaluator, name: string): CodeValue {
  // After `from subprocess import *`, a bare `run` is that module's.
  const everything = frameOf(code, "*")?.variables.get("*");
  const isTheirs = everything && /^(?:run|call|Popen|check_\w+|remove|environ)$/.test(name);
  return (
    frameOf(code, name)?.variables.get(name) ?? (isTheirs ? fieldIn(code, everything, name) : importedAs(code, name))
  );
}

export function importedAs(code: Evaluator, name: string): CodeValue {
  return code.outside.field?.(undefined, name) ?? { text: HOLE, name };
}

export function assignAll(code: Evaluator, children: readonly CodeNode[]): CodeValue {
  const targets = splitAt(children, /^(?:AssignOp|UpdateOp|Equals)$/);
  const given = code.tuple(targets.pop() ?? []);
  const value = children[1]?.text === "+=" ? added(code.value(children[0]), given) : given;
  const mayStay = code.branches > 0 && children[0]?.type === "VariableName" && isKnown(value.text) && !value.items;
  for (const target of targets)
    bindPattern(code, target, mayStay ? { ...value, others: either([value, code.value(children[0])]).others } : value);
  return value;
}

/** `const a = 1, b = 2` and `with x as a, y as b`. */
export function declareAll(code: Evaluator, children: readonly CodeNode[]): CodeValue {
  const isBinder = (at: number) => /^(?:Equals|as)$/.test(children[at]?.type ?? "");
  children.forEach((child, at) => {
    const [before = child, after = child] = [children[at - 1], children[at + 1]];
    if (child.type === "Equals") bindPattern(code, [before], code.value(after));
    else if (child.type === "as") bindPattern(code, [after], code.value(before));
    else if (!isBinder(at - 1) && !isBinder(at + 1)) code.value(child);
  });
  return OPAQUE;
}

export function bindPattern(code: Evaluator, given: readonly CodeNode[], value: CodeValue): void {
  const targets = operandsOf(given);
  const [target] = targets;
  if (!target) return;
  const { type, text, children } = target;
  if (targets.length > 1 || /^(?:Tuple|Array)Expression$/.test(type))
    for (const [at, one] of (targets.length > 1 ? targets : operandsOf(children)).entries())
      bindPattern(code, [one], fieldIn(code, value, String(at)));
  else if (type === "ArrayPattern")
    for (const [at, one] of splitAt(children, /^,$/).entries())
      bindPattern(code, operandsOf(one).slice(0, 1), fieldIn(code, value, String(at)));
  else if (type === "ObjectPattern")
    for (const {
      children: [key = target, colon, alias = key],
    } of children)
      bindPattern(code, [colon?.type === ":" ? alias : key], fieldIn(code, value, key.text));
  else if (type === "MemberExpression") code.attributes.set(text.slice(-100), value);
  else {
    const frame = type === "VariableName" && code.grammar === "javascript" ? frameOf(code, text) : undefined;
    // What nothing is known of is at least known by its name.
    (frame ?? code.frame).variables.set(text, { ...value, name: value.name ?? (value.items ? "" : `.${text}`) });
  }
}

export function bindImports(code: Evaluator, { type, text, children }: CodeNode): CodeValue {
  const python = type === "ImportStatement";
  const from = python ? /^from\s+(\S+)/.exec(text)?.[1] : code.value(children.at(-1)).text.replace(MODULE_PARTS, "");
  const [defaults = "", group = ""] = text.replace(/^.*?\bimport\b|\bfrom\s*["'].*/gs, "").split(/[{}]/);
  for (const [list, isMember] of [
    [defaults, python],
    [group, true],
  ] as const)
    for (const [, name = "", alias] of list.matchAll(/([\w$.*]+)(?:\s+as\s+([\w$]+))?/g)) {
      const module = importedAs(code, from ?? name);
      code.frame.variables.set(alias ?? name, from && isMember && name !== "*" ? fieldIn(code, module, name) : module);
    }
  return OPAQUE;
}
