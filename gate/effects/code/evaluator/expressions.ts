import { HOLE, joined } from "../../tracing/value.ts";
import type { Evaluator } from "./evaluate.ts";
import { defineFunction } from "./functions.ts";
import { type CodeNode, piecesOf } from "./syntax.ts";
import { added, type CodeValue, either, formatted, joinedPath, OPAQUE, recordOf } from "./values.ts";
import { variableNamed } from "./variables.ts";

export function stringOf(code: Evaluator, node: CodeNode, raw = false): CodeValue {
  const pieces = piecesOf(node, code.grammar, raw);
  const values = pieces.map((piece) => (typeof piece === "string" ? { text: piece } : code.value(piece)));
  return joined(values, "");
}

export function recordFrom(code: Evaluator, children: readonly CodeNode[]): CodeValue {
  const fields = new Map<string, CodeValue>();
  const add = (key: CodeNode | undefined, value: CodeValue) => {
    if (/^(?:\*\*|Spread)$/.test(key?.type ?? ""))
      for (const [name, field] of value.fields ?? new Map([[HOLE, value]])) fields.set(name, field);
    else fields.set(key?.type === "PropertyDefinition" ? key.text : code.value(key).text, value);
  };
  children.forEach((child, at) => {
    const [key, ...rest] = child.children.filter(({ type }) => type !== "[");
    if (child.type === ":") add(children[at - 1], code.value(children[at + 1]));
    else if (child.type === "**") add(child, code.value(children[at + 1]));
    else if (child.type === "Property" && rest[0]?.type === "ParamList") add(key, defineFunction(code, child));
    else if (child.type === "Property") add(key, rest[0] ? code.value(rest.at(-1)) : variableNamed(code, child.text));
  });
  return recordOf(fields);
}

export function binaryOf(code: Evaluator, children: readonly CodeNode[]): CodeValue {
  const [left = OPAQUE, right = OPAQUE] = code.values(children);
  const operator = children[1]?.text ?? "";
  if (operator === "+") return added(left, right);
  if (operator === "/") return joinedPath([left, right]);
  if (operator === "%") return formatted(left, right.items ?? [right], /%[\d.-]*[srdf]/);
  if (/^(?:as|satisfies)$/.test(operator)) return left;
  return /^(?:or|\|\||\?\?)$/.test(operator) ? either([left, right]) : /^(?:and|&&)$/.test(operator) ? right : OPAQUE;
}
