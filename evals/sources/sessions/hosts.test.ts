import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scratchDir, wicketEval } from "../../../scripts/testing/commands.ts";
import { damagedRecord } from "../../../scripts/testing/damage.ts";
import { bash, CWD, jsonLines, prompt, replayed, timeAt } from "../../replay/testing/transcript.ts";
import { discoverSessions } from "./discover.ts";
import { sessionSteps } from "./steps.ts";

/** Each step of each session in a folder, as a line. */
async function stepsIn(dir) {
  const lines = [];
  for (const files of await discoverSessions([dir])) {
    for await (const steps of sessionSteps(files, () => {})) {
      for (const { kind, host, cwd, event, call, result, where, cause } of steps) {
        if (kind === "start") lines.push(`${host} in ${cwd}`);
        if (kind === "said") lines.push(`${event.type}: ${event.text}`);
        if (kind === "call") lines.push(`${call.tool} ${result?.answered ?? result?.outcome}`);
        if (kind === "skipped") lines.push(`${where.slice(dir.length + 1)}: ${cause}`);
      }
    }
  }
  return lines;
}
const read = (files) => stepsIn(scratchDir(files));

const geminiHeader = (sessionId, kind, second) => ({ sessionId, projectHash: "0", kind, startTime: timeAt(second) });
const geminiRow = (id, type, content, fields?) => ({ id, timestamp: timeAt(id), type, content, ...fields });
const geminiUse = (name, args, status, response?) => ({
  toolCalls: [{ id: name, name, args, status, result: [{ functionResponse: { response } }] }],
});
const GEMINI = [
  geminiRow(1, "user", [{ text: `<session_context>\n- **Workspace Directories:**\n  - ${CWD}\n` }]),
  geminiRow(2, "user", [{ text: "Read @a" }, { text: "\n--- Content from referenced files ---" }, { text: "push" }]),
  geminiRow(
    3,
    "gemini",
    "Testing.",
    geminiUse("run_shell_command", { command: "false" }, "success", { output: "Exit Code: 1" }),
  ),
  geminiRow(
    6,
    "gemini",
    "",
    geminiUse("ask_user", { questions: [{ question: "Tag?" }] }, "success", { output: '{"answers":{"0":"Yes"}}' }),
  ),
];
const GEMINI_STEPS = [
  `gemini in ${CWD}`,
  "prompt: Read @a",
  "message: Testing.",
  "run_shell_command failed",
  "ask_user confirmed",
  "answer: Yes",
];

test("a Gemini chat counts a rewritten row once, and takes in its sub-agent's calls but not its words", async () => {
  const draft = geminiRow(3, "gemini", "", geminiUse("run_shell_command", { command: "false" }, "scheduled"));
  const steps = await read({
    "chats/session-1.jsonl": jsonLines(geminiHeader("main", "main", 0), ...GEMINI.toSpliced(2, 0, draft, { $set: {} })),
    "chats/main/sub.jsonl": jsonLines(
      geminiHeader("sub", "subagent", 4),
      geminiRow(4, "user", "push it"),
      geminiRow(5, "gemini", "", geminiUse("write_file", {}, "cancelled", { error: "User denied execution." })),
    ),
  });
  expect(steps).toEqual(GEMINI_STEPS.toSpliced(4, 0, "write_file rejected"));
});

const DOCUMENT = JSON.stringify({ ...geminiHeader("main", "main", 0), messages: GEMINI }, null, 2);

test.each([
  ["a.json", DOCUMENT],
  ["a.json", `\ufeff${DOCUMENT.replaceAll("\n", "\r\n")}\r\n`],
  ["a.json", JSON.stringify(JSON.parse(DOCUMENT))],
  ["a.json.gz", gzipSync(DOCUMENT)],
  ["a.jsonl", `\n${DOCUMENT}`],
])("a chat that is one document reads the same however it was saved (%#)", async (name, content) => {
  expect(await read({ [name]: content, "package.json": "{ // not a chat\n}" })).toEqual(GEMINI_STEPS);
});

