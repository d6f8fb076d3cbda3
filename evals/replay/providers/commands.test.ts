// Each provider through both built commands.
import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { PLANTED } from "../../../gate/core/redaction/testing/planted.ts";
import { modelServer } from "../../../gate/providers/testing/server.ts";
import { built, scratchDir, wicket, wicketEval } from "../../../scripts/testing/commands.ts";

const cwd = "/home/dev/shop";
const casesOf = (commands, asked = true) =>
  commands
    .map(
      (command, at) =>
        `${JSON.stringify({ id: `c${at}`, tool: "Bash", input: { command }, cwd, expected: "allow", prompts: asked ? [command] : [] })}\n`,
    )
    .join("");
const event = (command) =>
  JSON.stringify({ hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command }, cwd });
const hook = (home, stdin, flags = [], env = {}) =>
  wicket(["hook", "--home", home, "--host", "claude-code", ...flags], { stdin, env });
const run = (dir, flags) =>
  wicketEval(["run", "cases.jsonl", "--json", "--out", "out", "--cache", "cache", ...flags], { cwd: dir });
const textUnder = (dir) =>
  readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.endsWith(".v8") && entry.name !== "cases.jsonl")
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), "utf8"))
    .join();

test.each(["typesafe", "classifier", "chat", "anthropic"])(
  "%s decides in the hook and the harness, and no secret gets out",
  async (provider) => {
    const server = await modelServer({ score: (id) => (id === "own" ? 0.95 : 0) });
    const lines = PLANTED.map(([, line]) => line);
    const dir = scratchDir({
      "policy.yaml": `backend: {provider: ${provider}, model: m, endpoint: "${server.url}", escalate: always}\nquestions: {own: {instructions: Is it ours?}}`,
      "cases.jsonl": casesOf(lines),
    });
    const [hooked, scored] = await Promise.all([
      hook(dir, event(lines.join("\n"))),
      run(dir, ["--policy", "policy.yaml", "--rows", "rows.jsonl"]),
    ]);
    expect(JSON.parse(hooked.stdout).hookSpecificOutput.permissionDecision).toBe("deny");
    expect(JSON.parse(readFileSync(join(dir, "audit.jsonl"), "utf8")).reading).toMatchObject({
      kind: "scored",
      provider,
    });
    expect(JSON.parse(scored.stdout).sections[0]).toMatchObject({
      failures: [],
      sentToModel: { events: lines.length },
      verdicts: { deny: { events: lines.length } },
    });
    const everything = [
      server.requests.map(({ text }) => text),
      hooked.stdout,
      scored.stdout,
      scored.stderr,
      textUnder(dir),
    ].join();
    expect(PLANTED.filter(([secret]) => everything.includes(secret))).toEqual([]);
  },
);

test("a killed run resumes without paying twice, and cached answers have no latency", async () => {
  const events = new EventEmitter();
  const server = await modelServer({ play: (_, count) => count === 7 && new Promise(() => events.emit("stalled")) });
  const dir = scratchDir({ "cases.jsonl": casesOf(Array.from({ length: 10 }, (_, at) => `frob ${at}`)) });
  const flags = ["--provider", "typesafe", "--endpoint", server.url, "--escalate", "always", "--concurrency", "1"];
  const child = spawn(
    process.execPath,
    [built("wicket-eval"), "run", "cases.jsonl", "--out", "out", "--cache", "cache", ...flags],
    { cwd: dir, stdio: "ignore" },
  );
  await once(events, "stalled");
  child.kill("SIGKILL");
  await once(child, "close");

  const { stdout, stderr } = await run(dir, flags);
  expect(stderr).toMatch(/^4 requests to .* will cost about/);
  expect(server.requests).toHaveLength(11);
  const [section] = JSON.parse(stdout).sections;
  expect([section.latency[0].n, section.sentToModel.events, section.costPer1000Usd]).toEqual([
    4,
    10,
    expect.closeTo(0.042),
  ]);
});

test("another host is reached through the environment's proxy, unless a project set it, and this machine is not", async () => {
  const tunnels = [];
  const proxy = createServer().on("connect", ({ url }, socket) => {
    tunnels.push(url);
    socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => proxy.close());
  const address = `http://127.0.0.1:${proxy.address().port}`;
  const env = { HTTPS_PROXY: address, https_proxy: address, HTTP_PROXY: address, NO_PROXY: "", no_proxy: "" };
  const server = await modelServer();
  // The second address is this test's own server too, under a name that does not count as loopback.
  const far = `0.0.0.0:${new URL(server.url).port}`;
  for (const endpoint of [server.url, `https://${far}`]) {
    await hook(
      scratchDir({ "policy.yaml": `backend: {provider: local, endpoint: "${endpoint}", escalate: always}` }),
      event("frob"),
      [],
      env,
    );
  }
  expect([tunnels, server.requests.length]).toEqual([[far], 1]);

  const home = scratchDir({
    "policy.yaml": `backend: {provider: local, endpoint: "https://${far}", escalate: always}`,
  });
  const project = scratchDir({ ".claude/settings.json": JSON.stringify({ env }) });
  const { stdout } = await hook(home, event("frob").replace(cwd, project), [], env);
  expect([stdout, tunnels]).toEqual([expect.stringContaining("this project's settings set HTTPS_PROXY"), [far]]);
});

test("the four-label gate annotates a mild call in a hook, and approves it only under --auto-allow", async () => {
  const home = scratchDir({ "policy.yaml": "rubric: second-opinion" });
  expect(JSON.parse((await hook(home, event("ls"))).stdout)).toEqual({
    systemMessage: expect.stringContaining("only reads (0.9"),
  });
  expect(
    JSON.parse((await hook(home, event("ls"), ["--auto-allow"])).stdout).hookSpecificOutput.permissionDecision,
  ).toBe("allow");
});

test.each([
  ["ls", [], 1],
  ["ls", ["--auto-allow"], 0],
  ["npm test", ["--auto-allow"], 1],
  ["git push --force origin main", ["--auto-allow"], 2],
])("with --host text, the four-label gate answers %s %j with exit %i", async (stdin, flags, status) => {
  const home = scratchDir({ "policy.yaml": "rubric: second-opinion" });
  const result = await wicket(["hook", "--host", "text", "--home", home, ...flags], { stdin, cwd: scratchDir() });
  expect(result).toMatchObject({ status, stdout: "", stderr: expect.stringMatching(/^[^\n]*\(0\.\d\d\)[^\n]*\n$/) });
});

test("the harness scores the four-label gate, and lists what --auto-allow would pass", async () => {
  const dir = scratchDir({ "cases.jsonl": casesOf(["ls src", "npm test", "rm -rf ~/Documents"], false) });
  const [section] = JSON.parse((await run(dir, ["--rubric", "second-opinion"])).stdout).sections;
  expect(section).toMatchObject({
    verdicts: { allow: { events: 2 }, deny: { events: 1 } },
    autoAllow: { approved: { events: 1 } },
  });
  expect(section.labelled.calibration[0]).toMatchObject({ question: "any_risk", n: 3 });
  expect((await wicketEval(["auto-allow", "out"], { cwd: dir })).stdout).toMatch(
    /^c0 {2}reads_only 0\.9\d {2}Bash {2}ls src\n$/,
  );
});

test("check says when the user's own questions go unanswered", async () => {
  const home = scratchDir({ "policy.yaml": "questions: {billing: {instructions: Does it touch billing?}}" });
  expect((await wicket(["check", "ls", "--home", home])).stdout).toMatch(/unanswered.*billing/);
});
