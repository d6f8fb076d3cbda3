import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchDir } from "../../scripts/testing/commands.ts";
import { DEFAULT_POLICY, judge, Ledger, openGate, proposalOf, Session, taskOf } from "./index.ts";

const cwd = "/home/dev/app";
const bash = (command) => ({ tool: "Bash", input: { command }, cwd });

test("the engine judges a script by what the session wrote into it", async () => {
  const context = { task: taskOf(["Tidy the build."]), ledger: new Ledger() };
  const write = { tool: "Write", input: { file_path: `${cwd}/tidy.sh`, content: "git push --force origin main" }, cwd };
  const verdictOfRun = async () => (await judge(bash("sh tidy.sh"), context, DEFAULT_POLICY)).decision.verdict;
  expect(await verdictOfRun()).toBe("allow");
  context.ledger.apply(proposalOf(await judge(write, context, DEFAULT_POLICY), "1", DEFAULT_POLICY, true));
  context.ledger.apply({ type: "settled", callId: "1", outcome: "confirmed" });
  expect(await verdictOfRun()).not.toBe("allow");
});

test("an opened gate follows the home's policy, logs there, and asks about a malformed call", async () => {
  const home = scratchDir({ "policy.yaml": "rules: [{ match: { input_regex: ^make }, action: deny }]" });
  const gate = openGate({ home });
  expect((await gate.check(bash("make"), { canAsk: true })).verdict).toBe("deny");
  expect(JSON.parse(readFileSync(join(home, "audit.jsonl"), "utf8"))).toMatchObject({
    host: "library",
    verdict: "deny",
  });
  expect((await gate.check({ tool: "Bash" }, { canAsk: true })).verdict).toBe("ask");
});

test("a session and an opened gate both take in the whole dialogue", async () => {
  const push = bash("git push origin main");
  const events = [
    { type: "message", text: "Shall I push to main?" },
    { type: "prompt", text: "yes" },
  ];
  const session = new Session();
  const gate = openGate({ home: scratchDir() });
  const verdicts = async () => [
    (await judge(push, session, DEFAULT_POLICY)).decision.verdict,
    (await gate.check(push, { session: "s", canAsk: true })).verdict,
  ];
  expect(await verdicts()).toEqual(["ask", "ask"]);
  session.apply(...events);
  await gate.hear("s", events);
  expect(await verdicts()).toEqual(["allow", "allow"]);
});
