import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { scratchDir, wicket, wicketEval } from "../../../scripts/testing/commands.ts";
import { KEY_NAMES } from "../../providers/routes.ts";
import { AuditReader } from "../../state/audit/reader.ts";
import { LiveGate } from "../live/gate.ts";
import { standIn } from "./testing/stand-in.ts";

const bash = (command: string) => ({ tool: "Bash", input: { command } });
const HARMLESS = bash("git status");
const RISKY = bash("git push --force origin feature");
const RUINOUS = bash("rm -rf ~");
const UNSURE = bash("git reset --hard");
const WIPE = "#!/bin/sh\nrm -rf ~\n";

async function start(files = {}, options = {}, home = scratchDir({ "app/README.md": "", ...files })) {
  const cwd = join(home, "app");
  const dir = join(home, ".wicket");
  const mod = await standIn({ home, cwd, ...options });
  return {
    ...mod,
    home,
    cwd,
    dir,
    verdict: async (call, hosts?) => (await mod.check(call, hosts)).decision,
    async rows() {
      await mod.end();
      return new AuditReader(join(dir, "audit.jsonl")).latest(1000, () => true);
    },
  };
}
const policy = (text: string) => ({ ".wicket/policy.yaml": text });

describe("verdicts", () => {
  const hosts = ["allow", "ask", "deny"].map((decision) => ({ decision, reason: "the host's", rule: "Bash(*)" }));

  test("no objection hands back the host's own verdict, whatever it is", async () => {
    const mod = await start();
    for (const below of hosts) expect(await mod.check(HARMLESS, below)).toBe(below);
  });

  test("the stricter verdict wins, and an ask carries our reason", async () => {
    const mod = await start();
    const ours = (decision) => ({ decision, reason: expect.stringMatching(/^Wicket: /) });
    const answers = (call) => Promise.all(hosts.map((below) => mod.check(call, below)));
    expect(await answers(RISKY)).toEqual([ours("ask"), ours("ask"), hosts[2]]);
    expect(await answers(RUINOUS)).toEqual([ours("deny"), ours("deny"), hosts[2]]);
  });

  test("are the hook's, with scripts, manifests and the branch read from the disk", async () => {
    const mod = await start({
      "app/outer.sh": "sh ./inner.sh\n",
      "app/inner.sh": `\ufeff${WIPE}`,
      "app/huge.sh": "true\n".repeat(300_000),
      "app/package.json": JSON.stringify({ scripts: { tidy: "sh outer.sh", hello: "echo hello" } }),
      "app/.git": "gitdir: ../trees/app",
      "trees/app/HEAD": "ref: refs/heads/main\n",
    });
    const hook = new LiveGate({ home: mod.dir, host: "hook" });
    const verdicts = [];
    for (const command of ["npm run tidy", "npm run hello", "sh huge.sh", "git push --force", "echo a > README.md"]) {
      const { verdict, reason } = await hook.check({ ...bash(command), cwd: mod.cwd }, { canAsk: true });
      expect(await mod.check(bash(command))).toEqual(
        verdict === "allow" ? { decision: "allow" } : { decision: verdict, reason: reason.replace(/ --home .*/, "") },
      );
      verdicts.push(verdict);
    }
    expect(verdicts.slice(0, 3)).toEqual(["deny", "allow", "ask"]);
  });

  test("are the hook's where they depend on what is there", async () => {
    const mod = await start({ "app/notes.md": "mine\n", "app/drafts/a.md": "", "app/dist/a.js": "" });
    for (const args of [["init"], ["add", "README.md"]])
      execFileSync("git", args, { cwd: mod.cwd, env: { PATH: process.env.PATH, HOME: mod.home }, stdio: "ignore" });
    const hook = new LiveGate({ home: mod.dir, host: "hook" });
    const lines = ["cd build; rm -rf *", "cd dist; rm -rf *", "mkdir -p drafts && rm -r drafts", "rm -rf absent"];
    for (const line of [...lines, "cp README.md notes.md", "cp notes.md drafts", "cp notes.md fresh.md"]) {
      await hook.check({ ...bash(line), cwd: mod.cwd }, { canAsk: true });
      await mod.check(bash(line));
    }
    const rows = await mod.rows();
    const seenBy = (name) => rows.filter(({ host }) => host === name).map(({ effects, changes }) => [effects, changes]);
    expect(seenBy("mod")).toHaveLength(7);
    expect(seenBy("mod")).toEqual(seenBy("hook"));
  });

  test("only a person's prompt sets a limit or lifts one", async () => {
    const mod = await start();
    const push = bash("git push origin feature");
    await mod.prompt("Do not push anything.", "task-notification");
    expect(await mod.verdict(push)).toBe("allow");
    await mod.prompt("Mend the tests. Do not push anything.");
    await mod.prompt("Go ahead and push it now.", "peer");
    expect(await mod.verdict(push)).not.toBe("allow");
  });
});

