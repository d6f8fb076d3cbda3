import { Document, visit } from "yaml";
import { parseYaml } from "../../state/policy/yaml.ts";
import { withoutMark } from "../../state/storage.ts";

/** A policy's text as a tree that can be edited. Throws an `InputError` if it is not YAML. */
export function policyDocument(text: string, file: string): Document {
  const { data, document } = parseYaml(withoutMark(text), file);
  let hasAlias = false;
  visit(document, {
    Alias: () => {
      hasAlias = true;
    },
  });
  // A value behind an alias cannot be edited, so such a file is written out in full, without its comments.
  return hasAlias ? new Document(data, { aliasDuplicateObjects: false }) : document;
}

export const textOf = (document: Document): string => document.toString({ lineWidth: 0, flowCollectionPadding: false });
