import { isDeepStrictEqual } from "node:util";
import { isMap, isNode, isScalar, type Node, parseDocument, stringify } from "yaml";
import { type Fields, fieldsOf, isFields } from "../../gate/core/fields.ts";
import { InputError } from "../../gate/core/input-error.ts";
import type { Policy } from "../../gate/core/policy.ts";
import { attempt } from "../../gate/state/files.ts";
import { parsePolicy } from "../../gate/state/policy/parse.ts";

const plain = (value: unknown): Fields => JSON.parse(JSON.stringify(value));

/** The text of a policy file, changed only where it must be to mean `wanted`. Comments and layout stay. */
export function policyTextFor(wanted: Policy, original: string, fileName: string): string {
  const changes = differences(plain(parsePolicy(original, fileName)), plain(wanted));
  const edited = changes.reduce(
    (text, [path, value]) => withValue(text, path, value),
    original.replace(/\r\n?/g, "\n"),
  );
  const read = attempt(() => plain(parsePolicy(edited, fileName)));
  if (!isDeepStrictEqual(read, plain(wanted))) {
    const list = changes.map(([path, value]) => `${path.join(".")}: ${JSON.stringify(value)}`).join(", ");
    throw new InputError(
      `${fileName}: this cannot be edited safely, perhaps because of a YAML anchor. Set by hand: ${list}.`,
    );
  }
  return original.includes("\r\n") ? edited.replaceAll("\n", "\r\n") : edited;
}

type Change = readonly [path: readonly string[], value: unknown];

/** A value that `from` lacks altogether is one change, however deep it goes. */
function differences(from: Fields, to: Fields, path: readonly string[] = []): Change[] {
  return Object.entries(to).flatMap(([key, value]): Change[] => {
    const old = from[key];
    if (isFields(old) && isFields(value)) return differences(old, value, [...path, key]);
    return isDeepStrictEqual(old, value) ? [] : [[[...path, key], value]];
  });
}

const nested = (path: readonly string[], value: unknown, into?: unknown): unknown => {
  const [key, ...rest] = path;
  return key === undefined ? value : { ...fieldsOf(into), [key]: nested(rest, value, fieldsOf(into)[key]) };
};

/** Splices the text. Writing the parsed document out again would reformat all of it. */
function withValue(text: string, path: readonly string[], value: unknown): string {
  // What the policy parser passes over is blanked, and every offset kept.
  const document = parseDocument(
    text.replace(/^```\w*$|\u00a0/gm, (found) => " ".repeat(found.length)),
    { merge: true },
  );
  const lineEndAt = (offset: number) => `${text}\n`.indexOf("\n", offset);
  const columnOf = (offset: number) => offset - (offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1);
  const addLines = (at: number, indent: number, content: unknown) => {
    const lines = stringify(content, { lineWidth: 0 }).trimEnd().replace(/^/gm, " ".repeat(indent));
    return at === 0 ? `${lines}\n${text}` : `${text.slice(0, at)}\n${lines}${text.slice(at) || "\n"}`;
  };
  const jsOf = (node: Node) => node.toJS(document);

  let node: unknown = document.contents;
  let [rest, indent] = [path, 0];
  while (isMap(node) && rest.length > 0) {
    const [key = "", ...deeper] = rest;
    const pair = node.items.find((item) => isScalar(item.key) && item.key.value === key);
    const [start = 0, end = 0] = node.range ?? [];
    if (!pair && node.flow) break;
    if (!pair) {
      // A key that came in through a merge must bring its other values along.
      const content = nested(deeper, value, fieldsOf(jsOf(node))[key]);
      const lastLine = text.slice(0, end).trimEnd().length;
      return addLines(lineEndAt(lastLine), columnOf(start), { [key]: content });
    }
    [node, rest, indent] = [pair.value, deeper, columnOf(start) + 2];
  }
  if (!isNode(node)) return addLines(text.trimEnd().length, 0, nested(rest, value));
  const [start = 0, end = 0] = node.range ?? [];
  const content = nested(rest, value, jsOf(node));
  if (start === end && isFields(content)) return addLines(lineEndAt(start), indent, content);
  const inline = stringify(content, { collectionStyle: "flow", lineWidth: 0 }).trim();
  const written = start === end ? ` ${inline} ` : inline;
  return text.slice(0, start) + written + text.slice(end);
}
