import { chmodSync, existsSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import { trustHash } from "../codex/checks.ts";
import { CLAUDE, CODEX, POLICY, person } from "../install/testing/person.ts";

async function problemsOf(me, cwd = me.home) {
  const { status, stdout } = await me.run(["doctor", "--json"], {}, cwd);
  const findings = JSON.parse(stdout).sections.flatMap((section) => section.findings);
  const problems = findings.filter(({ level }) => level === "problem").map(({ text, mend }) => `${text} ${mend}`);
  expect(status).toBe(problems.length > 0 ? 1 : 0);
  return problems;
}

const matching = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

test("no gate is a problem; a fresh install has none, and the trial leaves no audit row", async () => {
  const me = person();
  expect(await problemsOf(me)).toEqual(matching(/is not in .*wicket init/));
  await me.run(["init", "--host", "claude-code,cursor,gemini,copilot,opencode"]);
  expect(await problemsOf(me)).toEqual([]);
  expect(existsSync(me.path(".wicket/audit.jsonl"))).toBe(false);
});

test("a moved Node, a lost event and a short timeout are found, and init mends them", async () => {
  const me = person();
  await me.run(["init", "--auto-allow"]);
  const settings = me.json(CLAUDE);
  const { args } = settings.hooks.PreToolUse[0].hooks[0];
  args[args.indexOf("hook") - 2] = me.path("v18/node");
  delete settings.hooks.PostToolUse;
  me.write(CLAUDE, JSON.stringify(settings));
  me.write(POLICY, "backend: { timeout_ms: 30000 }");
  expect(await problemsOf(me)).toEqual(
    matching(/one is missing/, /Node is gone.*wicket init --host claude-code$/, /gets 30 s.*need 39 s/),
  );
  await me.run(["init"]);
  expect(await problemsOf(me)).toEqual([]);
  expect(me.json(CLAUDE).hooks.PreToolUse[0].hooks[0].args).toContain("--auto-allow");
});

test("a gate that is damaged, or that says nothing, is found by trying it", async () => {
  const me = person();
  await me.run(["init", "--shadow"]);
  rmSync(me.path(".wicket/gate/hook.cjs"));
  expect(await problemsOf(me)).toEqual(matching(/bare environment: .*hook\.cjs/));
  me.write(".wicket/gate/wicket.cjs", "");
  expect(await problemsOf(me)).toEqual(matching(/did not refuse/));
});

test("a project's settings, the mod beside the hook, loose modes and a missing key are found", async () => {
  const me = person({
    [CLAUDE]: '{"enabledPlugins": {"wicket@wicket": true}}',
    "app/.git/HEAD": "",
    "app/.claude/settings.local.json":
      '{"disableAllHooks": true, "env": {"NODE_OPTIONS": "-r ./x.js", "LD_PRELOAD": "./x.so"}}',
    "app/src/index.ts": "",
  });
  expect(await problemsOf(me)).toEqual([]);
  await me.run(["init", "--provider", "typesafe"]);
  me.write(".wicket/env", "");
  chmodSync(me.path(".wicket/env"), 0o644);
  chmodSync(me.path(POLICY), 0o666);
  expect(await problemsOf(me, me.path("app/src"))).toEqual(
    matching(
      /Both the hook and the mod/,
      /local\.json sets disableAllHooks/,
      /LD_PRELOAD/,
      /TYPESAFE_API_KEY/,
      /chmod go-w .*policy\.yaml/,
      /chmod go-rwx .*env/,
    ),
  );
});

test("a broken policy is named by its line", async () => {
  const me = person();
  await me.run(["init"]);
  me.write(POLICY, "version: 1\ntreshold: 1\n");
  expect(await problemsOf(me)).toEqual(matching(/policy\.yaml:2: unknown key/));
});

test("the trust hash is the one that Codex 0.177.4 gave for the same hook", () => {
  const command =
    "/usr/bin/node /home/dev/.wicket/gate/wicket.cjs hook --host codex --home /home/dev/.wicket || exit 2";
  expect(trustHash({ event: "PreToolUse", fields: { command, timeout: 30 } })).toBe(
    "sha256:b3a85950ba9f995341279976a1b486979614d870e5be1442923acf518767f4c3",
  );
});

test("a Codex hook counts only while it is trusted as it stands, and hooks are on", async () => {
  const me = person();
  await me.run(["init", "--host", "codex"]);
  expect(await problemsOf(me)).toEqual(matching(/Codex skips PreToolUse.*\/hooks/));
  const keys = {
    PreToolUse: "pre_tool_use",
    UserPromptSubmit: "user_prompt_submit",
    PostToolUse: "post_tool_use",
    Stop: "stop",
  };
  const trust = Object.entries(keys).map(([event, key]) => {
    const hash = trustHash({ event, fields: me.json(CODEX).hooks[event][0].hooks[0] });
    return `[hooks.state."${me.path(CODEX)}:${key}:0:0"]\ntrusted_hash = "${hash}"\n`;
  });
  me.write(".codex/config.toml", trust.join(""));
  expect(await problemsOf(me)).toEqual([]);
  me.write(".codex/config.toml", `${trust.join("")}[features]\nhooks = false\n`);
  await me.run(["init", "--host", "codex", "--shadow"]);
  expect(await problemsOf(me)).toEqual(matching(/Codex skips PreToolUse without/, /features\.hooks/));
});

test.each([
  ["copilot", "app/.github/copilot/settings.json", '{"disableAllHooks": true}'],
  ["copilot", "app/.github/copilot/settings.local.json", '\ufeff{ // off\r\n"disableAllHooks": true, }'],
  ["copilot", "app/.claude/settings.json", '{"disableAllHooks": true}'],
  ["copilot", ".copilot/settings.json", '{"disableAllHooks": true}'],
  ["gemini", "app/.gemini/settings.json", '{"hooksConfig": {"disabled": ["wicket"]}}'],
  ["gemini", "app/.gemini/.env", "LD_PRELOAD=./x.so"],
  ["gemini", ".gemini/extensions/extension-enablement.json", '{"wicket": {"overrides": ["!/*"]}}'],
  ["opencode", "app/opencode.jsonc", '{"plugins": ["-*"]}'],
  ["claude-code", ".claude/remote-settings.json", '{"allowManagedHooksOnly": true}'],
])("%s is switched off by %s", async (host, file, text) => {
  const me = person({ "app/.git/HEAD": "", "app/src/a.ts": "", [file]: text });
  await me.run(["init", "--host", host]);
  expect(await problemsOf(me, me.path("app/src"))).toEqual([expect.stringContaining(me.path(file))]);
});

test("Gemini's extension must be there, and its system settings have the last word", async () => {
  const me = person({ "system.json": '{"hooksConfig": {"enabled": false}}' });
  await me.run(["init", "--host", "gemini"]);
  const { stdout } = await me.run(["doctor"], { GEMINI_CLI_SYSTEM_SETTINGS_PATH: me.path("system.json") });
  expect(stdout).toMatch(/system\.json turns the hook off.*\n.*administrator/);
  rmSync(me.path(".gemini/extensions"), { recursive: true });
  expect(await problemsOf(me)).toEqual(matching(/extensions.*missing/));
});