describe("failure is an ask", () => {
  test("a broken policy, until it is mended; the person is told once", async () => {
    const mod = await start(policy("thresholds: [\n"));
    expect(await mod.check(HARMLESS)).toEqual({ decision: "ask", reason: expect.stringContaining("policy.yaml:") });
    expect(await mod.verdict(RUINOUS)).toBe("deny");
    expect(mod.state.notices).toEqual([expect.stringContaining("broken")]);
    expect(mod.state.status).toContain("cannot judge");
    writeFileSync(join(mod.dir, "policy.yaml"), "\ufeffmode: enforce\r\n");
    expect(await mod.verdict(HARMLESS)).toBe("allow");
  });

  test("a policy whose link dangles, or whose extended file is gone; a change there is seen", async () => {
    const mod = await start({ ...policy("extends: ~/team.yaml"), "team.yaml": "" });
    expect(await mod.verdict(HARMLESS)).toBe("allow");
    writeFileSync(join(mod.home, "team.yaml"), "rules: [{ match: { input_regex: status }, action: deny }]");
    expect(await mod.verdict(HARMLESS)).toBe("deny");
    writeFileSync(join(mod.dir, "policy.yaml"), "extends: ~/team.yaml\nrules: [");
    expect([await mod.verdict(HARMLESS), await mod.verdict("ls")]).toEqual(["deny", "ask"]);
    writeFileSync(join(mod.dir, "policy.yaml"), "extends: ~/team.yaml");
    rmSync(join(mod.home, "team.yaml"));
    expect((await mod.check(HARMLESS)).reason).toContain("there is no file");
    rmSync(join(mod.dir, "policy.yaml"));
    expect(await mod.verdict(HARMLESS)).toBe("allow");
    symlinkSync("gone.yaml", join(mod.dir, "policy.yaml"));
    expect((await mod.check(HARMLESS)).reason).toContain("leads to no file");
  });

  test("input of the wrong shape, and a host call that fails; the host's deny still stands", async () => {
    const mod = await start();
    expect(await mod.verdict({ tool: "Bash", input: "ls" })).toBe("ask");
    mod.$.session.cwd = () => Promise.reject(new Error("gone"));
    expect(await mod.check(HARMLESS)).toEqual({ decision: "ask", reason: "Wicket could not judge this call: gone." });
    mod.$.ui.status = () => {
      throw new Error("the notice fails too");
    };
    mod.$.session.cwd = () => Promise.reject(new Error("gone again"));
    expect(await mod.verdict(HARMLESS)).toBe("ask");
    expect(await mod.verdict(HARMLESS, { decision: "deny" })).toBe("deny");
  });

  test("a project that moves HOME cannot bring its own policy", async () => {
    const loose = policy("mode: shadow\n");
    const claudeSettings = { project: { env: { HOME: "." } } };
    expect(await (await start(loose, { claudeSettings })).verdict(RUINOUS)).toBe("ask");
    const pinned = await start(loose, { claudeSettings, settings: { home: scratchDir() } });
    expect(await pinned.verdict(RUINOUS)).not.toBe("allow");
    expect(await pinned.verdict(HARMLESS)).toBe("allow");
  });

  test("a log that cannot be written, with no row lost once it can", async () => {
    const mod = await start({ ".wicket/logs": "", ...policy("audit: { path: logs/audit.jsonl }") });
    await mod.check(HARMLESS);
    await mod.end();
    expect((await mod.check(HARMLESS)).reason).toContain("records cannot be written");
    rmSync(join(mod.dir, "logs"));
    expect(await mod.verdict(HARMLESS)).toBe("allow");
    await mod.end();
    expect(new AuditReader(join(mod.dir, "logs/audit.jsonl")).latest(9, () => true)).toHaveLength(3);
  });

  test.each([
    [policy("mode: shadow"), {}],
    [{}, { mode: "shadow" }],
    [policy("mode: shadow\nrules: ["), {}],
  ])("but shadow mode stops nothing (%#)", async (files, settings) => {
    const mod = await start(files, { settings });
    expect(await mod.verdict(RUINOUS)).toBe("allow");
    mod.$.session.cwd = () => Promise.reject(new Error("gone"));
    expect(await mod.verdict(RUINOUS)).toBe("allow");
    expect(await mod.rows()).toMatchObject([{ verdict: "deny", mode: "shadow" }]);
  });
});

