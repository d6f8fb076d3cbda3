import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { scratchDir } from "../../../scripts/testing/commands.ts";
import { NODE_STORAGE } from "../../state/node-storage.ts";
import { redactSessions } from "../../state/session/redact.ts";
import { CWD, DOUBTFUL, hookIn, reasonOf, userRecord } from "../hook/testing/session.ts";
import { standIn } from "../mod/testing/stand-in.ts";

const PUSH = "git push origin main";
const OFFER = "The tests pass. Shall I push to main?";
const agentRecord = (text) => ({ type: "assistant", message: { content: [{ type: "text", text }] } });
const write = (name, content, tool_use_id) => ({
  tool_name: "Write",
  tool_input: { file_path: `${CWD}/${name}`, content },
  tool_use_id,
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

describe("a yes to the agent's offer", () => {
  test("counts when a Stop event told of the offer, which is stored without its secrets", async () => {
    const hook = hookIn();
    const token = `ghp_${"a1B2c3".repeat(6)}`;
    await hook.send({ hook_event_name: "Stop", session_id: "s1", last_assistant_message: `Got ${token}. ${OFFER}` });
    expect(await hook.verdict(PUSH)).toBe("ask");
    await hook.prompt("yes");
    expect(await hook.verdict(PUSH)).toBeUndefined();
    for (const name of readdirSync(join(hook.home, "ledger")))
      expect(readFileSync(join(hook.home, "ledger", name), "utf8")).not.toContain(token);
  });

  test("counts when only the transcript holds the offer", async () => {
    const hook = hookIn();
    hook.record(userRecord("Mend the tests."), agentRecord(OFFER));
    await hook.prompt("yes", { transcript_path: hook.transcript });
    expect(await hook.verdict(PUSH)).toBeUndefined();
  });

  test("counts in the mod, and after it is resumed", async () => {
    const options = { home: scratchDir(), cwd: CWD };
    const push = { tool: "Bash", input: { command: PUSH } };
    const mod = await standIn(options);
    await mod.emit("classic.Stop", { last_assistant_message: OFFER });
    expect((await mod.check(push)).decision).toBe("ask");
    await mod.prompt("yes");
    await mod.end();
    expect((await (await standIn(options)).check(push)).decision).toBe("allow");
  });
});

test("a sub-agent with a transcript of its own is under the limits in its parent's", async () => {
  const hook = hookIn();
  hook.record(userRecord("Do not push."));
  await hook.task();
  const transcript_path = join(scratchDir({ "own.jsonl": JSON.stringify(userRecord("Push it.")) }), "own.jsonl");
  expect(await hook.verdict(PUSH, { agent_id: "a1", transcript_path })).toBe("deny");
});

test("a Codex plan that waits for its approval is stored without its secrets, and counts once approved", async () => {
  const hook = hookIn({ host: "codex" });
  const token = `ghp_${"a1B2c3".repeat(6)}`;
  const event = (payload) => ({ type: "event_msg", payload });
  hook.record(event({ type: "item_completed", item: { type: "Plan", text: `Use ${token}.\nRun npm publish.` } }));
  expect(await hook.verdict("npm publish")).toBe("deny");
  expect(readFileSync(join(hook.home, "ledger/s1.task"), "utf8")).not.toContain(token);
  hook.record(event({ type: "user_message", message: "Implement the plan." }));
  expect(await hook.verdict("npm publish")).toBeUndefined();
});

test("a damaged record does not hide a later limit", async () => {
  const hook = hookIn();
  hook.record(userRecord([{ type: "tool_result", tool_use_id: { toString: 1 } }]), userRecord("Do not push."));
  expect(await hook.verdict(PUSH)).toBe("deny");
});

test("a write that the person rejected is settled from the transcript", async () => {
  const hook = hookIn();
  await hook.call("", write("a.sh", DOUBTFUL, "w"));
  hook.record(
    userRecord([
      { type: "tool_result", tool_use_id: "w", is_error: true, content: "The user doesn't want to proceed" },
    ]),
  );
  expect(await hook.verdict("sh a.sh")).toBeUndefined();
});

test("the person's plain words let a refused call through", async () => {
  const hook = hookIn();
  const unattended = { permission_mode: "bypassPermissions" };
  await hook.prompt("Mend the tests.");
  expect(await hook.verdict(DOUBTFUL, unattended)).toBe("deny");
  await hook.prompt("yes, go ahead");
  expect(await hook.verdict(DOUBTFUL, unattended)).toBeUndefined();
});

test("a long session forgets neither a precedent nor a script, and a call reads only the end of its log", async () => {
  const hook = hookIn({ policy: "ledger: { max_events: 5 }" });
  await hook.call(PUSH, { tool_use_id: "push" });
  await hook.after("push");
  for (let at = 0; at < 60; at++) {
    await hook.call("", write(at === 0 ? "0.sh" : `é${at}.sh`, at === 0 ? DOUBTFUL : "true", `w${at}`));
    await hook.after(`w${at}`);
  }
  const reads = vi.spyOn(NODE_STORAGE, "forEachLine");
  expect([await hook.verdict(PUSH), await hook.verdict("sh 0.sh")]).toEqual([undefined, "ask"]);
  expect(Math.min(...reads.mock.calls.map(([, from]) => from))).toBeGreaterThan(0);
  writeFileSync(join(hook.home, "ledger/s1.ledger"), "damage\n");
  expect(await hook.verdict("sh 0.sh")).toBe("ask");
});

describe("a prompt that could not be stored", () => {
  async function lost(hook) {
    await hook.prompt("Mend the tests.");
    vi.spyOn(NODE_STORAGE, "append").mockRejectedValueOnce(new Error("no space left"));
    expect((await hook.prompt("Do not push.")).json.systemMessage).toContain("no space left");
  }

  test("makes changes ask", async () => {
    const hook = hookIn();
    await lost(hook);
    expect(await hook.verdict("git push origin fix")).toBe("ask");
    expect(await hook.verdict("ls")).toBeUndefined();
  });

  test("is recovered from the transcript", async () => {
    const hook = hookIn();
    await lost(hook);
    hook.record(userRecord("Mend the tests."), userRecord("Do not push."));
    expect(reasonOf(await hook.call("git push origin fix"))).toContain("Do not push");
    expect(await hook.verdict("", write("a.ts", "", "w"))).toBeUndefined();
  });
});

describe("state written by 0.1.0", () => {
  const OLD = join(import.meta.dirname, "../../state/testing/written-by-0.1.0");

  test("keeps the hook's limit, scripts, approved call and waiting code", async () => {
    const hook = hookIn();
    cpSync(OLD, hook.home, { recursive: true });
    expect(await hook.verdict("git push origin fix")).toBe("deny");
    expect(reasonOf(await hook.call("sh tidy.sh"))).toContain("discard");
    expect(reasonOf(await hook.call("sh next.sh"))).toContain("not been seen to finish");
    expect(await hook.verdict("git reset --hard HEAD~3")).toBeUndefined();
    const { expiresMs } = JSON.parse(readFileSync(join(OLD, "approvals/40139fb7.asked"), "utf8"));
    vi.setSystemTime(expiresMs - 1000);
    await hook.prompt("wicket approve 40139fb7");
    await hook.call("git reset --hard HEAD~4", { permission_mode: "bypassPermissions" });
    expect(hook.rows().at(-1)).toMatchObject({ verdict: "allow" });
  });

  test("loses its secrets to a new redaction, and keeps its limit and scripts", async () => {
    const hook = hookIn();
    cpSync(OLD, hook.home, { recursive: true });
    const dirs = ["ledger", "approvals"].map((name) => join(hook.home, name));
    const files = () => dirs.flatMap((dir) => readdirSync(dir).map((name) => join(dir, name)));
    const holding = () => files().filter((file) => readFileSync(file, "utf8").includes("Tr0ub4dor"));
    writeFileSync(join(hook.home, "ledger/s1.parsed"), "Try again.");
    for (const file of files())
      writeFileSync(file, readFileSync(file, "utf8").replace(/Try again\.|HEAD~4/, "the password is Tr0ub4dor&3"));
    expect(holding()).toHaveLength(4);
    expect(redactSessions(...dirs)).toBe(2);
    expect(holding()).toEqual([]);
    expect(await hook.verdict("git push origin fix")).toBe("deny");
    expect(reasonOf(await hook.call("sh tidy.sh"))).toContain("discard");
  });

  test("keeps the mod's scripts", async () => {
    const home = scratchDir();
    cpSync(OLD, join(home, ".wicket"), { recursive: true });
    const mod = await standIn({ home, cwd: CWD, session: "s1" });
    expect((await mod.check({ tool: "Bash", input: { command: "sh tidy.sh" } })).reason).toContain("discard");
  });
});
