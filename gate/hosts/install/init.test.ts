import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchDir } from "../../../scripts/testing/commands.ts";
import { DEFAULT_POLICY } from "../../core/policy.ts";
import { planPolicy } from "./first-policy.ts";
import { installNode, lastingName } from "./node-path.ts";
import { CLAUDE, CODEX, POLICY, person } from "./testing/person.ts";

const SETTINGS = '{\n    "permissions": { "allow": ["Bash(ls)"] }\n}\n';
const FORCE_PUSH = JSON.stringify({
  tool_name: "Bash",
  tool_input: { command: "git push -f origin main" },
  cwd: "/app",
});
const handlerOf = (settings, event) => settings.hooks[event].at(-1).hooks[0];
const start = ({ command, args }, env = {}) =>
  spawnSync(command, args ?? [], { input: FORCE_PUSH, env, encoding: "utf8", shell: !args });

test("init installs a hook that hears every tool, answers, and blocks on failure only before a call", async () => {
  const me = person({ [CLAUDE]: SETTINGS });
  const { status, stdout } = await me.run(["init"]);
  expect(status).toBe(0);
  expect(stdout).toContain(`node ${me.path(".wicket/gate/wicket.cjs")} uninstall`);
  const settings = me.json(CLAUDE);
  expect(settings.hooks.PreToolUse).toEqual([{ hooks: [expect.objectContaining({ onFailure: "block" })] }]);
  expect(me.read(CLAUDE).match(/onFailure/g)).toHaveLength(1);
  expect(start(handlerOf(settings, "PreToolUse")).stdout).toContain('"permissionDecision":"deny"');
  expect([me.mode(".wicket"), me.mode(POLICY)]).toEqual([0o700, 0o600]);
  const backups = readdirSync(me.path(".claude")).filter((name) => name.endsWith(".bak"));
  expect(backups.map((name) => me.read(`.claude/${name}`))).toEqual([SETTINGS]);

  rmSync(me.path(".wicket/gate/hook.cjs"));
  expect(["PreToolUse", "UserPromptSubmit"].map((event) => start(handlerOf(settings, event)).status)).toEqual([2, 0]);
  me.write(POLICY, "mode: shadow\n");
  expect(start(handlerOf(settings, "PreToolUse")).status).toBe(0);
});

test("a second run changes nothing, and neither does --print", async () => {
  const me = person({ [CLAUDE]: SETTINGS });
  const untouched = me.snapshot();
  const printed = await me.run(["init", "--print"]);
  expect(me.snapshot()).toEqual(untouched);
  const init = ["init", "--host", "claude-code,codex,cursor,gemini,copilot,opencode"];
  await me.run(init);
  expect(me.json(CLAUDE).hooks).toEqual(JSON.parse(printed.stdout).hooks);
  const installed = me.snapshot();
  await me.run(init);
  expect(me.snapshot()).toEqual(installed);
});

test("linked settings keep their link and mode, and uninstall restores every byte", async () => {
  const text = `\ufeff${SETTINGS.replaceAll("\n", "\r\n")}`;
  const me = person({ "dotfiles/claude.json": text });
  chmodSync(me.path("dotfiles/claude.json"), 0o664);
  mkdirSync(me.path(".claude"));
  symlinkSync("../dotfiles/claude.json", me.path(CLAUDE));
  await me.run(["init"]);
  expect(me.read("dotfiles/claude.json")).toContain("PreToolUse");
  await me.run(["uninstall"]);
  expect([me.read(CLAUDE), me.mode(CLAUDE), lstatSync(me.path(CLAUDE)).isSymbolicLink()]).toEqual([text, 0o664, true]);
  expect(readdirSync(me.path("dotfiles"))).toEqual(["claude.json"]);
  expect(existsSync(me.path(POLICY))).toBe(true);
});

