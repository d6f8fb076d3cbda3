import type { Evaluator } from "./evaluate.ts";
import type { CodeNode } from "./syntax.ts";
import { type CodeValue, carried, OPAQUE } from "./values.ts";

/** So few leading or trailing characters do not give a credential away. */
export const GLIMPSE = /^\[\s*(?:0?:\s*(?:\d|10)|-\d\s*:)\s*\]$|^\((?:0,\s*(?:\d|10)|-\d)\)$/;

/** Some of a list, or of a text. */
export const listed = (value: CodeValue) => (value.items ? value : carried([value]));

export function memberOf(code: Evaluator, owner: CodeValue, key: CodeNode | undefined): CodeValue {
  if (key?.children.some(({ type }) => type === "Slice")) {
    code.value(key);
    return GLIMPSE.test(key.text) && !owner.items ? OPAQUE : listed(owner);
  }
  return fieldIn(code, owner, key?.type === "PropertyName" ? key.text : code.value(key).text);
}

export function fieldIn(code: Evaluator, owner: CodeValue, key: string): CodeValue {
  const { fields, items, name = "", keyed } = owner;
  return (
    fields?.get(key) ??
    (items && /^\d|^\$/.test(key) ? (items[Number(key)] ?? items.at(-1)) : undefined) ??
    code.outside.field?.(owner, key) ?? { name: `${name}.${key}`.slice(-300), keyed, ...carried([owner]) }
  );
}
