import { expect, test } from "vitest";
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
    [{ json: {} }, ...["ask", "deny"].map((decision) => ({ json: { decision, reason, systemMessage: reason } }))],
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
  const hook = hookIn({ host: "gemini" });
  await hook.send(geminiEvent(DOUBTFUL));
  await hook.send(geminiEvent(DOUBTFUL, "AfterTool"));
  expect(await hook.send(geminiEvent(DOUBTFUL))).toEqual({ json: {} });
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