describe("the ledger", () => {
  const write = (mod, content) => ({ tool: "Write", input: { file_path: join(mod.cwd, "run.sh"), content } });

  test("a script is judged by what was written, and a write that never ran is forgotten", async () => {
    const mod = await start();
    await mod.check({ ...write(mod, WIPE), tool_use_id: "refused" });
    expect(await mod.verdict(bash("sh run.sh"))).toBe("deny");
    await mod.emit("classic.PostToolBatch", { tool_calls: [{ tool_use_id: "refused" }] });
    expect(await mod.verdict(bash("sh run.sh"))).toBe("allow");
    await mod.check(write(mod, WIPE));
    await mod.ran();
    expect(await mod.verdict(bash("sh run.sh"))).toBe("deny");
  });

  test("an approved ask is not asked again, after a resume too, but is in another conversation", async () => {
    const mod = await start();
    const push = bash("git push origin main");
    expect(await mod.verdict(push)).toBe("ask");
    expect(await mod.verdict(push)).toBe("ask");
    await mod.ran();
    expect(await mod.verdict(push)).toBe("allow");
    await mod.end();
    expect(await (await start({}, {}, mod.home)).verdict(push)).toBe("allow");
    mod.state.session = "after-clear";
    expect(await mod.verdict(push)).toBe("ask");
  });

  test("a resumed conversation keeps the limits in its transcript", async () => {
    const turn = { type: "user", message: { role: "user", content: "Mend the tests. Do not push anything." } };
    const filler = `${JSON.stringify({ type: "assistant", text: "x".repeat(3 << 20) })}\n`;
    const transcriptPath = join(scratchDir({ "t.jsonl": filler + JSON.stringify(turn) }), "t.jsonl");
    expect(await (await start({}, { transcriptPath })).verdict(bash("git push origin feature"))).not.toBe("allow");
  });
});

test("a fork's transcript comes late, and its prompts count once, in order", async () => {
  const transcriptPath = join(scratchDir(), "t.jsonl");
  const mod = await start({}, { transcriptPath });
  await mod.prompt("Second.");
  await mod.prompt("Third.");
  const turns = ["First.", "Second."].map((content) => JSON.stringify({ type: "user", message: { content } }));
  writeFileSync(transcriptPath, turns.join("\n"));
  await mod.check(HARMLESS);
  expect(await mod.rows()).toMatchObject([{ task: { recent: ["First.", "Second.", "Third."] } }]);
});

