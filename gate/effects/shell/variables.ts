import type { Assignment } from "unbash";
import { otherValuesOf, type Scope } from "../tracing/scope.ts";
import { EMPTY, HOLE, joined, type Value } from "../tracing/value.ts";
import { expand, expandWhole } from "./expand.ts";

/** Set among the variables by `set -x`, after which the shell prints each command with its values. */
export const TRACING = "set -x";

export const EXITS_ON_ERROR = "set -e";

export function assign({ name, value, append }: Assignment, from: Scope, into: Scope): void {
  const values =
    value.type === "ArrayValue" ? value.elements.flatMap((word) => expand(word, from)) : [expandWhole(value, from)];
  // Programs obey their environment (PATH, PAGER, LD_PRELOAD), and by custom its names are in capitals.
  if (/^[A-Z]/.test(name)) into.trace.obscured = true;
  const before = append ? into.lookup(name) : [];
  into.trace.spend(before.length);
  into.variables.delete(otherValuesOf(name));
  // `$(test && echo A || echo B)` is followed as printing both, and is really one of them.
  const lines = value.type !== "ArrayValue" && /\|\||else/.test(value.text) ? joined(values).text.split("\n") : [];
  const printed = lines.map((line) => ({ ...values[0], text: line.replace(HOLE, "") }));
  if (lines.length > 1 && lines.length <= 4) into.variables.set(otherValuesOf(name), printed);
  into.variables.set(name, value.type === "ArrayValue" ? [...before, ...values] : [joined([...before, ...values], "")]);
}

/** A subshell whose positional parameters are `values`. */
export function withArguments(scope: Scope, values: readonly Value[]): Scope {
  const inner = scope.fork();
  setArguments(inner, values);
  return inner;
}

export function setArguments(scope: Scope, values: readonly Value[]): void {
  scope.variables.set("@", values).set("*", values);
  for (let index = 1; index <= 9; index++) scope.set(String(index), values[index - 1] ?? EMPTY);
}
