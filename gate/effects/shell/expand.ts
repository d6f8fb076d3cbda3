import { forEachChild, type ParameterExpansionPart, type SyntaxNode, type Word, type WordPart } from "unbash";
import { MAX_COMMAND_CHARS, MAX_EXPANSIONS, MAX_PATH_CHARS, MAX_RANGE, Unreadable } from "../../core/limits.ts";
import type { Scope } from "../tracing/scope.ts";
import { concat, EMPTY, filtered, HOLE, isKnown, joined, sizeOf, UNKNOWN, type Value } from "../tracing/value.ts";

/** The fields that a word becomes. */
export function expand(word: Word, scope: Scope): readonly Value[] {
  const { parts, text } = word;
  // Git Bash users write Windows paths unquoted, and mean the backslashes.
  const literal = text[1] === ":" && text[2] === "\\" ? text : word.value;
  const fields = parts ? expandParts(parts, scope, false) : [{ text: literal }];
  scope.trace.spend(sizeOf(fields));
  // Quoted, a lone tilde is a file of that name.
  if (text[0] !== "~") return word.value === "~" ? [{ text: "./~" }] : fields;
  const home = scope.lookup("HOME")[0]?.text ?? "";
  const homeOf = (user: string) => (user === "" ? home : user === "+" ? scope.cwd : `/home/${user}`);
  return fields.map((field) => ({
    ...field,
    text: field.text.replace(/^~([\w+]*)(?=\/|$)/, (_, user) => homeOf(user)),
  }));
}

/** A word where the shell does not split: an assignment, a redirect, a here-string. */
export function expandWhole(word: Word, scope: Scope): Value {
  return word.parts && word.text[0] !== "~" ? expandText(word.parts, scope) : joined(expand(word, scope));
}

export const expandText = (parts: readonly WordPart[], scope: Scope): Value => joined(expandParts(parts, scope, true));

function expandParts(parts: readonly WordPart[], scope: Scope, quoted: boolean): readonly Value[] {
  let fields: readonly Value[] = [EMPTY];
  let ranged = 1;
  for (const part of parts) {
    const values = expandPart(part, scope, quoted);
    scope.trace.spend(sizeOf(values) + fields.length);
    if (part.type === "BraceExpansion") {
      ranged *= rangeItems(part.text);
      if (ranged * fields.length * values.length > MAX_RANGE)
        throw new Unreadable(`a word's ranges have more than ${MAX_RANGE} items`);
      if (fields.length * values.length > MAX_EXPANSIONS)
        throw new Unreadable(`a word expands to more than ${MAX_EXPANSIONS}`);
      fields = fields.flatMap((field) => values.map((value) => concat(field, value)));
    } else {
      const last = concat(fields.at(-1) ?? EMPTY, values[0] ?? EMPTY);
      if (last.text.length > MAX_COMMAND_CHARS || fields.length + values.length > MAX_EXPANSIONS) {
        throw new Unreadable("a word expands past the size limit");
      }
      fields = fields.length === 1 && values.length <= 1 ? [last] : [...fields.slice(0, -1), last, ...values.slice(1)];
    }
  }
  return fields;
}

function expandPart(part: WordPart, scope: Scope, quoted: boolean): readonly Value[] {
  switch (part.type) {
    case "DoubleQuoted":
    case "LocaleString":
      return expandParts(part.parts, scope, true);
    case "SimpleExpansion":
      return split(scope.lookup(part.text.slice(1)), quoted);
    case "ParameterExpansion":
      return split(parameter(part, scope), quoted);
    case "CommandExpansion": {
      const output = scope.readers.substitute(part.script, scope);
      return split([{ ...output, text: output.text.trimEnd() }], quoted);
    }
    case "ProcessSubstitution": {
      const path = `/dev/fd/${60 + scope.trace.written.size}`;
      scope.trace.written.set(path, scope.readers.substitute(part.script, scope));
      return [{ text: path }];
    }
    case "ArithmeticExpansion":
      followSubstitutions(part, scope);
      return [UNKNOWN];
    case "BraceExpansion":
      return alternatives(part.parts ? `{${expandText(part.parts, scope).text}}` : part.text, scope).map((text) => ({
        text,
      }));
    case "ExtendedGlob":
      followSubstitutions(part, scope);
      return [{ text: "*" }];
    default:
      return [{ text: part.value }];
  }
}

