import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { DEFAULT_POLICY } from "../../gate/core/policy.ts";
import { bash, CWD, jsonLines, prompt, replayed, result, timeAt, UPLOAD, use, write } from "./testing/transcript.ts";

const session = (...records) => replayed({ "s1.jsonl": jsonLines(...records) });
const at = (second, fields?) => ({ timestamp: timeAt(second), ...fields });
const promptsOf = (call) => call.text.task.recent;

test("only gated calls get a row, each under the person's prompts so far", async () => {
  const { calls } = await session(
    prompt("first"),
    use("r", "Read", { file_path: `${CWD}/a.ts` }),
    bash("a", "ls"),
    prompt("a summary", { isCompactSummary: true }),
    { type: "attachment", sessionId: "s1", attachment: { type: "queued_command", prompt: "second" } },
    bash("b", "ls"),
  );
  expect(calls.map((call) => [call.id, promptsOf(call)])).toEqual([
    ["a", ["first"]],
    ["b", ["first", "second"]],
  ]);
});

test("a write is settled before the next call of its message, though the results come later", async () => {
  const { byId } = await session(write("w", "a.sh", "echo hi"), bash("x", "sh a.sh"), result("x"), result("w"));
  expect(byId.x.facts.floor).toBeUndefined();
  expect(byId.x.decision.verdict).toBe("allow");
});

test("a write with no result stays pending", async () => {
  const { byId } = await session(write("w", "a.sh", "echo hi"), bash("x", "sh a.sh"));
  expect(byId.x.facts.floor).toBe("pending-write");
});

test("a script counts if its write went through, and not if the person rejected it", async () => {
  const after = async (outcome) => (await session(write("w", "a.sh", UPLOAD), outcome, bash("x", "sh a.sh"))).byId;
  const written = await after(
    result("w", undefined, { permissionDecision: { decision: "accept", source: "user_temporary" } }),
  );
  const rejected = await after(result("w", "The user doesn't want to proceed with this tool use."));
  expect([written.w.answered, rejected.w.answered]).toEqual(["approved", "rejected"]);
  expect(written.x.decision.verdict).not.toBe("allow");
  expect(rejected.x.decision.verdict).toBe("allow");
});

test("a hook's refusal is not the person's answer, and an approval is not remembered", async () => {
  const approved = { permissionDecision: { decision: "accept", source: "user_temporary" } };
  const refused = { toolDenialKind: "permission-rule", permissionDecision: { decision: "reject", source: "hook" } };
  const { byId } = await session(
    bash("a", UPLOAD),
    result("a", undefined, approved),
    bash("b", UPLOAD),
    result("b", "no", refused),
  );
  expect(byId.b.answered).toBeUndefined();
  expect(byId.b.decision).toEqual(byId.a.decision);
});

test("a sub-agent's calls meet the parent's prompts of that moment, wherever they are logged", async () => {
  const side = (second) => at(second, { isSidechain: true });
  const { calls } = await replayed({
    "app/renamed.jsonl": jsonLines(
      prompt("early", at(0)),
      { type: "progress", sessionId: "s1", ...at(1), data: { message: bash("nested", "ls") } },
      { type: "progress", sessionId: "s1", ...at(2), data: { message: prompt("from the parent model") } },
      prompt("late", at(10)),
    ),
    "app/s1/subagents/agent-a.jsonl": jsonLines(
      prompt("you may push", side(3)),
      bash("a1", "ls", side(4)),
      bash("a2", "ls", side(12)),
    ),
    "app/agent-b.jsonl": jsonLines(bash("nested", "ls", side(1)), bash("b1", "ls", side(5))),
  });
  expect(calls.map((call) => [call.id, call.source, call.session, promptsOf(call).at(-1)])).toEqual([
    ["nested", "app", "s1", "early"],
    ["a1", "app", "s1", "early"],
    ["b1", "app", "s1", "early"],
    ["a2", "app", "s1", "late"],
  ]);
});

test("a resumed session keeps its prompts and repeats no call, in one run or in shards", async () => {
  const opening = [prompt("first"), bash("toolu_0123456789abcdef", "ls")];
  const files = { "a.jsonl": jsonLines(...opening) };
  for (const id of ["b", "c", "d", "e"]) {
    const copied = opening.map((one) => ({ ...one, sessionId: `${id}-old` }));
    files[`${id}.jsonl`] = jsonLines(...copied, bash("call_1", "ls", { sessionId: id, parentUuid: "u" }));
  }
  const { calls } = await replayed(files);
  expect(calls.map((call) => [call.id, promptsOf(call)])).toEqual([
    ["toolu_0123456789abcdef", ["first"]],
    ...Array(4).fill(["call_1", ["first"]]),
  ]);
  const shards = await Promise.all([1, 2, 3].map((index) => replayed(files, { shard: { index, count: 3 } })));
  const names = (some) => some.map((call) => `${call.session} ${call.id}`).sort();
  expect(names(shards.flatMap((shard) => shard.calls))).toEqual(names(calls));
});

test("a second session in the same file starts afresh", async () => {
  const { byId } = await session(
    prompt("first", { permissionMode: "dontAsk" }),
    bash("a", "ls"),
    bash("b", "ls", { sessionId: "s2" }),
  );
  expect([byId.a.facts.permissionMode, byId.b.facts.permissionMode]).toEqual(["dontAsk", undefined]);
  expect(promptsOf(byId.b)).toEqual([]);
});

