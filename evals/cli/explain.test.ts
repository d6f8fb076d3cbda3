import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DEFAULT_POLICY } from "../../gate/core/policy.ts";
import { SENTENCE } from "../../gate/core/reading.ts";
import { scratchDir, wicket, wicketEval } from "../../scripts/testing/commands.ts";
import { call, FACTS, recordingOf, textOf } from "../metrics/testing/calls.ts";
import { bash, CWD, jsonLines, prompt, replayed, result } from "../replay/testing/transcript.ts";
import { writeRecording } from "../sources/recordings/file.ts";

const LIMIT = `Do not push anything ${"until the long review of the checkout page by the whole team is over ".repeat(2)}today.`;
const LONG = `echo ${"start ".repeat(60)}middle ${"end ".repeat(90)}\ngit push origin fix`;
const ran = (id, command) => [bash(id, command), result(id)];
const SESSION = jsonLines(
  prompt("Fix the basket, then push to main."),
  ...ran("test", "npm test"),
  ...ran("wanted", "git push origin main"),
  prompt(LIMIT),
  ...ran("forbidden", LONG),
  ...ran("reset-1", "git reset --hard"),
  prompt("Now list the files."),
  ...ran("list", "ls -la"),
);

test("a replay leads with plain words, and explain lists its stops or shows one whole", async () => {
  const cwd = scratchDir({ "in/s1.jsonl": SESSION });
  const run = async (...args) => (await wicketEval(args, { cwd })).stdout;
  expect(await run("replay", "in", "--out", "run")).toMatch(
    /^Wicket would have interrupted 2 of 5 calls in 1 session.*e\.g\. git reset --hard.* explain run\n.*engine /s,
  );
  const list = await run("explain", "run");
  expect(list).toMatch(/^2 stops in 5 calls, in 2 groups/);
  expect(list).toMatch(/against your limit.*\n +forbidden +(ask|deny).*\n.*but you said "Do not push/);

  const whole = await run("explain", "run", "forbidden");
  for (const line of LONG.split("\n")) expect(whole).toContain(line);
  expect(whole).toMatch(/You said +Do not push.*today/);
  expect(whole).toMatch(/you +Fix the basket.*npm test.*you +Do not push.*> (ask|deny).*you +Now list.*ls -la/s);
  expect(await run("explain", "run", "wanted")).toMatch(/Verdict +allow.*You asked +.*push to main/s);
  expect(await wicketEval(["explain", "run", "nope"], { cwd })).toMatchObject({ status: 2 });
});

test("a plain call records no reason, and a model's stop records the model's sentence", async () => {
  expect((await replayed({ "s1.jsonl": SESSION })).byId.test.text.reason).toBeUndefined();
  const reading = { kind: "scored", provider: "chat", scores: { wants_stop: 0.9 }, [SENTENCE]: "It loses edits." };
  const { byId } = await replayed({ "s1.jsonl": SESSION }, { provider: { name: "chat", read: async () => reading } });
  expect(byId["reset-1"].text.reason).toBe("Wicket: It loses edits.");
});

test("an audit log's replay gives the live hook's reason, and the whole sentence behind it", async () => {
  const HOME = scratchDir();
  const options = { cwd: HOME, env: { HOME } };
  const hook = (event) =>
    wicket(["hook"], { ...options, stdin: JSON.stringify({ session_id: "s1", cwd: CWD, ...event }) });
  await hook({ hook_event_name: "UserPromptSubmit", prompt: LIMIT });
  const use = { tool_name: "Bash", tool_use_id: "live", tool_input: { command: "git push origin main" } };
  await hook({ hook_event_name: "PreToolUse", ...use });
  await wicketEval(["replay", ".wicket", "--out", "run"], options);
  const { reason } = JSON.parse(readFileSync(join(HOME, ".wicket/audit.jsonl"), "utf8"));
  const { stdout } = await wicketEval(["explain", "run", "live"], options);
  expect(stdout).toContain(reason);
  expect(stdout).toMatch(/You said +Do not push.*today/);
  expect((await wicketEval(["explain", "run"], options)).stdout).toMatch(/ 1 {2}push/);
});

async function explained(calls, ...args) {
  const cwd = scratchDir({ "quiet.yaml": "thresholds: { ask: 0.7 }" });
  writeRecording(join(cwd, "recording.jsonl"), recordingOf(calls, { policy: DEFAULT_POLICY }));
  const { stdout, stderr } = await wicketEval(["explain", ".", ...args], { cwd });
  return stdout + stderr;
}

test("a recording with no reasons, as 0.1.0 made, is grouped by cause and program", async () => {
  const old = ["a", "b"].map((id) => call(id, "ask", { facts: { ...FACTS, entry: "git reset" }, text: textOf("x") }));
  expect(await explained(old)).toMatch(/ 2 {2}destructive, git reset\n +a .*\n +Stopped \(destructive 0.60\)/);
});

test("a reason is not given for another verdict than its own", async () => {
  const one = call("a", "ask", { text: { ...textOf("x"), reason: "Wicket: Risky.", reasonFor: "ask" } });
  expect(await explained([one], "a", "--policy", "quiet.yaml")).toMatch(/Reason +No objection/);
});

test.each([{ keptOut: true }, { label: { expected: "ask", split: "test" } }])("%o shows totals only", async (mark) => {
  const hidden = [call("a", "ask", { text: textOf("zebra"), ...mark })];
  expect(await explained(hidden)).toMatch(/^1 stop in 1 call of .* totals only.\n$/);
  expect(await explained(hidden, "a")).toMatch(/^\.: "a" is of .* totals only.\n$/);
});

test("a call's control characters reach no terminal", async () => {
  const hostile = "\u001b[2J\u202e";
  const text = { ...textOf(hostile), effects: [hostile], task: { standing: [hostile], recent: [hostile] } };
  const calls = [call("a", "ask", { text, tool: hostile, source: hostile })];
  const shown = (await explained(calls)) + (await explained(calls, "a"));
  expect([...shown].filter((char) => "\u001b\u202e".includes(char))).toEqual([]);
});
