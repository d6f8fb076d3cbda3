import { type Document, isScalar, visit, YAMLParseError } from "yaml";

/** Stands in for the parser's `uniqueKeys`, which compares every key of a map with every other. */
export function noteRepeatedKeys(document: Document): void {
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<unknown>();
      for (const key of items.map((pair) => pair.key).filter(isScalar)) {
        const at = key.range?.[0] ?? 0;
        if (seen.has(key.value))
          document.errors.push(new YAMLParseError([at, at + 1], "DUPLICATE_KEY", "Map keys must be unique"));
        seen.add(key.value);
      }
    },
  });
}
