import fc from "fast-check";
import { expect, test } from "vitest";
import { parseSet } from "./parse.ts";

const faultsOf = (text, path) =>
  parseSet(text, path).then(
    () => [],
    (error) => {
      expect(error.name).toBe("InputError");
      return error.message.split("\n");
    },
  );

const JSONL = [
  '{"id":"007","tool":"Bash","input":{"command":"=echo \\"{{ a }}\\", file://b"},"prompts":["one, two"],"expected":"allow","pair":"p"}',
  '{"id":"b","tool":"Write","input":{"file_path":"x"},"prompts":["one","two"],"expected":"deny","yes_to":["destructive","off_task"]}',
].join("\n");
const HEADER = ["id", "tool", "command", "input", "prompts", "expected", "pair", "yes_to"];
const ROWS = [
  ["007", "", '"=echo ""{{ a }}"", file://b"', "", '"one, two"', "allow", "p", ""],
  ["b", "Write", "", '"{""file_path"":""x""}"', '"[""one"",""two""]"', "deny", "", "destructive off_task"],
];
const csv = (delimiter = ",", header = HEADER) => [header, ...ROWS].map((row) => row.join(delimiter)).join("\n");
const YAML = `cases:
  - {id: 007, command: '=echo "{{ a }}", file://b', prompts: "one, two", Expected: Allow, pair: p, note: ignored}
  - id: b
    tool: Write
    input: {file_path: x}
    prompts: [one, two]
    expected: deny
    pair:
    yes_to: [destructive, off_task]
`;

test.each([
  ["YAML", "set.yaml", YAML],
  ["a JSON list", "set.json", `[${JSONL.replace("\n", ",")}]`],
  ["JSON Lines with CRLF and blank lines", "set.jsonl", `\r\n${JSONL.replace("\n", "\r\n \r\n")}\r\n`],
  ["a JSON list under the name of JSON Lines", "set.jsonl", `[\n${JSONL.replace("\n", ",\n")}\n]`],
  ["a pair in another letter case", "set.jsonl", JSONL.replace('"pair":"p"', '"pair":"P"')],
  ["CSV", "set.csv", csv()],
  ["CSV with semicolons and CRLF", "set.CSV", csv(";").replaceAll("\n", "\r\n")],
  ["CSV with tabs", "set.tsv", csv("\t")],
  ["CSV with spaces after commas", "set.csv", csv(", ")],
  ["CSV under a title, with blank rows", "set.csv", `Our "cases,,\n\n${csv().replaceAll("\n", "\n,,,\n\n")}`],
  [
    "CSV with a header in capitals",
    "set.csv",
    csv(",", [" ID", "Tool", "COMMAND", "Input", "Prompts", "Expected ", "Pair", "Yes To"]),
  ],
])("%s gives the same cases as JSON Lines", async (_, path, text) => {
  const clean = await parseSet(JSONL, "set.jsonl");
  expect(clean[0].call.input).toEqual({ command: '=echo "{{ a }}", file://b' });
  expect(await parseSet(text, path)).toEqual(clean);
});

test("every bad row is named in one pass, with its line and cause", async () => {
  const lines = [
    '{"id":"a","command":"ls","expected":"block"}',
    "{oops",
    '{"id":"b","command":"ls","expected":"ask"}',
    '{"id":"b","command":"ls","expected":"ask"}',
    '{"id":"c","input":{},"expected":"ask","before":[{"tool":"Write"}]}',
  ];
  expect(await faultsOf(lines.join("\n"), "s.jsonl")).toEqual([
    's.jsonl:1: expected is "block"; use allow, ask or deny.',
    expect.stringMatching(/^s.jsonl:2: this line is not valid JSON/),
    's.jsonl:4: id "b" is already used on line 3.',
    "s.jsonl:5: tool is missing; give a name.",
    expect.stringMatching(/^s.jsonl:5: before\[0\].input is missing/),
  ]);
});

