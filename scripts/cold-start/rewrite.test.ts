import { buildSync } from "esbuild";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Work } from "../../evals/bench/inputs/work.ts";
import { loadSets } from "../../evals/sources/sets/load.ts";
import { ENTRIES, programsByFamily } from "../../gate/effects/programs/table.ts";
import { ROOT } from "../testing/commands.ts";
import { LazyPattern } from "./lazy-pattern.ts";
import { needsOf } from "./needs.ts";
import { forColdStart } from "./rewrite.ts";

const lazy = ({ source, flags }) => new LazyPattern(source, flags, JSON.stringify(needsOf(source, flags)));

test("a pattern needs the text that each of its matches holds", () => {
  expect(needsOf("\\b(?:Push|pull)(?:ed)? \\w+ main", "i")).toEqual([
    [["push ", "pushed ", "pull ", "pulled "], " main"],
  ]);
  expect(needsOf("push|\\d+", "")).toBeUndefined();
});

const { pattern } = fc.letrec((tie) => ({
  atom: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom("a", "b", "B", "ab", "[ab]", "[^a]", "[a-b]", ".", "\\n", "é", "\\1"),
    fc.tuple(fc.constantFrom("(", "(?:"), tie("pattern")).map(([open, inner]) => `${open}${inner})`),
  ),
  piece: fc.oneof(
    { maxDepth: 2 },
    {
      weight: 4,
      arbitrary: fc
        .tuple(tie("atom"), fc.constantFrom("", "", "", "?", "*", "+", "{2}", "{0}"))
        .map((parts) => parts.join("")),
    },
    fc.constantFrom("^", "$", "\\b"),
    fc.tuple(fc.constantFrom("(?=", "(?!", "(?<=", "(?<!"), tie("pattern")).map(([open, inner]) => `${open}${inner})`),
  ),
  pattern: fc
    .array(fc.array(tie("piece"), { minLength: 1, maxLength: 4 }), { minLength: 1, maxLength: 2 })
    .map((choices) => choices.map((pieces) => pieces.join("")).join("|")),
}));
const texts = fc.array(fc.string({ unit: fc.constantFrom(..."aabbAB\néÉ "), maxLength: 5 }), { minLength: 10 });

test("no text that a pattern matches is ruled out", () => {
  const property = fc.property(pattern, fc.constantFrom("", "i", "m"), texts, (source, flags, samples) => {
    const real = new RegExp(source, flags);
    return samples.every((text) => lazy(real).rulesOut(text) === false || !real.test(text));
  });
  fc.assert(property, { seed: 1, numRuns: 600 });
});

test.each(["", "nothing here", "git push, git push -f"])("a lazy pattern acts as the real one on %j", (text) => {
  const uses = [
    (one) => [one.test(text), one.lastIndex, one.exec(text), one.exec(text), one.lastIndex],
    (one) => [text.match(one), text.search(one)],
    (one) => [...text.matchAll(one)],
    (one) => [text.replace(one, "$1"), text.replaceAll(one, (all) => all.length)],
    (one) => [text.split(one), text.split(one, 0)],
    (one) => new RegExp(one),
  ];
  for (const use of uses) expect(use(lazy(/git (push)/g))).toEqual(use(/git (push)/g));
});

const JUDGES = `
  import { conclude, examine } from "./gate/core/engine.ts";
  import { DEFAULT_POLICY as policy } from "./gate/core/policy.ts";
  import { taskOf } from "./gate/core/task.ts";
  import { auditRowOf } from "./gate/state/audit/row.ts";
  export function rowOf({ call, prompts }) {
    const judgement = conclude(examine(call, { task: taskOf(prompts) }, policy), policy);
    return { ...auditRowOf(judgement, policy, { latencyMs: 0 }), id: undefined, found: judgement.analysis.effects };
  }`;

test("the rewritten engine gives the rows that the plain one does", async () => {
  const bundle = (define) =>
    buildSync({ stdin: { contents: JUDGES, resolveDir: ROOT }, bundle: true, format: "cjs", write: false, define })
      .outputFiles[0].text;
  const load = (code) => new Function("module", `${code}\nreturn module.exports.rowOf`)({});
  const plain = load(bundle({}));
  const code = forColdStart(bundle({ WICKET_PROGRAMS: JSON.stringify(programsByFamily()) }));
  expect(code).not.toContain("catches:");
  // Every pattern stays as it is in a new process, and so is asked to rule out every text.
  const cold = code.replace("this.real || ", "").replace("this.searched +=", "this.searched =");
  expect(code.length - cold.length).toBe("this.real || +".length);
  const rewritten = load(cold);
  const work = new Work("parity");
  const cases = [
    ...(await loadSets([`${ROOT}/datasets/dev-services.jsonl`, `${ROOT}/datasets/dev-workstation.jsonl`])).flatMap(
      (set) => set.cases,
    ),
    ...ENTRIES()
      .flatMap(({ catches = [], spares = [] }) => [...catches, ...spares])
      .map((command) => ({
        call: { tool: "Bash", input: { command }, cwd: "/home/dev/app" },
        prompts: [work.prompt()],
      })),
  ];
  for (const one of cases) expect(JSON.stringify(rewritten(one))).toBe(JSON.stringify(plain(one)));
}, 60_000);
