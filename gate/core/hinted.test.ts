import fc from "fast-check";
import { expect, test } from "vitest";
import "../engine/engine.ts";
import { HINTED } from "./hinted.ts";

const LOOKAROUND = /\(\?<?[=!](?:\\.|\[(?:\\.|[^\]])*\]|\((?:\\.|[^()])*\)|[^()])*\)/g;

/** Texts made from the pattern itself. The generator knows no lookaround, so only those that match are kept. */
function matchesOf({ source, flags }) {
  const plain = new RegExp(
    source
      .replace(LOOKAROUND, "")
      .replaceAll("\\b", "")
      .replace(/\{(\d+),\d{2,}\}/g, "{$1,30}"),
  );
  const pattern = new RegExp(source, flags.replace("g", ""));
  return fc
    .sample(fc.stringMatching(plain, { size: "xsmall" }), { numRuns: 10_000, seed: 1 })
    .flatMap((text) => [text, text.toUpperCase()])
    .filter((text) => pattern.test(text));
}

test.each(HINTED.map((hinted) => [hinted.pattern.source.slice(0, 40), hinted]))(
  "every match of %s holds a hint",
  (_, hinted) => {
    const matches = matchesOf(hinted.pattern);
    expect(matches.length).toBeGreaterThan(0);
    expect(matches.filter((text) => !hinted.mayMatch(text)).slice(0, 5)).toEqual([]);
  },
);