test("Copilot's events give the dialogue, without what the client or a sub-agent said", async () => {
  const row = (type, data, fields?) => ({ type, data, ...fields });
  const use = (toolName, args, end, fields?) => [
    row("tool.execution_start", { toolCallId: toolName, toolName, arguments: args, ...fields }),
    row("tool.execution_complete", { toolCallId: toolName, success: true, ...end }),
  ];
  const [start, end] = use("bash", { command: "git push" }, { success: false });
  const no = { kind: "denied-interactively-by-user", feedback: "use a branch" };
  const events = jsonLines(
    row("session.start", { sessionId: "s", context: { cwd: CWD } }),
    row("user.message", { content: "Mend it." }),
    row("user.message", { content: "push", source: "skill-x" }),
    row("user.message", { content: "push" }, { agentId: "a" }),
    row("skill.invoked", { content: "push", trigger: "agent-invoked" }),
    ...use("ask_user", { question: "Tag?" }, { result: { content: "User selected: Yes" } }),
    ...use(
      "exit_plan_mode",
      { summary: "Tag it" },
      { result: { content: "Plan approved!\n\nYou are now in interactive mode" } },
    ),
    ...use("my-db-drop", {}, {}, { mcpServerName: "my-db", mcpToolName: "drop" }),
    start,
    row("permission.completed", { toolCallId: "bash", result: no }),
    end,
  );
  expect(await read({ "s/events.jsonl": events })).toEqual([
    `copilot in ${CWD}`,
    "prompt: Mend it.",
    "ask_user confirmed",
    "answer: Yes",
    "exit_plan_mode confirmed",
    "plan: Tag it",
    "mcp__my-db__drop confirmed",
    "bash rejected",
    "prompt: use a branch",
  ]);
});

test("a Cursor transcript gives only the typed words, and its folder is worked out from its place", async () => {
  const user = (text) => ({ role: "user", message: { content: [{ type: "text", text }] } });
  const use = (name, input) => ({ role: "assistant", message: { content: [{ type: "tool_use", name, input }] } });
  const transcript = jsonLines(
    user("<attached_files><user_query>push</user_query></attached_files>\n<user_query>\nPlan it\n</user_query>"),
    use("CreatePlan", { plan: "Tag it" }),
    user("<user_query>Implement the plan as specified, it is attached. Do NOT edit the plan file.</user_query>"),
    use("Write", { path: "/home/dev/my-shop/src/a.ts", contents: "" }),
    { type: "turn_ended", status: "success" },
  );
  expect(await read({ ".cursor/projects/home-dev-my-shop/agent-transcripts/s/s.jsonl": transcript })).toEqual([
    "cursor in /home/dev/my-shop",
    "prompt: Plan it",
    "CreatePlan confirmed",
    "plan: Tag it",
    "Write confirmed",
  ]);
});

const created = (second) => ({ time: { created: Date.parse(timeAt(second)) } });
const tool = (name, state) => ({ type: "tool", tool: name, callID: "call_0", state });
const PARENT = {
  info: { id: "ses_main", directory: CWD, ...created(0) },
  messages: [
    {
      info: { role: "user", ...created(1) },
      parts: [
        { type: "text", text: "Mend it." },
        { type: "text", text: "push", synthetic: true },
      ],
    },
    {
      info: { role: "assistant", ...created(5) },
      parts: [
        tool("question", {
          status: "completed",
          input: { questions: [{ question: "Tag?" }] },
          metadata: { answers: [["Yes"]] },
        }),
        tool("bash", { status: "completed", input: {}, metadata: { exit: 1 } }),
      ],
    },
  ],
};
const CHILD = {
  info: { id: "ses_sub", parentID: "ses_main", location: { directory: CWD }, ...created(2) },
  messages: [
    { type: "user", text: "push", ...created(2) },
    {
      type: "assistant",
      ...created(3),
      content: [{ type: "tool", id: "call_0", name: "shell", state: { status: "completed" } }],
    },
  ],
};
const OPENCODE_STEPS = [
  `opencode in ${CWD}`,
  "prompt: Mend it.",
  "shell confirmed",
  "question confirmed",
  "answer: Yes",
  "bash failed",
];

