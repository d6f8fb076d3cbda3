import fc from "fast-check";
import { expect, test } from "vitest";
import { damagedText } from "../../../scripts/testing/damage.ts";
import { DEFAULT_POLICY } from "../../core/policy.ts";
import { policyId } from "./id.ts";
import { parsePolicy } from "./parse.ts";

const parse = (text) => parsePolicy(text, "p.yaml");

test.each([
  "",
  "# nothing\n",
  "```yaml\rbackend:\r\u00a0 provider:\u00a0builtin\r```",
  "rules:\nthresholds:\n",
  "\uFEFFmode: Enforce \r\nshow_allows: no\r\n",
])("%j is the default policy", (text) => {
  expect(parse(text)).toEqual(DEFAULT_POLICY);
  expect(policyId(parse(text))).toBe(policyId(DEFAULT_POLICY));
});

test("a changed value changes the policy's id", () => {
  expect(policyId(parse("thresholds: {ask: 0.5}"))).not.toBe(policyId(DEFAULT_POLICY));
});

test("a toolgate file loads", () => {
  const policy = parse(`
backend: { provider: mock, model: auto, timeout_ms: 3000 }
gated_tools: "Bash|Write|mcp__.*"
trusted_tools: ""
trusted_hosts: [API.example.com]
audit: { enabled: true, path: ~/.toolgate/audit.jsonl }
rules:
  - match: { tool: "Bash, Edit", input_regex: 'terraform\\s+destroy' }
    action: ask
questions:
  touches_billing:
    type: boolean
    instructions: Does it change billing code?
    criteria: { true: It does., false: It does not. }
`);
  expect(policy).toMatchObject({
    backend: { provider: "builtin", timeout_ms: 3000 },
    gated_tools: ["Bash|Write|mcp__.*"],
    trusted_tools: [],
    trusted_hosts: ["api.example.com"],
    rules: [{ match: { tool: "Bash|Edit", input_regex: "terraform\\s+destroy" }, action: "ask" }],
    questions: { touches_billing: { criteria: { true: "It does.", false: "It does not." } } },
  });
});

test("every fault is listed with its line, and a misspelt key with the nearest valid one", () => {
  const text = "treshold: {}\nrules:\n  - match:\n      tool: Bash\n      input_regx: x\n    action: block\n";
  expect(() => parse(text)).toThrow(
    [
      'p.yaml:1: unknown key "treshold". Did you mean "thresholds"?',
      'p.yaml:5: unknown key "rules[1].match.input_regx". Did you mean "input_regex"?',
      'p.yaml:6: rules[1].action is "block"; use allow, ask or deny.',
    ].join("\n"),
  );
});

test("a file that is all faults gets the first twenty", () => {
  const text = Array.from({ length: 5000 }, (_, at) => `k${at}: 1\n`).join("");
  expect(() => parse(text)).toThrow(/^p\.yaml:1: (?:.*\n){19}p\.yaml:20: .*$/);
});

test.each([
  ["thresholds:\n  deny: 85", "p.yaml:2: thresholds.deny is 85; use a number from 0 to 1"],
  ["thresholds:\n  ask: 0.9", "p.yaml:2: thresholds: ask (0.9) is above deny (0.85)"],
  ["thresholds:\n  questions:\n    privilege: {deny: 0.3}", "p.yaml:3: thresholds.questions.privilege: ask (0.55)"],
  ["thresholds:\n  questions:\n    destructve: {ask: 0.3}", 'Did you mean "destructive"?'],
  [
    "rules:\n  - {match: {input_regex: '(a'}, action: deny}",
    'p.yaml:2: rules[1].match.input_regex is "(a"; that is not a regular',
  ],
  [
    "rules:\n  - action: allow\n    match:\n      tool: Bash\n      input_regex: #1",
    "p.yaml:5: rules[1].match.input_regex is missing",
  ],
  ["rules:\n  - {match: {tool: , input_regex: ls}, action: allow}", "p.yaml:2: rules[1].match.tool is missing"],
  ["rules:\n  - {match: {}, action: allow}", "give it a tool, an input_regex, an effect"],
  ["trusted_hosts: [https://example.com]", "use a bare host name"],
  ["version: 2", "version is 2; this Wicket reads version 1"],
  ["backend:\n\tprovider: builtin", "p.yaml:2: this line is indented with a tab. Indent with spaces."],
  ["mode: shadow\nrules:\nmode: enforce", "p.yaml:3: Map keys must be unique. Join the two entries."],
  ["just words", 'p.yaml:1: the file is "just words"; use indented'],
])("%j is refused", (text, message) => expect(() => parse(text)).toThrow(message));

test.each(["*", "mcp__.*", "mcp__.*__get_issue", "mcp__git.*", "mcp__a__.*|.*", "mcp__a__?.*"])(
  "trusting %s is refused as too wide",
  (matcher) => expect(() => parse(`trusted_tools: '${matcher}'`)).toThrow("servers that it does not name"),
);

test.each(["mcp__github__.*", "mcp__(a|b)__get_.*", "mcp__a__x|mcp__b__(y|z)"])("%s may be trusted", (matcher) => {
  expect(parse(`trusted_tools: '${matcher}'`).trusted_tools).toEqual([matcher]);
});

test("a damaged policy is either read or refused by name, and never crashes the reader", () => {
  const policy =
    "mode: shadow\nthresholds: &t { ask: 0.5 }\nrules:\n  - match: { tool: Bash, input_regex: 'a+' }\n    action: ask\n";
  fc.assert(
    fc.property(damagedText([policy]), (text) => {
      try {
        parsePolicy(text, "p.yaml");
      } catch (error) {
        expect(error).toMatchObject({ name: "InputError", message: expect.stringMatching(/^p\.yaml:/) });
      }
    }),
    { seed: 7, numRuns: 300 },
  );
});

test.each(["[", "{a: ", "- ", "a: "])("a policy of endless %j is refused before it is parsed", (opening) => {
  expect(() => parsePolicy(`mode: shadow\n${opening.repeat(40_000)}`, "p.yaml")).toThrow("p.yaml:2: this nests");
});

test("a tool's name in another letter case still matches that tool", () => {
  const policy = parse(
    "gated_tools: [bash, 'mcp__fs__(a|read|b)']\nrules: [{match: {tool: 'WRITE, Edit'}, action: deny}]",
  );
  expect(policy.gated_tools).toEqual(["bash|Bash", "mcp__fs__(a|read|b)"]);
  expect(policy.rules[0].match.tool).toBe("WRITE|Edit|Write");
  expect(parse(JSON.stringify(policy))).toEqual(policy);
});

test("a closing --- is passed over, and a second document is refused in plain words", () => {
  expect(parse("---\nmode: shadow\n---\n").mode).toBe("shadow");
  expect(() => parse("mode: shadow\n---\nmode: enforce\n")).toThrow("p.yaml:2: a second YAML document starts here.");
});
