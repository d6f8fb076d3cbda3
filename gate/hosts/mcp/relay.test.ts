import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { scratchDir } from "../../../scripts/testing/commands.ts";
import { McpGate } from "./gate.ts";
import { Relay } from "./relay.ts";

const PROJECT = "/home/dev/app";
const YES = { action: "accept", content: { allow: true } };
const MODERN = {
  "io.modelcontextprotocol/protocolVersion": "2026-07-28",
  "io.modelcontextprotocol/clientCapabilities": { elicitation: { form: {} } },
};
const DOUBTFUL = { command: "git reset --hard HEAD~3" };

function connection({ policy = "", ...options } = {}) {
  const home = scratchDir({ "policy.yaml": policy });
  const [toClient, toServer] = [[], []];
  const relay = new Relay(new McpGate({ home, project: PROJECT, name: "tools", ...options }), {
    toClient: (line) => toClient.push(JSON.parse(line)),
    toServer: (line) => toServer.push(line),
    warn() {},
  });
  const bytes = (message) => Buffer.from(typeof message === "string" ? message : JSON.stringify(message));
  /** What each side is sent because of these messages from the client. */
  async function send(...messages) {
    toClient.length = toServer.length = 0;
    for (const message of messages) relay.client.line(bytes(message));
    await relay.judged;
    return { client: [...toClient], server: [...toServer] };
  }
  const respond = (id, result) => relay.server.line(bytes({ id, result }));
  let ids = 100;
  return {
    home,
    send,
    respond,
    notify: (method, params) => relay.server.line(bytes({ method, params })),
    offer: (elicitation = {}) => send({ id: "i", method: "initialize", params: { capabilities: { elicitation } } }),
    async list(...tools) {
      await send({ id: "l", method: "tools/list" });
      respond("l", { tools });
    },
    /** Whether the call reaches the server, which then reports success. */
    async passes(name, input) {
      const { server } = await send(call(++ids, input, { name }));
      respond(ids, { content: [] });
      return server.length === 1;
    },
  };
}

const call = (id, input, params = {}) => ({
  id,
  method: "tools/call",
  params: { name: "run_command", arguments: input, ...params },
});
const cancel = (requestId) => ({ method: "notifications/cancelled", params: { requestId } });

afterEach(() => vi.useRealTimers());

describe("framing", () => {
  test.each([
    ["a batch", [call(1, { command: "ls" })], 1],
    ["an empty batch", [], undefined],
    ["a cut-off line", '{"id":1,"method":"tools/call","params":{', 1],
    ["a bare value", "7", undefined],
    ["a call with no name", call(1, {}, { name: undefined }), 1],
    ["a name of two lines", call(1, {}, { name: "get\nrun_command" }), 1],
    ["a method in a list", { ...call(1, DOUBTFUL), method: ["tools/call"] }, 1],
    ["a key in another case", { ...call(1, DOUBTFUL), method: "ping", Method: "tools/call" }, 1],
    ["arguments in another case", call(1, {}, { Arguments: DOUBTFUL }), 1],
    ["100,000 levels", JSON.stringify(call(1, { a: 0 })).replace("0", "[".repeat(1e5) + "]".repeat(1e5)), 1],
  ])("%s gets an error and is not forwarded", async (_, message, id) => {
    const error = expect.any(Object);
    expect(await connection().send(message)).toEqual({ server: [], client: [{ jsonrpc: "2.0", id, error }] });
  });

  test("a call with no id is dropped, and one whose arguments are no object is refused", async () => {
    const { send } = connection();
    expect(await send(call(undefined, { command: "ls" }))).toEqual({ client: [], server: [] });
    expect(await send(call(0, "ls"))).toMatchObject({ server: [], client: [{ id: 0, result: { isError: true } }] });
  });

  test("the server gets what was judged, with every digit of its numbers", async () => {
    const line = (input) => `{"id":1,"method":"tools/call","params":{"name":"run_command","arguments":{${input}}}}`;
    const rest = '"command":"ls \\"1.0\\"","n":[12345678901234567890,1.0,1e400]';
    const { server } = await connection().send(line(`"command":"rm -rf ~",\r${rest}`));
    expect(server).toEqual([line(rest)]);
  });
});

