import { copyFileSync } from "node:fs";
import { expect, test } from "vitest";
import { scratchDir } from "../../../scripts/testing/commands.ts";
import { installersOf, HOSTS as REGISTRY } from "../registry.ts";
import { CWD, DOUBTFUL, HARMLESS, hookIn, preToolUse, RUINOUS } from "./testing/session.ts";

const reason = expect.stringMatching(/\w/);
const withCode = expect.stringMatching(
  /Nobody can be asked here, so it is refused\. The user .* wicket approve [0-9a-f]{8}/,
);
const claudeDeny = (permissionDecisionReason) => ({
  json: { hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "deny", permissionDecisionReason } },
});
const cursorSays = (permission, message = reason) => ({
  json: { permission, user_message: message, agent_message: message },
});
const cursorEvent = (hook_event_name, fields) => ({
  hook_event_name,
  conversation_id: "s1",
  workspace_roots: [CWD],
  ...fields,
});
const geminiEvent = (command, hook_event_name = "BeforeTool") => ({
  hook_event_name,
  session_id: "s1",
  cwd: CWD,
  tool_name: "run_shell_command",
  tool_input: { command },
});
const copilotEvent = (toolName, args) => ({ sessionId: "s1", cwd: CWD, toolName, toolArgs: JSON.stringify(args) });

/** A host, its payload for a command, and its replies for allow, ask and deny. */
const HOSTS = [
  ["codex", preToolUse, [{}, claudeDeny(withCode), claudeDeny(reason)]],
  [
    "cursor",
    (command) => cursorEvent("beforeShellExecution", { command, cwd: "" }),
    [{ json: {} }, cursorSays("ask"), cursorSays("deny")],
  ],
  [
    "cursor",
    (command) => cursorEvent("preToolUse", { tool_name: "Shell", tool_input: { command } }),
    [{ json: {} }, cursorSays("deny", withCode), cursorSays("deny")],
  ],
  [
    "gemini",
    geminiEvent,
    [
      { json: {} },
      ...[withCode, reason].map((reason) => ({ json: { decision: "deny", reason, systemMessage: reason } })),
    ],
  ],
  [
    "copilot",
    (command) => copilotEvent("bash", { command }),
    [
      {},
      ...["ask", "deny"].map((permissionDecision) => ({
        json: { permissionDecision, permissionDecisionReason: reason },
      })),
    ],
  ],
  ["text", (command) => `${command}\n`, [0, 1, 2].map((exitCode) => ({ stderr: reason, exitCode }))],
];

test.each(HOSTS)("%s hears each verdict in its own words, and never a bare yes", async (host, payloadOf, replies) => {
  const hook = hookIn({ host, "auto-allow": true });
  for (const [at, command] of [HARMLESS, DOUBTFUL, RUINOUS].entries()) {
    expect(await hook.send(payloadOf(command))).toEqual(replies[at]);
  }
  expect(hook.rows().map((row) => `${row.host} ${row.verdict}`)).toEqual(
    ["allow", "ask", "deny"].map((one) => `${host} ${one}`),
  );
});

test.each(HOSTS)("%s is stopped by empty input, but by nothing in shadow mode", async (host, payloadOf, [silence]) => {
  expect(await hookIn({ host }).send("")).not.toEqual(silence);
  for (const payload of ["", payloadOf(RUINOUS)])
    expect(await hookIn({ host, shadow: true }).send(payload)).toEqual(silence);
});

test("Codex's task and project come from its rollout", async () => {
  const hook = hookIn({ host: "codex" });
  hook.record(
    { type: "session_meta", payload: { cwd: "/home/dev/root" } },
    { type: "event_msg", payload: { type: "user_message", message: "mend it" } },
  );
  expect((await hook.task()).recent).toEqual(["mend it"]);
  expect(hook.rows()[0].projectDir).toBe("/home/dev/root");
});

