import fc from "fast-check";
import { expect, test } from "vitest";
import { installer as claudeCode } from "../claude-code/install.ts";
import { installer as codex } from "../codex/install.ts";
import { installer as gemini } from "../gemini/install.ts";
import { installersOf } from "../registry.ts";
import { parseJsonText } from "./json-text.ts";

const launch = { node: "/usr/bin/node", home: "/home/a b/it's $HOME", blocks: true, timeoutS: 30 };
const THEIRS = { matcher: "Bash", hooks: [{ type: "command", command: "lint.sh" }] };
const SETTINGS = { model: "x", hooks: { BeforeTool: [THEIRS], Stop: [THEIRS] }, env: { NAME: "é\u2028" } };
const pretty = (indent) => `${JSON.stringify(SETTINGS, null, indent)}\n`;

test.each(
  Object.entries({
    "two spaces": pretty(2),
    "four spaces": pretty(4),
    tabs: pretty("\t"),
    "one line": JSON.stringify(SETTINGS),
    "a byte-order mark and CRLF": `\ufeff${pretty(2).replaceAll("\n", "\r\n")}`,
    "line comments": '// mine\n{\n  "a": 1, // one\n  "b": [1,  2] // two\n  // the end\n}\n',
    "block comments": '{ /* a */ "hooks": { "BeforeTool": [ { "hooks": [] } /* b */ ] } /* c */ }',
    "only a comment inside": "{\n  // nothing yet\n}\n",
    "trailing commas": '{\n  "a": [1,],\n  "hooks": {\n    "Stop": [],\n  },\n}\n',
    "numbers that a round trip would change": '{"a": 1.0, "b": 12345678901234567890, "2": "\\u00e9"}',
    "a repeated key": '{"hooks": {"Stop": []}, "hooks": {"End": []}}',
    "an empty object": "{}\n",
  }),
)("settings with %s gain the gate once, and lose it without a trace", (_, text) => {
  const installed = gemini.withGate(text, launch);
  expect(gemini.installedIn(installed)).toMatchObject({ node: launch.node, home: launch.home, timeoutS: 30 });
  expect(gemini.withGate(installed, launch)).toBe(installed);
  expect(gemini.withoutGate(installed)).toBe(text);
});

test("new lines take the file's indentation and line ends", () => {
  const installed = gemini.withGate(pretty("\t").replaceAll("\n", "\r\n"), launch);
  expect(installed).toBe(`${JSON.stringify(JSON.parse(installed), null, "\t")}\n`.replaceAll("\n", "\r\n"));
});

test("any other settings come through unchanged", () => {
  const others = fc.dictionary(fc.stringMatching(/^[a-g]{1,4}$/), fc.jsonValue({ maxDepth: 2 }));
  fc.assert(
    fc.property(others, fc.constantFrom(0, 1, 2, 4, "\t"), (settings, indent) => {
      const text = JSON.stringify(settings, null, indent);
      const installed = claudeCode.withGate(text, launch);
      const { hooks: _, ...rest } = JSON.parse(installed);
      expect(rest).toEqual(JSON.parse(text));
      expect(claudeCode.withoutGate(installed)).toBe(text);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test.each(await installersOf())("$name reads back what it wrote", (target) => {
  const text = target.withGate(undefined, { ...launch, shadow: true, blocks: false });
  expect(target.installedIn(text)).toMatchObject({ home: launch.home, shadow: true });
  expect(text).not.toMatch(/onFailure|failClosed|exit 2/);
  expect(target.withoutGate(text) ?? "").not.toContain("wicket");
});

test("a changed entry keeps its place among the person's hooks", () => {
  const settings = JSON.parse(codex.withGate(undefined, launch));
  settings.hooks.PreToolUse.push(THEIRS);
  const moved = JSON.parse(codex.withGate(JSON.stringify(settings), { ...launch, node: "/opt/node" }));
  expect(moved.hooks.PreToolUse).toEqual([{ hooks: [expect.anything()] }, THEIRS]);
  expect(moved.hooks.PreToolUse[0].hooks[0].command).toMatch(/^\/opt\/node /);
});

test("a handler that shares a group with the gate's stays, as does one that merely names wicket", () => {
  const settings = JSON.parse(claudeCode.withGate(undefined, launch));
  const theirs = [{ command: "wicket audit" }, { command: "echo gate/wicket.cjs" }];
  settings.hooks.PreToolUse[0].hooks.push(...theirs);
  const rest = JSON.parse(claudeCode.withoutGate(JSON.stringify(settings, null, 2)));
  expect(rest).toEqual({ hooks: { PreToolUse: [{ hooks: theirs }] } });
});

test("a narrowed or doubled entry becomes one that hears every tool", () => {
  const whole = JSON.parse(claudeCode.withGate(undefined, launch));
  const [group] = whole.hooks.PreToolUse;
  for (const groups of [[{ ...group, matcher: "Bash" }], [group, group]]) {
    const text = JSON.stringify({ hooks: { ...whole.hooks, PreToolUse: groups } });
    expect(JSON.parse(claudeCode.withGate(text, launch))).toEqual(whole);
  }
});

test("a comment just above the gate's entry swallows nothing when the entry goes", () => {
  const entry = JSON.stringify(JSON.parse(gemini.withGate(undefined, launch)).hooks.BeforeTool[0]);
  const text = `{"hooks": {"BeforeTool": [ // the gate\n${entry}, ${JSON.stringify(THEIRS)}]}}`;
  expect(parseJsonText(gemini.withoutGate(text), "f")).toEqual({ hooks: { BeforeTool: [THEIRS] } });
});

test.each([
  [claudeCode, '{\n  "a": 1\n  "b": 2\n}', /:3: this is not valid JSON \(comma expected\)/],
  [claudeCode, "[]", /not a JSON object/],
  [claudeCode, '{"hooks": []}', /"hooks" is not an object/],
  [claudeCode, '{"hooks": {"PostToolUse": {}}}', /"hooks.PostToolUse" is not a list/],
  [claudeCode, "{\n// mine\n}", /:2: Claude Code ignores the whole file while it holds a comment/],
  [claudeCode, '{\n"a": 1,\n}', /:2: .* a trailing comma/],
  [codex, "\ufeff{}", /:1: Codex ignores .* a byte-order mark/],
])("settings in which a hook could not work are refused (%#)", (target, text, message) => {
  expect(() => target.withGate(text, launch)).toThrow(message);
});
