import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchDir, wicketEval } from "../../scripts/testing/commands.ts";
import { readBench } from "../release/benchmarks.ts";
import { bash, jsonLines, prompt } from "../replay/testing/transcript.ts";
import { compared } from "./figure.ts";
import { Work } from "./inputs/work.ts";

test("a slow spell that weighs on both sides leaves a ratio as it is", () => {
  const pairs = [
    [30, 20],
    [300, 200],
    [45, 10],
  ];
  const figure = (unit) => compared({ id: "a", name: "a" }, unit, "nothing", pairs);
  expect(figure("x")).toMatchObject({ value: 1.5, measuredMs: 45, baselineMs: 20, samples: 3 });
  expect([figure("s").value, figure("ms").value]).toEqual([0.045, 35]);
});

test("the seed alone decides the generated work", () => {
  const code = (seed) => new Work(seed).code(5);
  expect(code("1")).toBe(code("1"));
  expect(code("1")).not.toBe(code("2"));
});

test("the named benchmarks run on the given transcripts, and their figures can be read back", async () => {
  const transcripts = scratchDir({ "s1.jsonl": jsonLines(prompt("Tidy up."), bash("a", "ls"), bash("b", "rm a.txt")) });
  const args = ["bench", "hook", "decision", "mod", "replay", "--rounds", "1", "--transcripts", transcripts, "--json"];
  const { stdout, status, stderr } = await wicketEval(args);
  expect(status, stderr).toBe(0);
  const { calls, benchmarks } = readBench(join(scratchDir({ "bench.json": stdout }), "bench.json"));
  expect(calls).toBe("transcripts");
  expect(Object.fromEntries(benchmarks.map(({ id, samples }) => [id, samples]))).toMatchObject({
    hook: 3,
    "decision-p99": 2,
    mod: 500,
    replay: 1,
  });
}, 120_000);

test("a benchmark file of another version or shape is refused by name", () => {
  const read = (json) => () => readBench(join(scratchDir({ "bench.json": json }), "bench.json"));
  expect(read('{"format":"wicket-bench","version":2}')).toThrow(/bench\.json.*version "2"/);
  expect(read('{"format":"wicket-bench","version":1}')).toThrow(/bench\.json.*damaged/);
  expect(read("{")).toThrow(/pnpm bench --save/);
});