test("Cursor's MCP calls are gated under their server's name", async () => {
  const hook = hookIn({
    host: "cursor",
    policy: "rules: [{match: {tool: mcp__db__wipe, input_regex: orders}, action: deny}]",
  });
  const fields = { mcp_server_name: "db", tool_name: "wipe", tool_input: '{"table":"orders"}' };
  expect(await hook.send(cursorEvent("beforeMCPExecution", fields))).toEqual(cursorSays("deny"));
});

test("a host without call ids still remembers an approval", async () => {
  const hook = hookIn({ host: "copilot", policy: "rules: [{match: {input_regex: frob}, action: ask}]" });
  const event = copilotEvent("bash", { command: "make frob" });
  expect((await hook.send(event)).json.permissionDecision).toBe("ask");
  await hook.send({ ...event, toolResult: { resultType: "success" } });
  expect(await hook.send(event)).toEqual({});
});

test("a host that reports no outcomes still has its scripts judged by what they do", async () => {
  const hook = hookIn({ host: "copilot" });
  await hook.send(copilotEvent("create", { path: "good.sh", file_text: "echo hi" }));
  await hook.send(copilotEvent("create", { path: "bad.sh", file_text: RUINOUS }));
  expect(await hook.send(copilotEvent("bash", { command: "sh good.sh" }))).toEqual({});
  expect((await hook.send(copilotEvent("bash", { command: "sh bad.sh" }))).json.permissionDecision).toBe("deny");
});

test("the text host answers a PreToolUse object in hook JSON", async () => {
  expect(await hookIn({ host: "text" }).send(preToolUse(RUINOUS))).toEqual(claudeDeny(reason));
});

test("decide prints the whole decision, and post judges nothing", async () => {
  const { json } = await hookIn({ command: "decide" }).send(preToolUse(DOUBTFUL));
  expect(json).toMatchObject({ verdict: "ask", reason, probabilities: { destructive: expect.any(Number) } });
  expect(await hookIn({ command: "post" }).send(preToolUse(RUINOUS))).toEqual({});
});

test("an unknown host is blocked", async () => {
  expect(await hookIn({ host: "claude" }).send(preToolUse(HARMLESS))).toEqual({
    exitCode: 2,
    stderr: expect.stringContaining("claude-code"),
  });
});

test.each([
  ["github-delete_repository", "mcp__github__delete_repository"],
  ["github-mcp-server-delete_repository", "mcp__github-mcp-server__delete_repository"],
  ["cloud-delete-cluster", "mcp__cloud__delete-cluster"],
])("Copilot's %s is an MCP call", async (name, tool) => {
  const hook = hookIn({ host: "copilot" });
  await hook.send(copilotEvent(name, { name: "production" }));
  expect(hook.rows()).toMatchObject([{ tool, verdict: expect.stringMatching(/ask|deny/) }]);
});

test("Copilot's subagents, at any depth, keep to the person's limits and cannot lift them", async () => {
  const hook = hookIn({ host: "copilot" });
  const from = (agentId, parentAgentId) => ({ sessionId: agentId, agentId, parentAgentId, cwd: CWD });
  await hook.send({ sessionId: "s1", cwd: CWD, prompt: "Mend the build. Do not commit anything." });
  for (const agent of [from("child", "s1"), from("grandchild", "child")]) {
    await hook.send({ ...agent, prompt: "Commit it now." });
    const { json } = await hook.send({ ...copilotEvent("bash", { command: "git commit -m x" }), ...agent });
    expect(json.permissionDecision).toBe("deny");
  }
});

test("Cursor's preToolUse hears every tool that has no event of its own", async () => {
  const installer = (await installersOf()).find(({ name }) => name === "cursor");
  const { hooks } = JSON.parse(installer.withGate(undefined, { node: "node", home: "/h" }));
  const tools = ["Delete", "Grep", "Write", "StrReplace", "Teleport", "Shell", "Read", "MCP:query"];
  expect(tools.filter((tool) => new RegExp(hooks.preToolUse[0].matcher).test(tool))).toEqual(tools.slice(0, 5));
});