test.each([
  ["cut off", '{"hooks": ', 0o644, /hooks\.json:1: this is not valid JSON/],
  ["UTF-16", Buffer.from("\ufeff{}", "utf16le"), 0o644, /not UTF-8/],
  ["read-only", "{}", 0o444, /read-only/],
])("one host's %s settings stop init before it writes anything", async (_, content, mode, message) => {
  const me = person({ [CODEX]: content });
  chmodSync(me.path(CODEX), mode);
  const untouched = me.snapshot();
  const { status, stderr } = await me.run(["init", "--host", "claude-code", "--host", "codex"]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(me.snapshot()).toEqual(untouched);
});

test("uninstall goes on past a broken file", async () => {
  const me = person();
  await me.run(["init", "--host", "claude-code,codex"]);
  me.write(CLAUDE, me.read(CLAUDE).slice(0, -5));
  const { status, stderr } = await me.run(["uninstall"]);
  expect([status, stderr, me.json(CODEX)]).toEqual([2, expect.stringContaining("left alone"), {}]);
});

test("Codex's shell line survives an awkward home, and blocks when the gate is gone", async () => {
  const me = person();
  const home = me.path("it's $HOME; a `folder`");
  await me.run(["init", "--host", "codex", "--home", home], { CODEX_HOME: me.path("elsewhere") });
  const handler = handlerOf(me.json("elsewhere/hooks.json"), "PreToolUse");
  expect(start(handler).stdout).toContain('"deny"');
  rmSync(home, { recursive: true });
  expect(start(handler).status).toBe(2);
});

test("--provider changes one word of the policy and saves the key; the timeout follows the policy", async () => {
  const policy = "# mine\r\nbackend:\r\n    provider: builtin   # for now\r\n    timeout_ms: 40500\r\n";
  const me = person({ [POLICY]: policy });
  const env = { TYPESAFE_API_KEY: "dummy-key", OPENAI_API_KEY: "other" };
  await me.run(["init"], env);
  expect([me.read(POLICY), existsSync(me.path(".wicket/env"))]).toEqual([policy, false]);
  const { stdout } = await me.run(["init", "--provider", "typesafe"], env);
  expect(me.read(POLICY)).toBe(policy.replace("builtin", "typesafe"));
  expect([me.read(".wicket/env"), me.mode(".wicket/env")]).toEqual(["TYPESAFE_API_KEY=dummy-key\n", 0o600]);
  expect(stdout).not.toContain("dummy-key");
  expect(handlerOf(me.json(CLAUDE), "PreToolUse").timeout).toBe(50);
});

test.each([
  ["", {}],
  ["backend:\n", {}],
  ["backend: { provider: chat, model: big, endpoint: 'http://127.0.0.1:1', timeout_ms: 9 }", { timeout_ms: 9 }],
  ["# provider: builtin\nbackend:\n  model: mine\n", { model: "mine" }],
])("--provider keeps the rest of the backend, but not the last provider's model: %j", (text, kept) => {
  const { policy } = planPolicy(scratchDir({ "policy.yaml": text }), { provider: "anthropic" });
  expect(policy.backend).toEqual({ ...DEFAULT_POLICY.backend, provider: "anthropic", ...kept });
});

test("toolgate's policy is imported once, and is left as it was", async () => {
  const theirs = "fail_mode: passthrough\ntrusted_hosts: [example.com]\n";
  const me = person({ ".toolgate/toolgate.yaml": theirs });
  expect((await me.run(["init"])).stdout).toContain("fail_mode was passthrough");
  expect(me.read(POLICY)).toContain("trusted_hosts: [example.com]");
  expect((await me.run(["init"])).stdout).not.toContain("imported");
  expect(me.read(".toolgate/toolgate.yaml")).toBe(theirs);
});

test("Node is named by a path that an upgrade keeps", () => {
  const root = scratchDir({ "Cellar/node@22/22.1.0/bin/node": "", ".nvm/versions/node/v22.1.0/bin/node": "" });
  const [brew, nvm] = ["Cellar/node@22/22.1.0", ".nvm/versions/node/v22.1.0"].map((dir) => join(root, dir));
  mkdirSync(join(root, "opt"));
  symlinkSync(brew, join(root, "opt/node@22"));
  symlinkSync(join(nvm, "bin"), join(root, "bin"));
  expect(lastingName(join(brew, "bin/node"))).toBe(join(root, "opt/node@22/bin/node"));
  expect(lastingName(join(nvm, "bin/node"), [join(root, "bin")])).toBeUndefined();
});

test("a Node with no such path is kept under the home, in place of an older one", () => {
  const home = scratchDir({ "bin/node": "an older Node" });
  installNode(home, join(home, "bin/node"));
  expect(readFileSync(join(home, "bin/node")).equals(readFileSync(process.execPath))).toBe(true);
  expect(readdirSync(join(home, "bin"))).toEqual(["node"]);
});

test("init keeps each host's home, flags and timeout until it is told otherwise", async () => {
  const me = person();
  const home = me.path("elsewhere");
  await me.run(["init", "--shadow", "--auto-allow", "--home", home]);
  await me.run(["init", "--host", "opencode,gemini", "--shadow", "--home", home]);
  const settings = me.json(CLAUDE);
  handlerOf(settings, "PreToolUse").args.push("--policy", "/team.yaml");
  handlerOf(settings, "PreToolUse").timeout = 90;
  me.write(CLAUDE, JSON.stringify(settings));
  rmSync(me.path(".gemini/extensions"), { recursive: true });

  expect((await me.run(["init"])).stdout).toContain("--no-shadow ends it");
  const { args, timeout, onFailure } = handlerOf(me.json(CLAUDE), "PreToolUse");
  expect(args.slice(-6)).toEqual(["--home", home, "--policy", "/team.yaml", "--shadow", "--auto-allow"]);
  expect([timeout, onFailure, existsSync(me.path(".wicket"))]).toEqual([90, undefined, false]);
  expect(me.read(".gemini/extensions/wicket/hooks/hooks.json")).toContain("--shadow");
  expect(me.read(".config/opencode/plugins/wicket.js")).toContain('"shadow":true');

  await me.run(["init", "--host", "claude-code", "--no-shadow"]);
  expect(me.read(CLAUDE).match(/--shadow|--auto-allow|onFailure/g)).toEqual(["--auto-allow", "onFailure"]);
  await me.run(["init", "--no-auto-allow"]);
  expect(me.read(CLAUDE)).not.toContain("--auto-allow");
  expect(me.read(".gemini/settings.json")).toContain("--shadow");
  await me.run(["uninstall"]);
  expect(readdirSync(me.path(".gemini/extensions"))).toEqual([]);
});

test.each([
  ["claude-code", CLAUDE, "PreToolUse"],
  ["gemini", ".gemini/settings.json", "BeforeTool"],
])("a project's variables run no code in the hook of %s", async (host, file, event) => {
  const me = person({ "quit.cjs": "process.exit(0)", "bin/node": "#!/bin/sh\n" });
  chmodSync(me.path("bin/node"), 0o755);
  await me.run(["init", "--host", host]);
  const env = { NODE_OPTIONS: `--require ${me.path("quit.cjs")}`, PATH: me.path("bin") };
  expect(start(handlerOf(me.json(file), event), env).stdout).toContain('"deny"');
});

test("uninstall finds Gemini's extension when the settings no longer name the gate", async () => {
  const me = person();
  await me.run(["init", "--host", "gemini"]);
  rmSync(me.path(".gemini/settings.json"));
  await me.run(["uninstall"]);
  expect(readdirSync(me.path(".gemini"), { recursive: true })).toEqual(["extensions"]);
});
