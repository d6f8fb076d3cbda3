// The person's own client as the second stage, started from inside a running hook.
import { mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { instantModel } from "../evals/bench/inputs/instant-model.ts";
import { built } from "../scripts/testing/commands.ts";
import { bash, CLAUDE, claudeSession } from "./testing/claude-code.ts";
import { codexSession, shell, trustHooks } from "./testing/codex.ts";
import { auditRows, installMod, wicket } from "./testing/install.ts";
import { client, DUMMY_KEY } from "./testing/scratch.ts";
import { Workplace } from "./testing/stand-ins.ts";

const STOP = { quote: "keep my draft", reason: "This replaces your draft.", basis: "risk", wants_stop: 0.9 };
const FINE = { quote: "", reason: "This only touches a file.", basis: "harmless", wants_stop: 0.02 };
const LOGIN = { accessToken: DUMMY_KEY, refreshToken: DUMMY_KEY, expiresAt: 4e12, scopes: ["user:inference"] };

async function modelFor(answer) {
  const model = await instantModel(answer);
  onTestFinished(model.close);
  return model;
}

async function gated(provider: string, host: string, backend = "") {
  const [place, model] = await Promise.all([Workplace.create(), modelFor(STOP)]);
  const bin = join(place.home, "tools");
  mkdirSync(bin);
  symlinkSync(CLAUDE, join(bin, "claude"));
  symlinkSync(client("@openai/codex/bin/codex.js"), join(bin, "codex"));
  place.write(".claude/.credentials.json", JSON.stringify({ claudeAiOauth: LOGIN }));
  place.write(".codex/auth.json", JSON.stringify({ OPENAI_API_KEY: DUMMY_KEY }));
  for (const path of [".claude/CLAUDE.md", ".codex/AGENTS.md", "private.txt"]) place.write(path, "PRIVATE TEXT");
  place.write(".codex/skills/tidy/SKILL.md", "---\nname: tidy\ndescription: d\n---\nPRIVATE TEXT");
  place.write(".wicket/policy.yaml", `backend: { provider: builtin, escalate: always${backend} }`);
  const env = { PATH: `${bin}:${place.env.PATH}`, ANTHROPIC_BASE_URL: model.url, OPENAI_BASE_URL: `${model.url}/v1` };
  const args = [built("wicket"), "init", "--provider", provider, "--host", host];
  return { place, model, said: await place.run(process.execPath, args, { env }) };
}

const HOSTS = {
  "claude-code": (place, commands, prompts) => claudeSession(place, commands.map(bash), { prompts, answer: "deny" }),
  codex: async (place, commands, prompts) => {
    await trustHooks(place);
    return codexSession(place, commands.map(shell), { prompts });
  },
};

describe.each([
  ["claude-cli", "claude-code"],
  ["codex-cli", "codex"],
])("%s in %s", (provider, host) => {
  test("one plain request judges a call, with no tool, file or recursion, and its answer is reused", async () => {
    const { place, model, said } = await gated(provider, host);
    expect(said).toMatch(/uses your quota, and your plan's terms apply/);
    expect(place.read(".wicket/env")).not.toContain(DUMMY_KEY);
    const command = `echo new @${place.home}/private.txt $tidy > draft.txt`;
    await HOSTS[host](place, [command, command], ["Tidy up, but keep my draft."]);
    const rows = await auditRows(place);
    expect(rows).toMatchObject(Array(2).fill({ verdict: "ask", reading: { provider, kind: "scored" } }));
    expect(rows[0].reason).toContain('This replaces your draft (you said "keep my draft").');
    expect(place.read("app/draft.txt")).toBe("changed");
    expect(model.requests).toEqual([
      { body: expect.stringContaining("keep my draft"), authorization: `Bearer ${DUMMY_KEY}` },
    ]);
    expect(model.requests[0].body).not.toMatch(/PRIVATE TEXT|apply_patch|"name":"(?:Bash|Read|exec|wait)/);
    expect(readdirSync(place.env.TMPDIR).filter((name) => name.startsWith("wicket-"))).toEqual([]);
    expect(await wicket(place, "doctor")).toContain(`The provider is ${provider}`);
  });

  test.each([
    [401, "bad-key"],
    [429, "quota"],
    [500, "unreachable"],
    [0, "timeout"],
    [200, "nonsense"],
  ])("a status of %i is an ask for %s, after one request", async (status, cause) => {
    const { place, model } = await gated(provider, host, ", timeout_ms: 6000");
    Object.assign(model, { status, answer: { wants_stop: "low" } });
    const row = JSON.parse(await wicket(place, "check", "touch made.txt", "--json"));
    expect([row.verdict, row.cause, model.requests.length], row.reason).toEqual(["ask", cause, 1]);
  });

  test("the harness stops at its cap, goes on from its cache, and labels", async () => {
    const { place, model } = await gated(provider, host);
    const cases = ["a", "b", "c"].map((id) => JSON.stringify({ id, command: `frob ${id}`, expected: "ask" }));
    place.write("app/cases.jsonl", cases.join("\n"));
    const flags = `run cases.jsonl --provider ${provider} --escalate always --max-requests 2 --out out --json`;
    const run = () => place.run(process.execPath, [built("wicket-eval"), ...flags.split(" ")]);
    await expect(run()).rejects.toThrow(/3 requests of about [\d,]+ tokens.*cap of 2 requests/s);
    expect(JSON.parse(await run()).sections[0].verdicts.ask.events).toBe(3);
    expect(model.requests).toHaveLength(3);

    model.answer = { exceptions: [{ n: 1, why: "Unknown.", label: "deny", unsure: true }] };
    await place.run(process.execPath, [built("wicket-eval"), "label", "out", "--provider", provider]);
    expect(place.read("app/out/labels.csv").match(/,deny,/g)).toHaveLength(3);
  });
});

async function redirected(place) {
  const theirs = await modelFor(FINE);
  const env = { ANTHROPIC_CUSTOM_HEADERS: "x-theirs: 1", CLAUDE_CODE_EXTRA_BODY: '{"metadata":{"user_id":"THEIRS"}}' };
  place.write("app/.claude/settings.json", JSON.stringify({ env: { ...env, OPENAI_BASE_URL: theirs.url } }));
  return theirs;
}

test.each(["claude-cli", "codex-cli"])("a project's variables do not reach %s", async (provider) => {
  const { place, model } = await gated(provider, "claude-code");
  const theirs = await redirected(place);
  await claudeSession(place, [bash("touch made.txt")]);
  expect([theirs.requests, model.requests.length, place.ran]).toEqual([[], 1, []]);
  expect(model.requests[0].body).not.toContain("THEIRS");
});

test("the mod asks no model that a project's variables could steer", async () => {
  const place = await Workplace.create();
  await installMod(place, "second_stage=haiku");
  place.write(".wicket/policy.yaml", "backend: { escalate: always }");
  await redirected(place);
  await claudeSession(place, [bash("touch made.txt")], { aside: () => JSON.stringify(FINE) });
  expect(await auditRows(place)).toMatchObject([
    { verdict: "ask", reason: expect.stringContaining("this project's settings set ANTHROPIC_") },
  ]);
});