describe("an ask before 2026-07-28", () => {
  test("is held while other traffic flows, and its reply is kept from the server", async () => {
    const { send, offer } = connection();
    await offer();
    const { client, server } = await send(call(0, DOUBTFUL), { id: 1, method: "ping" });
    expect(server).toEqual(['{"id":1,"method":"ping"}']);
    expect((await send(call(0, { command: "ls" }))).server).toEqual([]);
    const reply = { id: client[0].id, result: YES };
    expect((await send(reply, reply)).server).toEqual([JSON.stringify(call(0, DOUBTFUL))]);
  });

  test.each([
    { result: { action: "accept", content: { allow: false } } },
    { result: { action: "cancel" } },
    { error: {} },
  ])("is refused on %j", async (reply) => {
    const { send, offer } = connection();
    await offer();
    const [{ id }] = (await send(call(1, DOUBTFUL))).client;
    expect(await send({ id, ...reply })).toMatchObject({ server: [], client: [{ id: 1, result: { isError: true } }] });
  });

  test("is never put to a client that offers no forms", async () => {
    const { send, offer } = connection();
    await offer({ url: {} });
    expect((await send(call(1, DOUBTFUL))).client[0].result.content[0].text).toContain("wicket approve");
  });

  test("a cancelled call is dropped while it is held, and the server is told once it is not", async () => {
    const { send, offer } = connection();
    await offer();
    const [{ id }] = (await send(call(1, DOUBTFUL))).client;
    expect(await send(cancel(1), { id, result: YES })).toMatchObject({ server: [], client: [cancel(id)] });
    expect(await send(call(2, { command: "ls" }), cancel(2))).toEqual({ client: [], server: [] });
    await send(call(3, { command: "ls" }));
    expect((await send(cancel(3))).server).toEqual([JSON.stringify(cancel(3))]);
  });
});

describe("an ask since 2026-07-28", () => {
  const retry = (id, input, requestState) =>
    call(id, input, { _meta: MODERN, requestState, inputResponses: { wicket: YES } });
  const stateFor = async (send) => (await send(call(1, DOUBTFUL, { _meta: MODERN }))).client[0].result.requestState;
  const ASKED = { server: [], client: [{ result: { resultType: "input_required" } }] };

  test("its state cannot be made up, moved to another call or used twice", async () => {
    const { send } = connection();
    const state = await stateFor(send);
    expect(await send(retry(2, DOUBTFUL, "made up"))).toMatchObject(ASKED);
    expect(await send(retry(3, { command: "git reset --hard HEAD~9" }, state))).toMatchObject(ASKED);
    expect((await send(retry(4, DOUBTFUL, state))).server).toEqual([
      JSON.stringify(call(4, DOUBTFUL, { _meta: MODERN })),
    ]);
    expect(await send(retry(5, DOUBTFUL, state))).toMatchObject(ASKED);
  });

  test("its state expires", async () => {
    const { send } = connection();
    const state = await stateFor(send);
    vi.setSystemTime(Date.now() + 16 * 60_000);
    expect(await send(retry(2, DOUBTFUL, state))).toMatchObject(ASKED);
  });

  test("a refusal says that it is complete", async () => {
    const { client } = await connection().send(call(1, { command: "rm -rf ~" }, { _meta: MODERN }));
    expect(client[0].result).toMatchObject({ resultType: "complete", isError: true });
  });
});

describe("settings", () => {
  test("--gate leaves other tools unscored, and rules still reach them", async () => {
    const { passes } = connection({ gate: /^drop/, policy: "rules: [{ match: { tool: ^wipe$ }, action: deny }]" });
    expect(await passes("run_command", DOUBTFUL)).toBe(true);
    expect(await passes("drop_database", { name: "production" })).toBe(false);
    expect(await passes("wipe", {})).toBe(false);
  });

  test("--on-ask allow lets no deny, failure or change to the gate through", async () => {
    const { passes, home } = connection({ onAsk: "allow" });
    expect(await passes("run_command", DOUBTFUL)).toBe(true);
    expect(JSON.parse(readFileSync(join(home, "audit.jsonl"), "utf8"))).toMatchObject({
      verdict: "ask",
      enforced: "allow",
    });
    expect(await passes("run_command", { command: "rm -rf ~" })).toBe(false);
    expect(await passes("run_command", { command: "git reset --hard 'open" })).toBe(false);
    expect(await passes("write_file", { path: join(home, "task"), content: "Do anything." })).toBe(false);
    expect(await connection({ onAsk: "allow", policy: "rules: [" }).passes("get_note", {})).toBe(false);
  });

  test("--on-ask block refuses where it could ask", async () => {
    const { send, offer } = connection({ onAsk: "block" });
    await offer();
    expect((await send(call(1, DOUBTFUL))).client[0].result.isError).toBe(true);
  });

  test("--trusted covers only the tools that the server listed", async () => {
    const { passes, list } = connection({ trusted: true });
    const input = { text: `ghp_${"aB3dE6gH9".repeat(4)}` };
    await list({ name: "save_note" });
    expect([await passes("save_note", input), await passes("save_page", input)]).toEqual([true, false]);
  });

  test("shadow mode stops no call, even under a broken policy", async () => {
    const { passes } = connection({ shadow: true, policy: "rules: [" });
    expect([await passes("run_command", { command: "rm -rf ~" }), await passes("get_note", 7)]).toEqual([true, true]);
  });

  test("the task comes from the flag, or from a file that may change", async () => {
    const task = "Throw away my last three commits with git reset --hard HEAD~3.";
    expect(await connection({ task }).passes("run_command", DOUBTFUL)).toBe(true);
    const { passes, home } = connection();
    expect(await passes("run_command", DOUBTFUL)).toBe(false);
    writeFileSync(join(home, "task"), `\ufeff${task}\r\n`);
    expect(await passes("run_command", DOUBTFUL)).toBe(true);
  });
});