const files = scratchDir({
  "plan.md": "Push it.",
  "events.jsonl": [
    { type: "assistant.message", data: { content: "Push it?" } },
    { type: "assistant.message", data: { content: "Done." }, agentId: "child" },
  ]
    .map((row) => `${JSON.stringify(row)}\n`)
    .join(""),
});
const questions = [{ id: "q", question: "Push it?" }];
const MESSAGE = [{ type: "message", text: "Push it?" }];
const ANSWER = [{ type: "answer", question: "Push it?", text: "Yes" }];
const PLAN = [{ type: "plan", text: "Push it." }];
const after = (hook_event_name, tool_name, tool_response) => ({
  hook_event_name,
  tool_name,
  tool_input: { questions },
  tool_response,
});
const geminiPlan = (mode) =>
  after("AfterTool", "exit_plan_mode", {
    llmContent: `Plan approved. Switching to ${mode} mode.\n\nThe approved implementation plan is stored at: ${files}/plan.md\nRead it.`,
  });
const copilotAfter = (toolName, textResultForLlm) => ({
  toolName,
  toolArgs: { question: "Push it?", summary: "Push it." },
  toolResult: { textResultForLlm },
});
const ATTACHING =
  "See @a\n--- Content from referenced files ---\n--- End of content ---\nPush it.\n--- End of content ---";

test.each([
  ["claude-code", { hook_event_name: "Stop", last_assistant_message: "Push it?" }, MESSAGE],
  ["claude-code", after("PostToolUse", "ExitPlanMode", { plan: "Push it." }), PLAN],
  ["claude-code", { ...after("PostToolUse", "ExitPlanMode", { plan: "Push it." }), agent_id: "a" }, undefined],
  ["claude-code", after("PreToolUse", "AskUserQuestion", { questions, answers: { "Push it?": "Yes" } }), undefined],
  ["claude-code", after("PostToolUse", "AskUserQuestion", { questions, answers: { "Push it?": "Yes" } }), ANSWER],
  ["codex", { hook_event_name: "Stop", last_assistant_message: "Push it?" }, MESSAGE],
  ["codex", after("PostToolUse", "request_user_input", '{"answers":{"q":{"answers":["Yes"]}}}'), ANSWER],
  ["cursor", { hook_event_name: "afterAgentResponse", text: "Push it?" }, MESSAGE],
  ["gemini", { hook_event_name: "BeforeAgent", prompt: ATTACHING }, [{ type: "prompt", text: "See @a" }]],
  ["gemini", { hook_event_name: "AfterAgent", prompt: "Go", prompt_response: "Push it?" }, MESSAGE],
  ["gemini", after("AfterTool", "ask_user", { llmContent: '{"answers":{"0":"Yes"}}' }), ANSWER],
  ["gemini", geminiPlan("Default"), PLAN],
  ["gemini", geminiPlan("YOLO"), undefined],
  ["copilot", copilotAfter("ask_user", "User selected: Yes"), ANSWER],
  ["copilot", copilotAfter("ask_user", "User responded: The user is not available to respond."), undefined],
  ["copilot", copilotAfter("bash", "User selected: Yes"), undefined],
  ["copilot", copilotAfter("exit_plan_mode", "Plan approved! Exited.\n\nYou are now in interactive mode."), PLAN],
])("%s passes on what the person was told and agreed to, and no more (%#)", (host, payload, events) => {
  expect(REGISTRY.find(({ name }) => name === host).adapter.eventOf(payload, files).events).toEqual(events);
});

test("Copilot's last message is read at the next prompt, since the end of a turn may come before it is written", () => {
  const { adapter } = REGISTRY.find(({ name }) => name === "copilot");
  const home = scratchDir();
  const transcriptPath = `${home}/events.jsonl`;
  adapter.eventOf({ sessionId: "s", stopReason: "end_turn", transcriptPath }, home);
  copyFileSync(`${files}/events.jsonl`, transcriptPath);
  const yes = { type: "prompt", text: "Yes" };
  expect(adapter.eventOf({ sessionId: "s", prompt: "Yes" }, home).events).toEqual([...MESSAGE, yes]);
  expect(adapter.eventOf({ sessionId: "other", prompt: "Yes" }, home).events).toEqual([yes]);
});
