import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { scratchDir, wicketEval } from "../../scripts/testing/commands.ts";
import { call, recordingOf, textOf } from "../metrics/testing/calls.ts";
import { writeRecording } from "../sources/recordings/file.ts";

const calls = [call("a", "allow"), call("b", "ask", { text: textOf("git clean -fdx") }), call("c", "deny")];
let cwd: string;
const run = (...args: string[]) => wicketEval(args, { cwd });

beforeAll(() => {
  cwd = scratchDir({ "quiet.yaml": "thresholds: {ask: 0.7}\n" });
  writeRecording(join(cwd, "whole/recording.jsonl"), recordingOf(calls));
  writeRecording(join(cwd, "one/recording.jsonl"), recordingOf(calls.slice(0, 2), { shard: { index: 1, count: 2 } }));
  writeRecording(join(cwd, "two/recording.jsonl"), recordingOf(calls.slice(2), { shard: { index: 2, count: 2 } }));
});

test("merged shards give the report of the whole run, and a recording of it", async () => {
  const [whole, merged] = await Promise.all([
    run("report", "whole", "--json", "--out", "out/report"),
    run("merge", "two", "one", "--json", "--out", "out/merged"),
  ]);
  expect(JSON.parse(whole.stdout).sections[0].calls).toBe(3);
  expect(merged).toMatchObject({ status: 0, stdout: whole.stdout });
  expect(readFileSync(join(cwd, "out/merged/recording.jsonl"), "utf8").trim().split("\n")).toHaveLength(4);
});

test("with an export among a merge's inputs, no call's text comes out", async () => {
  await run("export", "two", "--out", "two.json");
  const { stdout } = await run("merge", "one", "two.json", "--out", "shared");
  expect(stdout).toContain("3 calls, 3 sessions");
  for (const name of ["aggregates.json", "report.json", "report.html"]) {
    expect(readFileSync(join(cwd, "shared", name), "utf8")).not.toContain("git clean");
  }
});

test("compare shows what a policy flips, and exits 2 with nothing to compare", async () => {
  const [flipped, alone] = await Promise.all([
    run("compare", "whole", "--policy", "quiet.yaml"),
    run("compare", "whole"),
  ]);
  expect(flipped.stdout).toMatch(/Flipped by quiet.yaml.*\n.*ask → allow .* git clean -fdx/);
  expect(alone).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("nothing to compare") });
});
