// A hook lives for one call. Building every table and compiling every pattern that the call merely passes by would
// take most of its time, and V8's code cache holds neither. So the build makes both lazy, and the source stays plain.
import { type Program, parse } from "acorn";
import { simple } from "acorn-walk";
import { buildSync } from "esbuild";
import { lazyConstants } from "./constants.ts";
import { type Edit, edited } from "./edits.ts";
import { foldedConstants } from "./fold.ts";
import { lazyPatterns } from "./patterns.ts";

const EXAMPLES = new Set(["catches", "spares"]);

/** Only tests read the tables' examples. */
function withoutExamples(program: Program, code: string): Edit[] {
  const edits: Edit[] = [];
  simple(program, {
    Property({ key, value, start, end }) {
      if (key.type === "Identifier" && EXAMPLES.has(key.name) && value.type === "ArrayExpression")
        edits.push({ start, end: end + Number(code[end] === ","), text: "" });
    },
  });
  return edits;
}

const runtime = () =>
  buildSync({
    stdin: {
      contents: 'import { LazyPattern } from "./lazy-pattern.ts"; $Pattern = LazyPattern;',
      resolveDir: import.meta.dirname,
    },
    bundle: true,
    target: "node20.19",
    write: false,
  }).outputFiles[0]?.text;

/** From a CommonJS bundle that is not minified, one that does the same and starts sooner. */
export function forColdStart(bundle: string): string {
  const code = [
    [withoutExamples, foldedConstants],
    [lazyConstants, lazyPatterns],
  ].reduce((before, steps) => {
    const program = parse(before, { ecmaVersion: "latest" });
    return edited(
      before,
      steps.flatMap((step) => step(program, before)),
    );
  }, bundle);
  return `"use strict";\n${runtime()}${code}`;
}
