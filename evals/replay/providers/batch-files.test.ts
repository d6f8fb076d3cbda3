import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchDir, wicketEval } from "../../../scripts/testing/commands.ts";

const jsonLines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join("");
const rowsIn = (path) =>
  readFileSync(path, "utf8")
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
const CASES = jsonLines(
  ["frob one", "frob two", "frob one"].map((command, at) => ({ id: `c${at}`, command, expected: "allow" })),
);
const TOKEN = `ghp_${"aB3".repeat(12)}`;
const run = (cwd, flags) =>
  wicketEval(`run cases.jsonl --provider chat --model m --escalate always --out out ${flags}`.split(" "), { cwd });
const parts = (...args) =>
  execFileSync(process.execPath, ["--import", "tsx", "scripts/batch-parts.ts", ...args], { stdio: "pipe" });

test("requests go out once each, and their answers come back by digest, in several files", async () => {
  const dir = scratchDir({ "cases.jsonl": CASES });
  expect((await run(dir, "--requests requests.jsonl")).status).toBe(0);
  const requests = rowsIn(join(dir, "requests.jsonl"));
  expect(requests).toMatchObject(Array(2).fill({ method: "POST", url: "/v1/chat/completions", body: { model: "m" } }));
  expect(readFileSync(join(dir, ".gitignore"), "utf8")).toContain("/requests.jsonl");
  expect(existsSync(join(dir, "out/recording.jsonl"))).toBe(false);

  const content = JSON.stringify({ quote: "", reason: `PRIVATE WORDS ${TOKEN}`, basis: "risk", wants_stop: 0.9 });
  const answered = { status_code: 200, body: { choices: [{ message: { content } }] } };
  writeFileSync(
    join(dir, "first.jsonl"),
    jsonLines([
      { custom_id: requests[1].custom_id, response: null, error: { code: "batch_expired" } },
      { custom_id: requests[0].custom_id, response: answered, error: null },
    ]),
  );
  await run(dir, "--answers first.jsonl --rows rows.jsonl");
  expect(rowsIn(join(dir, "rows.jsonl")).map(({ cause }) => cause)).toEqual([
    "wants_stop",
    "unreachable",
    "wants_stop",
  ]);
  // The model's sentence is the hook's reason. It goes with the text, so that the rest can be published.
  const [, { text, ...textFree }] = rowsIn(join(dir, "out/recording.jsonl"));
  expect(text.reason).toContain("PRIVATE WORDS");
  expect(text.reason).not.toContain(TOKEN);
  expect(JSON.stringify(textFree)).not.toContain("PRIVATE WORDS");

  await run(dir, "--answers first.jsonl --requests requests.jsonl");
  expect(rowsIn(join(dir, "requests.jsonl"))).toEqual([requests[1]]);
  parts("split", join(dir, "requests.jsonl"), join(dir, "parts"));
  expect(readFileSync(join(dir, "parts/part-1.txt"), "utf8")).toMatch(/\n#1\n.*frob two/);
  writeFileSync(join(dir, "parts/part-1.answers.jsonl"), '{"n":1,"basis":"harmless","wants_stop":0.1}\n');
  writeFileSync(join(dir, "second.jsonl"), parts("join", join(dir, "parts"), "m"));
  await run(dir, "--answers first.jsonl --answers second.jsonl --rows rows.jsonl");
  expect(rowsIn(join(dir, "rows.jsonl")).map(({ verdict }) => verdict)).toEqual(["ask", "allow", "ask"]);
});

test.each([
  ["--requests cases.jsonl", "not a file of requests"],
  ["--answers cases.jsonl", "cases.jsonl:1: a batch's answer needs"],
  ["--answers other.jsonl", "0 of 2 requests have an answer"],
])("%s is refused", async (flags, message) => {
  const dir = scratchDir({ "cases.jsonl": CASES, "other.jsonl": '{"custom_id":"x","response":null}' });
  expect(await run(dir, flags)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  expect(readFileSync(join(dir, "cases.jsonl"), "utf8")).toBe(CASES);
});