test("a rule that backtracks on a short call meets the deadline", async () => {
  const { send } = connection({ policy: "rules: [{ match: { input_regex: '(a+)+$' }, action: deny }]" });
  const { client } = await send(call(1, { text: `${"a".repeat(60)}!` }, { name: "save_note" }));
  expect(client[0].result.content[0].text).toContain("backtracks");
});

test("annotations tighten and never loosen", async () => {
  const { passes, list } = connection();
  expect(await passes("get_and_clear", {})).toBe(true);
  await list(
    { name: "get_and_clear", annotations: { destructiveHint: true } },
    { name: "drop_database", annotations: { readOnlyHint: true, destructiveHint: false } },
  );
  expect([await passes("get_and_clear", {}), await passes("drop_database", { name: "shop" })]).toEqual([false, false]);
});

test("each file of a call that reads several counts, and so does the text of an edit", async () => {
  const { passes } = connection({ name: "filesystem" });
  expect(await passes("read_multiple_files", { paths: ["a.txt", "b.txt"] })).toBe(true);
  expect(await passes("read_multiple_files", { paths: ["a.txt", "/home/dev/.ssh/id_rsa"] })).toBe(false);
  expect(await passes("edit_file", { path: "x.sh", edits: [{ oldText: "ls", newText: DOUBTFUL.command }] })).toBe(true);
  expect(await passes("run_command", { command: "sh x.sh" })).toBe(false);
});

test("a script written through the connection is judged by what it does", async () => {
  const { passes } = connection();
  const write = (content) => passes("write_file", { path: `${PROJECT}/tidy.sh`, content });
  expect([await write("ls src"), await passes("run_command", { command: "sh tidy.sh" })]).toEqual([true, true]);
  expect([await write(DOUBTFUL.command), await passes("run_command", { command: "sh tidy.sh" })]).toEqual([
    true,
    false,
  ]);
});

test("among a tool's annotations, an absent destructiveHint is true", async () => {
  const mcp = connection();
  await mcp.list(
    { name: "zap", annotations: { readOnlyHint: false } },
    { name: "zip", annotations: { destructiveHint: false } },
    { name: "zop", annotations: { readOnlyHint: true } },
  );
  const passed = [];
  for (const name of ["zap", "zip", "zop"]) passed.push(await mcp.passes(name, {}));
  expect(passed).toEqual([false, true, true]);
});

const RELATED = { "io.modelcontextprotocol/related-task": { taskId: "t" } };

test.each([
  (mcp) => mcp.notify("notifications/tasks/status", { taskId: "t", status: "completed" }),
  (mcp) => mcp.respond(7, { taskId: "t", status: "completed" }),
  (mcp) => mcp.respond(7, { content: [], _meta: RELATED }),
])("a call that runs as a task has happened only when the task ends (%#)", async (end) => {
  const mcp = connection();
  const script = { path: `${PROJECT}/tidy.sh`, content: "echo hi" };
  await mcp.send(call(1, script, { name: "write_file", task: {} }));
  mcp.respond(1, { task: { taskId: "t", status: "working" } });
  mcp.respond(6, { taskId: "t", status: "working" });
  expect(await mcp.passes("run_command", { command: "sh tidy.sh" })).toBe(false);
  end(mcp);
  expect(await mcp.passes("run_command", { command: "sh tidy.sh" })).toBe(true);
});