function split(values: readonly Value[], quoted: boolean): readonly Value[] {
  if (quoted) return values;
  return values.flatMap((value) =>
    /\s/.test(value.text)
      ? // A value of nothing but space, such as `$IFS`, still parts the words on either side of it.
        (value.text.trim() || " ").split(/\s+/).map((text) => ({ ...value, text }))
      : value,
  );
}

function parameter(part: ParameterExpansionPart, scope: Scope): readonly Value[] {
  const { operation, prefix } = part;
  if (part.index) expandWhole(part.index, scope);
  const values = scope.lookup(part.parameter);
  if (prefix === "!" && !(operation?.type === "Default" && operation.operator.endsWith("+")))
    return scope.lookup(joined(values).text.replace(/\W/g, ""));
  if (!operation) return prefix === "#" ? [UNKNOWN] : values;
  scope.trace.spend(sizeOf(values));
  const value = joined(values);
  if (operation.type === "Default") {
    const operand = expandWhole(operation.operand, scope);
    if (operation.operator.endsWith("+")) return [operand];
    const unset = value.text === "" || (value.text === `\${${part.parameter}}` && !value.secret && operand.text !== "");
    return unset && !operation.operator.endsWith("?") ? [operand] : values;
  }
  followSubstitutions(operation, scope);
  // A few characters of a token identify it without giving it away.
  if (
    operation.type === "Slice" &&
    Math.abs(Number(operation.length?.value ?? operation.offset.value)) <= 8 &&
    (operation.length || operation.offset.value.includes("-"))
  )
    return [UNKNOWN];
  if (operation.type === "Remove" && isKnown(value.text) && value.text.length <= MAX_PATH_CHARS) {
    const pattern = expandWhole(operation.operand, scope).text;
    if (/^[^*?[$]*\*?[^*?[$]*$/.test(pattern))
      return [{ ...value, text: withoutAffix(value.text, pattern, operation.operator) }];
  }
  return [filtered(value)];
}

/** `${text%pattern}` and its kin, for a pattern with at most one `*`. */
function withoutAffix(text: string, pattern: string, operator: "#" | "##" | "%" | "%%"): string {
  const [head = "", tail] = pattern.split("*");
  const matches = (part: string) =>
    tail === undefined
      ? part === head
      : part.length >= pattern.length - 1 && part.startsWith(head) && part.endsWith(tail);
  const lengths = Array.from({ length: text.length + 1 }, (_, length) => length);
  if (operator.length === 2) lengths.reverse();
  if (operator[0] === "#") return text.slice(lengths.find((length) => matches(text.slice(0, length))) ?? 0);
  return text.slice(0, text.length - (lengths.find((length) => matches(text.slice(text.length - length))) ?? 0));
}

/** Follows the commands inside a construct whose own value does not matter. */
export function followSubstitutions(node: SyntaxNode, scope: Scope): void {
  visit(node);
  function visit(child: SyntaxNode): void {
    scope.trace.spend(20);
    if (child.type === "Script") scope.readers.substitute(child, scope);
    else forEachChild(child, visit);
  }
}

const RANGE = /\{(-?\d+|[a-z])\.\.(-?\d+|[a-z])(?:\.\.-?(\d+))?\}/gi;
const ordinal = (end = "") => (/\d/.test(end) ? Number(end) : end.charCodeAt(0));

/** How many words the ranges inside one pair of braces stand for. */
function rangeItems(text: string): number {
  const counts = [...text.matchAll(RANGE)].map(
    ([, first, last, step]) => Math.floor(Math.abs(ordinal(last) - ordinal(first)) / (Number(step) || 1) || 0) + 1,
  );
  return counts.reduce((all, count) => all + count, 0) || 1;
}

function alternatives(text: string, scope: Scope): string[] {
  // A range makes names that differ only by a counter: one stands for all.
  if (/^\{[^,{]*\}$/.test(text) && text.includes("..")) return [HOLE];
  const done: string[] = [];
  const open = [text];
  for (let next = open.pop(); next !== undefined; next = open.pop()) {
    const whole = next;
    scope.trace.spend(next.length);
    const group = /(?<!\$)\{([^{},]*,[^{}]*)\}/.exec(whole);
    if (!group) done.push(whole);
    else
      for (const one of (group[1] ?? "").split(",").reverse())
        open.push(whole.slice(0, group.index) + one + whole.slice(group.index + group[0].length));
    if (done.length + open.length > MAX_EXPANSIONS)
      throw new Unreadable(`a word expands to more than ${MAX_EXPANSIONS}`);
  }
  return done;
}
