import { chmodSync, cpSync, existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { built, runNode, scratchDir, wicket } from "../../scripts/testing/commands.ts";
import {
  DOUBTFUL,
  decisionOf,
  HARMLESS,
  hookIn,
  preToolUse,
  RUINOUS,
  reasonOf,
} from "../hosts/hook/testing/session.ts";

async function hook(home, payload, ...flags) {
  const stdin = typeof payload === "string" ? payload : JSON.stringify(payload);
  const { status, stdout, stderr } = await wicket(["hook", "--home", home, ...flags], { stdin });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return stdout === "" ? undefined : JSON.parse(stdout);
}

describe.concurrent("the built hook", () => {
  test("parallel hooks on a new home lose no row and no ledger event", async () => {
    const home = join(scratchDir(), "new");
    const ids = Array.from({ length: 12 }, (_, at) => `call-${at}`);
    const answers = await Promise.all(ids.map((tool_use_id) => hook(home, preToolUse(DOUBTFUL, { tool_use_id }))));
    expect(answers.map(decisionOf)).toEqual(ids.map(() => "ask"));
    for (const file of ["audit.jsonl", "ledger/s1.events"]) {
      const lines = readFileSync(join(home, file), "utf8").split("\n").filter(Boolean);
      expect(lines.map((line) => JSON.parse(line).callId).sort()).toEqual(ids.toSorted());
    }
  });

  test("no cache outlives its policy, or is used once others could have written it", async () => {
    const home = scratchDir({ "policy.yaml": "rules: [{match: {input_regex: src}, action: deny}]" });
    const verdict = async () => decisionOf(await hook(home, preToolUse(HARMLESS)));
    expect(await verdict()).toBe("deny");
    const cache = join(home, "cache/policy");
    writeFileSync(cache, readFileSync(cache, "utf8").replace('"action":"deny"', '"action":"allow"'));
    chmodSync(cache, 0o666);
    writeFileSync(join(home, "cache/check.v8"), readFileSync(join(home, "cache/check.v8")).subarray(0, 5000));
    expect(await verdict()).toBe("deny");
    expect(statSync(cache).mode & 0o777).toBe(0o600);
    writeFileSync(join(home, "policy.yaml"), "rules: [{match: {input_regex: src}, action:  ask}]");
    expect(await verdict()).toBe("ask");
  });

  test("code caches that were made while reading words are not made again", async () => {
    const home = scratchDir();
    const prompt = { hook_event_name: "UserPromptSubmit", session_id: "s1", prompt: "Do not push to main." };
    const cachesAfterRound = async () => {
      for (const event of [prompt, preToolUse("git push origin main"), preToolUse(HARMLESS)]) await hook(home, event);
      return ["hook", "words", "consent", "check"].map((name) => statSync(join(home, `cache/${name}.v8`)).mtimeMs);
    };
    await cachesAfterRound();
    expect(await cachesAfterRound()).toEqual(await cachesAfterRound());
  });

  test("a regex that backtracks meets the deadline and asks", async () => {
    const home = scratchDir({ "policy.yaml": "rules: [{match: {input_regex: '(a+)+$'}, action: deny}]" });
    const json = await hook(home, preToolUse(`echo ${"a".repeat(60)}!`));
    expect([decisionOf(json), reasonOf(json)]).toEqual(["ask", expect.stringContaining("backtracks")]);
  });

  test.runIf(process.platform === "linux")("a log in a folder that can never be made asks", async () => {
    const home = scratchDir({ "policy.yaml": "audit: {path: /proc/nowhere/audit.jsonl}" });
    expect(reasonOf(await hook(home, preToolUse(HARMLESS)))).toContain("cannot be written");
  });

  test("a 50 MB command and a mistyped flag each ask", async () => {
    const home = scratchDir();
    expect(reasonOf(await hook(home, preToolUse("x".repeat(50_000_000))))).toContain("over the limit");
    expect(decisionOf(await hook(home, preToolUse(HARMLESS), "--shadwo"))).toBe("ask");
  });

  test("a copy with a part missing stays shut", async () => {
    const copy = scratchDir();
    cpSync(dirname(built("wicket")), copy, { recursive: true });
    const run = () =>
      runNode([join(copy, "wicket.cjs"), "hook", "--home", copy], { stdin: JSON.stringify(preToolUse(HARMLESS)) });
    rmSync(join(copy, "check.cjs"));
    expect(decisionOf(JSON.parse((await run()).stdout))).toBe("ask");
    rmSync(join(copy, "hook.cjs"));
    expect((await run()).status).toBe(2);
  });
});

describe.concurrent("check", () => {
  test("explains a verdict, and leaves nothing behind", async () => {
    const home = join(scratchDir(), "none");
    const { stdout } = await wicket(["check", `${DOUBTFUL} # \u001b[2J`, "--task", "mend the parser", "--home", home]);
    expect(stdout).toMatch(/^ask: .*mend the parser.*destructive.*Nothing leaves this machine/s);
    expect(stdout).not.toContain("\u001b");
    expect(existsSync(home)).toBe(false);
  });

  test("shows the request that a named provider would get", async () => {
    const home = scratchDir({ "policy.yaml": "backend: {provider: local, escalate: always}" });
    const { stdout } = await wicket([
      "check",
      "frobnicate --password=hunter2secret",
      "--offline",
      "--json",
      "--home",
      home,
    ]);
    expect(JSON.parse(stdout).request).toMatchObject({
      sent: true,
      bodies: [{ state: { untrusted: { tool: "Bash" } } }],
    });
    expect(stdout).not.toContain("hunter2secret");
  });

  test("a broken policy is named with its line, without a stack trace", async () => {
    const home = scratchDir({ "policy.yaml": "\nmdoe: shadow" });
    expect(await wicket(["check", HARMLESS, "--home", home])).toEqual({
      status: 2,
      stdout: "",
      stderr: `${home}/policy.yaml:2: unknown key "mdoe". Did you mean "mode"?\n`,
    });
  });
});

test("audit lists, counts and explains the rows of every file of the log", async () => {
  const { home, call, rows } = hookIn();
  for (const command of [HARMLESS, HARMLESS, DOUBTFUL, RUINOUS]) await call(command);
  const [first, , asked] = rows();
  writeFileSync(
    join(home, "audit.old.jsonl"),
    `${JSON.stringify({ ...first, at: "2020-01-01T00:00:00.000Z", host: "codex" })}\n{"cut`,
  );
  const audit = async (...args) => (await wicket(["audit", "--home", home, ...args])).stdout;
  const [latest, all, recent, text, one] = await Promise.all([
    audit("-n", "2", "--json"),
    audit("--stats", "--json"),
    audit("--stats", "--json", "--since", "1d"),
    audit("--stats", "--host", "claude-code"),
    audit(asked.id.slice(0, 8)),
  ]);
  expect(JSON.parse(latest).map((row) => row.verdict)).toEqual(["ask", "deny"]);
  expect(JSON.parse(all)).toMatchObject({
    decisions: 5,
    skipped: 1,
    hosts: [{ allow: 2, ask: 1, deny: 1 }, { name: "codex" }],
  });
  expect(JSON.parse(recent).decisions).toBe(4);
  expect(text).toMatch(/ask +1 of 4 +25\.0% \(4\.6% to 69\.9%\)/);
  expect(one).toContain(`ask: ${asked.reason}`);

  writeFileSync(join(home, "audit.new.jsonl"), JSON.stringify({ ...first, version: 2 }));
  expect((await wicket(["audit", "--home", home])).stderr).toContain("wicket-audit version 2");
});

test("approve works once, and not from an agent's shell", async () => {
  const { home, call, verdict } = hookIn({ host: "codex" });
  const [, code] = /wicket approve (\w+)/.exec(reasonOf(await call(DOUBTFUL)));
  const approve = async (env) => (await wicket(["approve", code, "--home", home], { env })).status;
  expect([await approve({ CODEX_THREAD_ID: "1" }), await approve(), await approve()]).toEqual([2, 0, 2]);
  expect([await verdict(DOUBTFUL), await verdict(DOUBTFUL)]).toEqual([undefined, "deny"]);
});

test("--home and --policy may stand before the subcommand", async () => {
  const home = scratchDir({ "policy.yaml": "rules: [{match: {input_regex: '^ls'}, action: deny}]" });
  expect((await wicket(["--home", home, "hook", "--host", "text"], { stdin: "ls" })).status).toBe(2);
  expect((await wicket([`--home=${home}`, "audit", "--json"])).stdout).toContain('"verdict":"deny"');
  expect((await wicket(["--policy", `${home}/policy.yaml`, "check", "ls"])).stdout).toMatch(/^deny/);
});