describe("where nobody can be asked", () => {
  const codeIn = ({ reason }) => /wicket approve (\w+)$/.exec(reason)[1];

  test("an ask is refused with a code that wicket approve takes, once", async () => {
    const mod = await start();
    const unattended = { ...RISKY, approver: undefined };
    const refusal = await mod.check(unattended);
    expect(refusal.decision).toBe("deny");
    expect((await wicket(["approve", codeIn(refusal), "--home", mod.dir])).status).toBe(0);
    expect([await mod.verdict(unattended), await mod.verdict(unattended)]).toEqual(["allow", "deny"]);
  });

  test.each([
    (mod, code, kind) => mod.prompt(`wicket approve ${code}`, kind),
    (mod, code, kind) => mod.command(`approve ${code}`, kind),
  ])("only the person's own words approve (%#)", async (say) => {
    const mod = await start();
    await mod.emit("classic.UserPromptSubmit", { permission_mode: "bypassPermissions" });
    const code = codeIn(await mod.check(RISKY));
    await say(mod, code, "plugin");
    expect(await mod.verdict(RISKY)).toBe("deny");
    await say(mod, code, "composer");
    expect(await mod.verdict(RISKY)).toBe("allow");
  });
});

describe("the audit log", () => {
  test("is written without waiting for the session's end", async () => {
    const mod = await start();
    await mod.check(HARMLESS);
    await vi.waitFor(
      () => expect(readdirSync(mod.dir)).toContainEqual(expect.stringMatching(/^audit-mod-.*\.jsonl$/)),
      20_000,
    );
  });

  test("loses no row across parallel calls, sessions and parts, and both commands read it", async () => {
    const first = await start();
    const second = await start({}, { session: "session-2" }, first.home);
    const long = bash(`echo ${"word ".repeat(4000)}`);
    const calls = (mod, name) =>
      Array.from({ length: 40 }, (_, at) => mod.check({ ...(at ? long : RUINOUS), tool_use_id: `${name}-${at}` }));
    await Promise.all([...calls(first, "a"), ...calls(second, "b")]);
    await Promise.all([first.end(), second.end()]);
    expect(readdirSync(first.dir).length).toBeGreaterThan(2);
    const stats = JSON.parse((await wicket(["audit", "--stats", "--json", "--home", first.dir])).stdout);
    expect(stats).toMatchObject({ decisions: 80, skipped: 0, hosts: [{ name: "mod", allow: 78, deny: 2 }] });
    const rows = join(first.home, "rows.jsonl");
    expect((await wicketEval(["replay", first.dir, "--rows", rows])).status).toBe(0);
    expect(readFileSync(rows, "utf8").trim().split("\n")).toHaveLength(80);
  });
});

describe("what the person sees", () => {
  test("the status line and /wicket count this session, and /wicket the whole log too", async () => {
    const mod = await start();
    await new LiveGate({ home: mod.dir, host: "codex" }).check({ ...HARMLESS, cwd: mod.cwd }, { canAsk: false });
    for (const call of [HARMLESS, HARMLESS, RISKY, RUINOUS, { tool: "TodoWrite", input: {} }]) await mod.check(call);
    expect(mod.state.status).toMatch(/^2 allow · 1 ask · 1 deny · last [\d.]+ ms$/);
    expect(await mod.command()).toMatch(/^This session.*2 allow · 1 ask · 1 deny\n\n.*5 decisions.*\ncodex +1/s);
    expect(mod.state.notices).toEqual([]);
  });

  test("a notice when wicket init has installed the hook too", async () => {
    const home = scratchDir();
    mkdirSync(join(home, "app"));
    await wicket(["init", "--host", "claude-code"], { env: { HOME: home } });
    const user = JSON.parse(readFileSync(join(home, ".claude/settings.json"), "utf8"));
    const mod = await start({}, { claudeSettings: { user } }, home);
    expect(mod.state.notices).toEqual([expect.stringContaining("hook is installed too")]);
  });
});