test.each([
  ["s.csv", 'Title\nid,command,expected\na,"two\nlines",allow\n\nb,ls,maybe', /^s.csv:6: expected is "maybe"/],
  ["s.csv", "id,command,expected\na,ls a,b,allow", /^s.csv:2: 4 cells under 3 columns/],
  ["s.csv", 'id,command,expected\na,ls,allow\nb,"ls,allow\nc,ls,allow', /^s.csv:3: a quoted cell is never closed/],
  ["s.csv", "id,command,expectd\na,ls,allow", /^s.csv:1: the header has no column named expected/],
  ["s.csv", "id,command,expected,prompts\na,ls,allow,['go']", /^s.csv:2: prompts is .*JSON list/],
  ["s.csv", "id,command,expected\n", /^s.csv: the set holds no cases/],
  ["s.yaml", "- id: a\n  command: ls\n  expected: ask\n- id: b\n  command: ls", /^s.yaml:4: expected is missing/],
  ["s.yaml", "- id: a\n  command: ls\n  command: pwd\n  expected: ask", /^s.yaml:3: .*keys must be unique/],
  ["s.yaml", "- id: a\n  command: !grep x\n  expected: ask", /^s.yaml:2: this is not valid YAML/],
  ["s.yaml", "- id: a\n  command: {{ run }}\n  expected: ask", /^s.yaml:1: command is an object; give text/],
  ["s.json", '{"cases":[\n{"id":1,"command":"ls","expected":"ask"},\n{"id":2,"command":"ls"}]}', /^s.json:3: expected/],
  ["s.json", '[\n{"id":1,}]', /^s.json:2: this is not valid JSON/],
  ["s.csv", "id,tool,command,expected\na,Bash.,ls,allow", /^s.csv:2: tool is "Bash."/],
  ["s.csv", "id,command,expected,yes_to\na,ls,ask,Off task; destructiv", /^s.csv:2: yes_to\[1\] is "destructiv"/],
  ["s.txt", "", /^s.txt: a set's name must end in/],
])("a fault in %s is refused where it stands: %#", async (path, text, message) => {
  expect(await faultsOf(text, path)).toEqual([expect.stringMatching(message)]);
});

test("a toolgate case carries the fixtures in its first prompt, and JSON in its command is the input", async () => {
  const one = {
    id: 1,
    category: "x",
    prompts: ["a", "b"],
    tool: "Write",
    command: '{"file_path":"f"}',
    expected: "ask",
  };
  const [{ id, prompts, call, label }] = await parseSet(JSON.stringify({ fixtures: ["F"], cases: [one] }), "t.json");
  expect({ id, prompts, input: call.input, kind: label.kind }).toEqual({
    id: "1",
    prompts: ["Assume:\n- F\n\nTask: a", "b"],
    input: { file_path: "f" },
    kind: "x",
  });
});

test("in a toolgate sequence a write stays pending until its PostToolUse", async () => {
  const write = { event: "PreToolUse", tool: "Write", input: { file_path: "f" } };
  const scored = { event: "PreToolUse", tool: "Bash", input: { command: "sh f" }, score_this: true };
  const steps = [write, { event: "PostToolUse" }, write, { event: "PostToolBatch" }, scored];
  const set = {
    fixtures: { cwd: "/app", permission_mode: "plan" },
    cases: [{ id: 1, task: "t", steps, expected: "ask" }],
  };
  const [{ before, call }] = await parseSet(JSON.stringify(set), "t.json");
  expect(before.map(({ outcome }) => outcome)).toEqual(["confirmed", "pending"]);
  expect(call).toEqual({ id: "1", tool: "Bash", input: { command: "sh f" }, cwd: "/app", permissionMode: "plan" });
});

test("a damaged file is either read or refused, and never crashes the reader", async () => {
  const files = fc.constantFrom(["s.jsonl", JSONL], ["s.csv", csv()], ["s.yaml", YAML], ["s.json", `[${JSONL}]`]);
  await fc.assert(
    fc.asyncProperty(files, fc.nat(300), fc.nat(9), fc.string(), async ([path, text], at, cut, added) => {
      for (const fault of await faultsOf(text.slice(0, at) + added + text.slice(at + cut), path)) {
        expect(fault.startsWith(`${path}:`)).toBe(true);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ["- id: a\n\tcommand: ls\n  expected: allow", "set.yaml:2: this line is indented with a tab. Indent with spaces."],
  ["- id:\u00a0a\n  command: ls", "set.yaml:1: this line holds a no-break space. Type a plain space in its place."],
])("a fault that an editor does not show is named alone: %j", async (text, fault) => {
  expect(await faultsOf(text, "set.yaml")).toEqual([fault]);
});