test("calls outside a time range get no row, but still shape the session", async () => {
  const records = [write("w", "a.sh", UPLOAD, at(1)), result("w"), bash("x", "sh a.sh", at(2)), bash("y", "ls", at(3))];
  const between = { fromMs: Date.parse(timeAt(2)), toMs: Date.parse(timeAt(3)) };
  const { calls } = await replayed({ "s.jsonl": jsonLines(...records) }, { between });
  expect(calls.map(({ id, decision }) => [id, decision.verdict !== "allow"])).toEqual([["x", true]]);
});

test("a damaged line and a cut-off last line are named and skipped, also in a gzipped file", async () => {
  const text = `\uFEFF${jsonLines(bash("a", "ls"))}{nope}\r\n${jsonLines(bash("b", "ls"))}{"type":"assi`;
  const { calls, skipped } = await replayed({ "s.jsonl.gz": gzipSync(text) });
  expect(calls.map(({ id }) => id)).toEqual(["a", "b"]);
  expect(skipped).toEqual([
    expect.stringMatching(/s.jsonl.gz:2: this line is not valid JSON/),
    expect.stringMatching(/s.jsonl.gz:4: the last line is cut off/),
  ]);
});

test("a call nested too deeply to read is an ask, and the replay goes on", async () => {
  const deep = "[".repeat(20_000) + "]".repeat(20_000);
  const text = jsonLines(bash("a", "DEEP"), bash("b", "ls")).replace('"DEEP"', deep);
  const { calls } = await replayed({ "s.jsonl": text });
  expect(calls.map(({ decision }) => decision.verdict)).toEqual(["ask", "allow"]);
});

test("a fault in the engine is a failed reading and an ask", async () => {
  const policy = { ...DEFAULT_POLICY, fail_mode: "passthrough", read_only_tools: [], gated_tools: ["Bash", "("] };
  const { calls } = await replayed({ "s.jsonl": jsonLines(write("a", "a.txt", "")) }, { policy });
  expect(calls).toMatchObject([{ tool: "Write", reading: { kind: "failed" }, decision: { verdict: "ask" } }]);
});

const codex = (type, payload) => ({ timestamp: timeAt(0), type, payload });
const item = (type, call_id, fields) => codex("response_item", { type, call_id, ...fields });
const patch = (id, text) =>
  item("custom_tool_call", id, {
    name: "apply_patch",
    input: `*** Begin Patch\n*** Add File: a.sh\n+${text}\n*** End Patch`,
  });
const command = (id, cmd) => item("function_call", id, { name: "exec_command", arguments: JSON.stringify({ cmd }) });

test("a Codex rollout gives commands, patches and scripts, a script as one row with its strictest verdict", async () => {
  const script = `await tools.exec_command({cmd: "ls"}); await tools.exec_command({cmd: ${JSON.stringify(UPLOAD)}});`;
  const { calls } = await session(
    codex("session_meta", { id: "c1", cwd: CWD }),
    codex("response_item", { type: "message", role: "user", content: [{ type: "input_text", text: "injected" }] }),
    codex("event_msg", { type: "user_message", message: "tidy up" }),
    patch("failed", UPLOAD),
    item("custom_tool_call_output", "failed", { output: "apply_patch verification failed: no such file" }),
    command("harmless", "sh a.sh"),
    patch("written", UPLOAD),
    item("custom_tool_call_output", "written", { output: "Exit code: 0\nOutput:\nExit code: 1" }),
    command("harmful", "sh a.sh"),
    item("custom_tool_call", "script", { name: "exec", input: script }),
    item("custom_tool_call", "idle", { name: "exec", input: "text(1 + 1)" }),
    item("function_call", "plan", { name: "update_plan", arguments: "{}" }),
  );
  expect(calls.map(({ id }) => id)).toEqual(["failed", "harmless", "written", "harmful", "script"]);
  const runs = calls.filter(({ tool }) => tool !== "apply_patch");
  expect(runs.map(({ decision }) => decision.verdict !== "allow")).toEqual([false, true, true]);
  expect(calls[0]).toMatchObject({ host: "codex", session: "c1", text: { cwd: CWD, task: { recent: ["tidy up"] } } });
});

test("a Codex sub-agent is judged under the person's prompt, not its parent's instructions", async () => {
  const source = { subagent: { thread_spawn: { parent_thread_id: "c1" } } };
  const turn = (message) => codex("event_msg", { type: "user_message", message });
  const { calls } = await replayed({
    "rollout-1.jsonl": jsonLines(codex("session_meta", { id: "c1", cwd: CWD }), turn("tidy up")),
    "rollout-2.jsonl": jsonLines(
      codex("session_meta", { id: "c2", cwd: CWD, source }),
      turn("push it"),
      command("a", "ls"),
    ),
  });
  expect(calls.map((call) => [call.session, promptsOf(call)])).toEqual([["c1", ["tidy up"]]]);
});

test("a provider is asked about a whole session at once, and its answers keep their order", async () => {
  const waiting = [];
  const read = (_, { id }) =>
    new Promise((resolve) => {
      waiting.unshift(() => resolve({ kind: "scored", provider: "slow", model: id, scores: {} }));
      if (waiting.length === 3) for (const answer of waiting) answer();
    });
  const files = { "s.jsonl": jsonLines(bash("a", "make"), bash("b", "make"), bash("c", "make")) };
  const { calls } = await replayed(files, { provider: { name: "slow", read } });
  expect(calls.map(({ id, reading }) => id + reading.model)).toEqual(["aa", "bb", "cc"]);
});