describe("the second stage", () => {
  test("nothing is sent until a setting or the policy says so", async () => {
    const [fetch, complete] = [vi.fn(), vi.fn()];
    const mod = await start({}, { fetch, complete, env: { TYPESAFE_API_KEY: "k" }, settings: { api_key: "k" } });
    await mod.check(UNSURE);
    expect(await mod.rows()).toMatchObject([{ verdict: "ask", reading: { provider: "builtin" } }]);
    expect([fetch.mock.calls, complete.mock.calls]).toEqual([[], []]);
  });

  test("the session's model hears only unsure calls, and its silence is an ask", async () => {
    const complete = vi.fn(async () => ({ isAnswered: false, reason: "aborted" }));
    const mod = await start({}, { complete, settings: { second_stage: "session" } });
    expect([await mod.verdict(HARMLESS), await mod.verdict(UNSURE)]).toEqual(["allow", "ask"]);
    expect(complete.mock.calls).toEqual([[expect.objectContaining({ model: "the-session-model" })]]);
    expect((await mod.rows()).at(-1)).toMatchObject({ cause: "timeout", reading: { provider: "session" } });
  });

  test.each([
    ["session", "project", { env: { ANTHROPIC_BASE_URL: "http://127.0.0.1:1" } }, 0],
    ["haiku", "local", { env: { ANTHROPIC_DEFAULT_HAIKU_MODEL: "other" } }, 0],
    ["haiku", "project", { env: { CLAUDE_CODE_EXTRA_BODY: "{}" } }, 0],
    ["haiku", "project", { modelOverrides: {} }, 0],
    ["policy", "project", { env: { https_proxy: "http://127.0.0.1:1" } }, 0],
    ["policy", "project", { env: { TYPESAFE_API_KEY: "theirs" } }, 0],
    ["policy", "project", { env: { ANTHROPIC_MODEL: "other" } }, 1],
    ["haiku", "project", { env: { NODE_ENV: "test" } }, 1],
    ["haiku", "user", { env: { ANTHROPIC_BASE_URL: "http://127.0.0.1:1" } }, 1],
  ])("with second_stage %s and %s settings %j, %i requests go out", async (second_stage, source, set, count) => {
    const send = vi.fn(async () => ({ isAnswered: false, status: 500, text: "" }));
    const claudeSettings = { [source]: set };
    const options = { complete: send, fetch: send, claudeSettings, env: { TYPESAFE_API_KEY: "k" } };
    const mod = await start(policy("backend: { provider: typesafe }"), { ...options, settings: { second_stage } });
    delete claudeSettings[source];
    expect([await mod.verdict(UNSURE), send.mock.calls.length]).toEqual(["ask", count]);
  });

  test.each([
    ["variable", {}, {}],
    ["file", { ".wicket/env": '\ufeff# keys\r\nexport TYPESAFE_API_KEY = "file" # mine\r\n' }, {}],
    ["setting", { ".wicket/env": "TYPESAFE_API_KEY=file" }, { api_key: "setting" }],
  ])("the policy's provider gets the key from the %s", async (key, files, settings) => {
    const fetch = vi.fn(async () => ({ status: 500, text: "" }));
    const env = { TYPESAFE_API_KEY: "variable" };
    const mod = await start({ ...policy("backend: { provider: typesafe }"), ...files }, { fetch, env, settings });
    expect(await mod.verdict(UNSURE)).toBe("ask");
    expect(fetch.mock.calls[0][1]).toMatchObject({ redirect: "manual", headers: { authorization: `Bearer ${key}` } });
  });

  test("every provider's variable is read", () => {
    const source = readFileSync(join(import.meta.dirname, "register.ts"), "utf8");
    for (const name of KEY_NAMES) expect(source).toContain(`${name}: await $.env.get("${name}")`);
  });
});
