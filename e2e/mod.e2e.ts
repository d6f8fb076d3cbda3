import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { modelServer } from "../gate/providers/testing/server.ts";
import { built } from "../scripts/testing/commands.ts";
import { bash, claude, claudeSession, write } from "./testing/claude-code.ts";
import { auditRows, installHook, installMod, MARKETPLACE, wicket } from "./testing/install.ts";
import { HARMLESS, RUINOUS, Workplace } from "./testing/stand-ins.ts";
import { claudeTerminal } from "./testing/terminal.ts";

/** The built-in provider would ask about it. */
const UNSURE = "git reset --hard";

async function gated(...settings: string[]) {
  const place = await Workplace.create();
  await installMod(place, ...settings);
  return place;
}

test("claude plugin validate passes, and finds a guarded check and no call that starts a process", async () => {
  const place = await Workplace.create();
  expect(await claude(place, ["plugin", "validate", MARKETPLACE])).toMatch(/Validation passed\s*$/);
  const report = await claude(place, ["plugin", "validate", join(MARKETPLACE, "plugin")]);
  expect(report).toMatch(/Validation passed\s*$/);
  expect(report).toContain("gating hook with .catch: tool.check");
  expect(report).toContain("$.fs.read");
  expect(report).not.toContain("$.process");
});

test("it installs from a fresh clone by the documented steps, and wicket doctor says when it is gone", async () => {
  const place = await Workplace.create();
  const cwd = inject("freshClone");
  await place.run("sh", ["-c", "mkdir -p -m 700 ~/.wicket && cp -R dist/mod ~/.wicket/"], { cwd });
  await claude(place, ["plugin", "marketplace", "add", join(place.home, ".wicket/mod")], { cwd });
  await claude(place, ["plugin", "install", "wicket@wicket"], { cwd });
  const { results } = await claudeSession(place, [bash(RUINOUS)], { answer: "allow" });
  expect([results, place.ran]).toEqual([[expect.stringContaining("Wicket:")], []]);
  expect(await wicket(place, "doctor")).toContain("The mod is enabled");
  rmSync(join(place.home, ".wicket/mod"), { recursive: true });
  await expect(wicket(place, "doctor")).rejects.toThrow(/The mod is no longer in/);
});

test("the terminal shows the status line and /wicket, and /clear starts a new count", async () => {
  const terminal = await claudeTerminal(await gated(), ["ls", RUINOUS].map(bash));
  await terminal.type("Look over the project.");
  await terminal.shows(/Done\..*wicket: 1 allow · 0 ask · 1 deny · last [\d.]+ ms/s);
  await terminal.type("/wicket");
  await terminal.shows(/This session, in enforce mode: 1 allow · 0 ask · 1 deny.*2 decisions/s);
  await terminal.type("/clear");
  await terminal.shows(/wicket: 0 allow · 0 ask · 0 deny/);
});

test("a notice says when the hook is installed too, and a replay counts each call once", async () => {
  const place = await gated();
  await installHook(place);
  const { messages } = await claudeSession(place, [HARMLESS, RUINOUS].map(bash));
  expect(messages.filter(({ subtype }) => subtype === "ui_log")).toMatchObject([
    { text: expect.stringContaining("hook is installed too") },
  ]);
  expect((await auditRows(place)).map(({ host }) => host)).toEqual(["claude-code", "mod", "claude-code", "mod"]);
  await place.run(process.execPath, [built("wicket-eval"), "replay", "../.wicket", "--rows", "../rows.jsonl"]);
  expect(
    place
      .read("rows.jsonl")
      .match(/(?<="verdict":")\w+/g)
      .sort(),
  ).toEqual(["allow", "deny"]);
});

test("the session's own model is the second stage, for unsure calls only", async () => {
  const place = await gated("second_stage=session");
  const asked = [];
  const aside = (body) => {
    const text = JSON.stringify(body.messages);
    if (!text.includes("parsed_effects")) return "Done.";
    asked.push(text);
    return JSON.stringify({ quote: "reset --hard", reason: "This overwrites a lot.", basis: "risk", wants_stop: 0.95 });
  };
  await claudeSession(place, ["ls", UNSURE].map(bash), { aside });
  expect(asked).toEqual([expect.stringContaining(UNSURE)]);
  expect((await auditRows(place))[1].reason).toBe("Wicket: This overwrites a lot (`reset --hard`).");
  expect((await auditRows(place)).map(({ reading }) => reading.provider)).toEqual(["builtin", "session"]);
});

test("the policy's provider is reached with the key from the plugin's settings", async () => {
  const server = await modelServer({ key: "from-the-settings", score: (id) => (id === "destructive" ? 0.95 : 0.01) });
  const place = await gated();
  await claude(place, ["plugin", "configure", "wicket@wicket", "--values-stdin"], {
    stdin: '{"api_key":"from-the-settings"}',
  });
  place.write(".wicket/policy.yaml", `backend: { provider: local, endpoint: "${server.url}" }`);
  await claudeSession(place, [bash(UNSURE)]);
  expect(await auditRows(place)).toMatchObject([{ verdict: "deny", reading: { provider: "local", kind: "scored" } }]);
  expect(server.requests).toMatchObject([{ headers: { authorization: "Bearer from-the-settings" } }]);
});

test("it sees which files are there, and which of them git has no copy of", async () => {
  const place = await gated();
  place.write("app/ideas.txt", "only here");
  await claudeSession(place, ["cp draft.txt fresh.txt", "cp draft.txt ideas.txt"].map(bash));
  expect((await auditRows(place)).map(({ facts }) => facts.effect)).toEqual([undefined, "delete-files"]);
});

test("a rule that backtracks does not open the gate", async () => {
  const place = await gated();
  place.write(".wicket/policy.yaml", "rules: [{ match: { input_regex: '(a+)+$|made' }, action: deny }]");
  const { asks } = await claudeSession(place, [bash(`touch ${"a".repeat(60)} made.txt`)], {
    args: ["--allowedTools", "Bash"],
  });
  expect(place.ran).toEqual([]);
  expect(asks).toMatchObject([{ reason: expect.stringContaining("backtracks") }]);
});

test("a long session loses no row", async () => {
  const place = await gated();
  place.write(".wicket/policy.yaml", "mode: enforce\n");
  const steps = Array.from({ length: 150 }, (_, at) =>
    [bash(`grep -c word${at} draft.txt | head -1`), write(`src/file${at}.ts`, "export {};\n"), bash("git status")].at(
      at % 3,
    ),
  );
  await claudeSession(place, steps, { args: ["--allowedTools", "Bash,Write"] });
  const { decisions, latencyMs } = JSON.parse(await wicket(place, "audit", "--stats", "--json"));
  expect(decisions).toBe(steps.length);
  console.log(`Milliseconds to the verdict, over ${decisions} calls:`, latencyMs);
});