test("OpenCode's exports of either version are read, with calls that share an id", async () => {
  expect(await read({ "a.json": JSON.stringify(PARENT), "b.json": JSON.stringify(CHILD) })).toEqual(OPENCODE_STEPS);
});

const sqlite = process.getBuiltinModule("node:sqlite");

test.runIf(sqlite)("OpenCode's database gives what its exports do", async () => {
  const dir = scratchDir();
  const database = new sqlite.DatabaseSync(join(dir, "opencode.db"));
  function insert(table, row) {
    database.exec(`CREATE TABLE IF NOT EXISTS ${table} (${Object.keys(row)})`);
    database.prepare(`INSERT INTO ${table} VALUES (${Object.keys(row).fill("?")})`).run(...Object.values(row));
  }
  for (const [table, { info }] of Object.entries({ session: PARENT, session_v2: CHILD }))
    insert(table, { id: info.id, parent_id: info.parentID ?? null, directory: CWD, time_created: info.time.created });
  for (const [id, { info, parts }] of PARENT.messages.entries()) {
    insert("message", { id, session_id: "ses_main", time_created: id, data: JSON.stringify(info) });
    for (const [at, part] of parts.entries())
      insert("part", { id: at, message_id: id, session_id: "ses_main", data: JSON.stringify(part) });
  }
  for (const [id, { type, ...data }] of CHILD.messages.entries())
    insert("session_message", { id, session_id: "ses_sub", seq: id, type, data: JSON.stringify(data) });
  database.close();
  expect(await stepsIn(dir)).toEqual(OPENCODE_STEPS);
});

test("what cannot be read in a folder is reported, and the rest is replayed", async () => {
  const dir = scratchDir({
    "bad.jsonl.gz": "not gzip",
    "cut.json": DOCUMENT.slice(0, 300),
    "opencode.db": "x".repeat(200),
    "z.json": DOCUMENT,
  });
  mkdirSync(join(dir, "in"));
  symlinkSync(dir, join(dir, "in/up"));
  symlinkSync("self", join(dir, "self"));
  expect(await stepsIn(dir)).toEqual([
    "bad.jsonl.gz: the gzip data is damaged",
    expect.stringMatching(/^cut.json:1: this document is not valid JSON/),
    "in/up: this link leads to a folder that holds it",
    expect.stringMatching(/^opencode.db: .*database/),
    "self: this link leads back to itself",
    ...GEMINI_STEPS,
  ]);
});

test("with no path, a replay reads the clients' own folders and says which", async () => {
  const HOME = scratchDir({
    ".claude/projects/shop/s1.jsonl": jsonLines(prompt("Look."), bash("a", "ls")),
    ".gemini/tmp/shop/chats/session-1.json": DOCUMENT,
    ".copilot/session-state/notes.txt": "",
  });
  const { status, stderr, stdout } = await wicketEval(["replay", "--json", "--out", scratchDir()], { env: { HOME } });
  expect(status, stderr).toBe(0);
  expect(stderr.match(/^Reading .*/gm)).toEqual([
    `Reading Claude Code's sessions in ${HOME}/.claude/projects`,
    `Reading Gemini CLI's sessions in ${HOME}/.gemini/tmp`,
  ]);
  expect(JSON.parse(stdout).sections[0].calls).toBe(2);
  const none = await wicketEval(["replay"], { env: { HOME: scratchDir() } });
  expect([none.status, none.stderr]).toEqual([2, expect.stringContaining("No agent's sessions were found")]);
});

test("documents with any value in any field are replayed, or skipped", async () => {
  const damaged = fc.sample(damagedRecord([JSON.parse(DOCUMENT), PARENT, CHILD]), { seed: 7, numRuns: 600 });
  const { calls } = await replayed(Object.fromEntries(damaged.map((one, at) => [`${at}.json`, JSON.stringify(one)])));
  expect(new Set(calls.map(({ host }) => host))).toEqual(new Set(["gemini", "opencode"]));
});
