// Edits a JSON file's text in place. jsonc-parser's own `modify` reformats the lines around an edit; these touch none.
import { createScanner, getNodeValue, type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { InputError } from "../../core/input-error.ts";

export type JsonPath = readonly (string | number)[];

/** A space in place of a byte-order mark keeps the offsets. */
const withBlankMark = (text: string) => text.replace(/^\ufeff/, " ");

const lineAt = (text: string, offset?: number) => text.slice(0, offset).split("\n").length;

/** The file's value. Throws an `InputError` with the line of the first fault. */
export function parseJsonText(text: string, file: string): unknown {
  const errors: ParseError[] = [];
  const root = parseTree(withBlankMark(text), errors, { allowTrailingComma: true });
  const [first] = errors;
  if (root && !first) return structuredClone(getNodeValue(root));
  const cause = first ? printParseErrorCode(first.error).replace(/(?<=.)[A-Z]/g, " $&") : "no value";
  throw new InputError(`${file}:${lineAt(text, first?.offset)}: this is not valid JSON (${cause.toLowerCase()}).`);
}

/** What editors put in JSON files and some hosts do not read. */
export type Extra = "byte-order mark" | "comment" | "trailing comma";

/** The line of the first such extra in an otherwise valid text. */
export function lineOfExtra(text: string, extra: Extra): number | undefined {
  if (extra === "byte-order mark") return text.startsWith("\ufeff") ? 1 : undefined;
  const errors: ParseError[] = [];
  const isComment = extra === "comment";
  parseTree(withBlankMark(text), errors, { disallowComments: isComment, allowTrailingComma: isComment });
  return errors[0] && lineAt(text, isComment ? errors[0].offset : spaceBefore(text, errors[0].offset));
}

/** Of two equal keys the last one counts, as in every host's parser. */
function nodeAt(text: string, path: JsonPath): Node {
  const step = (node: Node | undefined, key: string | number) =>
    typeof key === "number"
      ? node?.children?.[key]
      : node?.children?.findLast((property) => property.children?.[0]?.value === key)?.children?.[1];
  const node = path.reduce(step, parseTree(withBlankMark(text), [], { allowTrailingComma: true }));
  if (!node) throw new Error(`there is nothing at ${path.join(".")}`);
  return node;
}

const endOf = (node: Node) => node.offset + node.length;
const splice = (text: string, from: number, to: number, put = "") => text.slice(0, from) + put + text.slice(to);
const lineEndOf = (text: string) => /\r?\n/.exec(text)?.[0] ?? "\n";
const indentStepOf = (text: string) => /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
const indentAt = (text: string, at: number) => /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", at) + 1))?.[0] ?? "";
const spaceBefore = (text: string, at: number) => text.slice(0, at).trimEnd().length;

function commaAfter(text: string, node: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(node));
  scanner.scan();
  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : undefined;
}

const render = (text: string, value: unknown, indent: string) =>
  JSON.stringify(value, null, indentStepOf(text)).replaceAll("\n", lineEndOf(text) + indent);

export function withReplaced(text: string, path: JsonPath, value: unknown): string {
  const node = nodeAt(text, path);
  return splice(text, node.offset, endOf(node), render(text, value, indentAt(text, node.offset)));
}

/** Adds a last item to the array at `path`, or with `key` a last property to the object there. */
export function withAdded(text: string, path: JsonPath, value: unknown, key?: string): string {
  const parent = nodeAt(text, path);
  const last = parent.children?.at(-1);
  const close = endOf(parent) - 1;
  // After any comment, which belongs to what it follows.
  const at = spaceBefore(text, close);
  const outer = indentAt(text, parent.offset);
  const hasOwnLine = last && text.slice(parent.offset, last.offset).includes("\n");
  const indent = hasOwnLine ? indentAt(text, last.offset) : outer + indentStepOf(text);
  const name = key === undefined ? "" : `${JSON.stringify(key)}: `;
  const entry = lineEndOf(text) + indent + name + render(text, value, indent);
  if (!last) return splice(text, at, at, at === close ? entry + lineEndOf(text) + outer : entry);
  if (commaAfter(text, last) !== undefined) return splice(text, at, at, `${entry},`);
  return splice(splice(text, at, at, entry), endOf(last), endOf(last), ",");
}

/** Takes out the item or property at `path`. It undoes `withAdded`. */
export function withRemoved(text: string, path: JsonPath): string {
  const value = nodeAt(text, path);
  const node = value.parent?.type === "property" ? value.parent : value;
  const parent = nodeAt(text, path.slice(0, -1));
  const previous = parent.children?.findLast((sibling) => sibling.offset < node.offset);
  const ownComma = commaAfter(text, node);
  const close = endOf(parent) - 1;
  const from = spaceBefore(text, node.offset);
  if (from === parent.offset + 1 && text.slice(endOf(node), close).trim() === "") return splice(text, from, close);
  const rest = ownComma === undefined ? text : splice(text, ownComma, ownComma + 1);
  // The line break after a line comment must stay if more follows on the node's line.
  const endsComment = /\/\/[^\n]*$/.test(text.slice(previous ? endOf(previous) : parent.offset, from));
  const keepsBreak = endsComment && !/^[ \t]*\r?\n/.test(rest.slice(endOf(node)));
  const without = splice(rest, keepsBreak ? node.offset : from, endOf(node));
  const spareComma = ownComma === undefined && previous ? commaAfter(text, previous) : undefined;
  return spareComma === undefined ? without : splice(without, spareComma, spareComma + 1);
}
