import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { describe, expect, onTestFinished, test } from "vitest";
import { built, ROOT, scratchDir, wicket } from "../../../scripts/testing/commands.ts";
import { MAX_CLIENT_BYTES } from "./relay.ts";

const FILESYSTEM = join(ROOT, "node_modules/@modelcontextprotocol/server-filesystem/dist/index.js");
const NOTES = join(import.meta.dirname, "testing/notes-server.mjs");
const ECHO = [process.execPath, "-e", "process.stdin.pipe(process.stdout)"];
const POLICY = `rules:
  - { match: { input_regex: doubtful }, action: ask }
  - { match: { tool: write_file, input_regex: forbidden }, action: deny, reason: Not that one }`;

/** The official client. With `answers` it offers elicitation, and gives them in turn. */
async function connect(server, { answers, cwd, mode } = {}) {
  const home = scratchDir({ "policy.yaml": POLICY });
  const asked = [];
  const client = new Client(
    { name: "test", version: "1" },
    { capabilities: answers ? { elicitation: { form: {} } } : {}, versionNegotiation: mode && { mode } },
  );
  if (answers) {
    client.setRequestHandler("elicitation/create", ({ params }) => {
      asked.push(params.message);
      return answers.shift() ? { action: "accept", content: { allow: true } } : { action: "decline" };
    });
  }
  const args = [built("wicket"), "mcp", "--home", home, "--", process.execPath, ...server];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd, stderr: "ignore" }));
  onTestFinished(() => client.close());
  const call = async (name, input) => {
    const { isError = false, content } = await client.callTool({ name, arguments: input });
    return { isError, text: content[0].text };
  };
  return { client, call, asked, home };
}

describe("the official client", () => {
  test("works with the reference filesystem server, and a stopped call never reaches it", async () => {
    const dir = scratchDir({ "a.txt": "hello" });
    const { client, call, home } = await connect([FILESYSTEM, dir], { cwd: dir });
    const write = (name) => call("write_file", { path: join(dir, name), content: "text" });
    expect((await client.listTools()).tools.map(({ name }) => name)).toContain("write_file");
    expect(await call("read_text_file", { path: join(dir, "a.txt") })).toEqual({ isError: false, text: "hello" });
    expect((await write("b.txt")).isError).toBe(false);
    expect(await write("forbidden.txt")).toEqual({ isError: true, text: "Wicket: Not that one (rule 2)." });
    const refused = await write("doubtful.txt");
    expect(["b", "forbidden", "doubtful"].filter((name) => existsSync(join(dir, `${name}.txt`)))).toEqual(["b"]);

    await wicket(["approve", /wicket approve (\w+)/.exec(refused.text)[1], "--home", home]);
    expect((await write("doubtful.txt")).isError).toBe(false);
    const [row] = readFileSync(join(home, "audit.jsonl"), "utf8").split("\n");
    expect(JSON.parse(row)).toMatchObject({ host: "mcp", tool: "mcp__secure-filesystem-server__read_text_file" });
  });

  test("puts an ask to the person, and a yes is remembered for the connection", async () => {
    const dir = scratchDir();
    const { call, asked } = await connect([FILESYSTEM, dir], { cwd: dir, answers: [false, true] });
    const path = join(dir, "doubtful.txt");
    expect((await call("write_file", { path, content: "x" })).text).toContain("did not allow it");
    expect(existsSync(path)).toBe(false);
    await call("write_file", { path, content: "x" });
    expect(readFileSync(path, "utf8")).toBe("x");
    expect((await call("write_file", { path, content: "x" })).isError).toBe(false);
    expect(asked).toEqual(Array(2).fill(expect.stringMatching(/says ask.*write_file.*doubtful\.txt/s)));
  });

  test.each([undefined, { pin: "2026-07-28" }])("asks once, beside the server's own question (%j)", async (mode) => {
    const { call, asked } = await connect([NOTES], { mode, answers: [true, false, true, true] });
    expect((await call("save_note", { text: "doubtful 1" })).text).toBe('{"text":"doubtful 1","answered":[]}');
    expect((await call("save_note", { text: "doubtful 2" })).isError).toBe(true);
    expect((await call("sign_note", { text: "doubtful 3" })).text).toBe('{"text":"doubtful 3","answered":["who"]}');
    expect(asked.map((message) => message.slice(0, 7))).toEqual(["Wicket:", "Wicket:", "Wicket:", "Sign it"]);
  });
});

describe("the process", () => {
  const request = (id, text) =>
    JSON.stringify({ jsonrpc: "2.0", id, method: "tools/call", params: { name: "save_note", arguments: { text } } });

  test("passes on the calls before the end of its input, and refuses a line past the limit", async () => {
    const stdin = `\ufeff${request(1, "é")}\r\n\n${request(2, "x".repeat(MAX_CLIENT_BYTES + 200_000))}\n${request(3, "b")}`;
    const { status, stdout } = await wicket(["mcp", "--", ...ECHO], { stdin });
    const lines = stdout.trim().split("\n");
    expect(lines.filter((line) => line.includes("tools/call"))).toEqual([request(1, "é"), request(3, "b")]);
    expect(JSON.parse(lines.find((line) => line.includes("error")))).toMatchObject({ id: 2, error: { code: -32600 } });
    expect(status).toBe(0);
  });

  test("ends as the server does, and names a server or a flag that is wrong", async () => {
    const exit = await wicket(["mcp", process.execPath, "-e", "console.error('bye'); process.exit(7)"]);
    expect(exit).toEqual({ status: 7, stdout: "", stderr: "bye\n" });
    const missing = await wicket(["mcp", "--", join(scratchDir(), "absent")]);
    expect(missing).toMatchObject({ status: 2, stderr: expect.stringContaining("cannot be started") });
    const flag = await wicket(["mcp", "--gate", "(", "--", ...ECHO]);
    expect(flag).toMatchObject({ status: 2, stderr: expect.stringContaining("--gate") });
  });

  test("a signal ends even a server that ignores it", async () => {
    const stubborn = "process.on('SIGTERM', () => {}); console.log(process.pid); setTimeout(() => {}, 50_000)";
    const proxy = spawn(process.execPath, [built("wicket"), "mcp", "--", process.execPath, "-e", stubborn]);
    await once(proxy.stdout, "data");
    proxy.kill("SIGTERM");
    expect(await once(proxy, "exit")).toEqual([137, null]);
  });
});
