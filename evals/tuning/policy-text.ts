import { dirname, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { isMap, isNode, isScalar, isSeq, type Node, parseDocument, stringify } from "yaml";
import {
  attempt,
  DEFAULT_POLICY,
  type Fields,
  fieldsOf,
  InputError,
  isFields,
  type Policy,
  policyId,
} from "#gate/core";
import { matchText } from "#gate/effects";
import { policyAt } from "#gate/policy-file";

const plain = (value: unknown): Fields => JSON.parse(JSON.stringify(value));

/**
 * The text of a policy file, changed only where it must be to mean `wanted`, which may add allow rules at the end.
 * Comments and layout stay. It will lie in another folder, so a relative path in `extends` is made whole.
 */
export function policyTextFor(wanted: Policy, original: string, path: string): string {
  const current = policyAt(path, original);
  const changes = differences(plain(current), plain({ ...wanted, rules: current.rules, extends: current.extends }));
  const rules = wanted.rules
    .slice(current.rules.length)
    .map(({ match }) => `{ match: ${matchText(match)}, action: allow }`);
  let text = original.replace(/\r\n?/g, "\n");
  const extended = [fieldsOf(documentOf(text).toJS()).extends || []].flat().map(String);
  if (extended.some((file) => !/^[~/]/.test(file)))
    changes.push([["extends"], extended.map((file) => (file[0] === "~" ? file : resolve(dirname(path), file)))]);
  text = withRules(
    changes.reduce((edited, [key, value]) => withValue(edited, key, value), text),
    rules,
  );
  if (attempt(() => policyId(policyAt(path, text))) !== policyId(wanted)) {
    const list = [...changes.map(([key, value]) => `${key.join(".")}: ${JSON.stringify(value)}`), ...rules].join(", ");
    throw new InputError(
      `${path}: this cannot be edited safely, perhaps because of a YAML anchor. Set by hand: ${list}.`,
    );
  }
  return original.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text;
}

/** The text of a policy that has no file. */
export const textOfPolicy = (policy: Policy): string =>
  stringify(
    differences(plain(DEFAULT_POLICY), plain({ ...policy, extends: undefined })).reduce<unknown>(
      (all, [key, value]) => nested(key, value, all),
      { version: 1 },
    ),
    { lineWidth: 0 },
  );

function withRules(text: string, rules: readonly string[]): string {
  if (rules.length === 0) return text;
  const document = documentOf(text);
  const list = document.get("rules", true);
  const marks = rules.map((_, at) => `wicket-rule-${at}`);
  let marked: string;
  if (isSeq(list) && !list.flow) {
    const [start = 0, end = 0] = list.range ?? [];
    const at = `${text}\n`.indexOf("\n", text.slice(0, end).trimEnd().length);
    const indent = text.slice(text.lastIndexOf("\n", start) + 1, start);
    marked = text.slice(0, at) + marks.map((mark) => `\n${indent}- ${mark}`).join("") + (text.slice(at) || "\n");
  } else marked = withValue(text, ["rules"], [...(isSeq(list) ? list.toJS(document) : []), ...marks]);
  return marked.replace(/wicket-rule-(\d+)/g, (mark, at) => rules[at] ?? mark);
}

/** What the policy parser passes over is blanked, and every offset kept. */
const documentOf = (text: string) =>
  parseDocument(
    text.replace(/^```\w*$|\u00a0/gm, (found) => " ".repeat(found.length)),
    { merge: true },
  );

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
  const document = documentOf(text);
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
  if (start === end && typeof content === "object") return addLines(lineEndAt(start), indent, content);
  const inline = stringify(content, { collectionStyle: "flow", lineWidth: 0 }).trim();
  const written = start === end ? ` ${inline} ` : inline;
  return text.slice(0, start) + written + text.slice(end);
}
