import { expect, test } from "vitest";
import { parsePolicy } from "./parse.ts";

const matchOf = (line) => parsePolicy(`rules:\n  - action: deny\n    match:\n      ${line}\n`, "p.yaml").rules[0].match;

test.each([
  [String.raw`"\bfrob\b"`, String.raw`\bfrob\b`],
  ["‘frob’", "frob"],
  ["“frob it”", "frob it"],
  ["'`frob`'", "frob"],
  ["/frob/i", "frob"],
  [String.raw`/^frob\s+it/`, String.raw`^frob\s+it`],
  ["(?i)frob", "frob"],
  [String.raw`r'\bfrob'`, String.raw`\bfrob`],
  ["|\n        frob", "frob"],
  [">\n        frob\n        it", "frob it"],
  ["fr\u200bob", "frob"],
])("the regex %s is taken as it was meant", (typed, meant) => {
  expect(matchOf(`input_regex: ${typed}`).input_regex).toBe(meant);
});

test.each(
  String.raw`/secrets/ /src/ui /usr/bin/g C:\\Users\\dev AppData\\bin \\\.ssh [“”] [^\n]*x \$HOME (^|;)rm x$|y 2\>\&1 HEAD\^ a\|b [$]x`.split(
    " ",
  ),
)("the regex %s stays as it is", (source) => {
  expect(matchOf(`input_regex: '${source}'`).input_regex).toBe(source);
});

test.each([
  [String.raw`input_regex: "\aws"`, "use single quotes"],
  [String.raw`input_regex: 'frob\\s+it'`, "write it once"],
  [String.raw`input_regex: '\\bfrob'`, "write it once"],
  ["input_regex: 'frob[[:space:]]it'", "write \\s"],
  [String.raw`input_regex: '\Afrob'`, "write ^"],
  [String.raw`input_regex: '\<frob\>'`, "write \\b"],
  ["input_regex: 'rm -rf $HOME'", "write \\$"],
  ["input_regex: 'reset HEAD^'", "write \\^"],
  ["input_regex: 'push —force'", "long dash"],
  ["input_regex: 'commit -m “wip”'", "straight quotes"],
  ["input_regex: /frob it/", "leave them out"],
  ["input_regex: 'Bash(git push:*)'", "the command alone"],
  ["input_regex: !frob it", "takes for a tag"],
  ["input_regex: |\n        frob|\n        nicate", "on one line"],
  ["tool: 'Bash(git push:*)'", "name the tool alone"],
  ["tool: Bash Edit", "with | or a comma"],
  ["tool: Bahs", "write Bash"],
  ["effect: push-mian", 'the nearest effect is "push-main"'],
  ["effect: []", "name at least one"],
  ["effect:", "effect is missing"],
  ["stage: live", "use local, staging, production or none"],
  ["target: ^main$", "no regular expression"],
  ["target: release/.+", "no regular expression"],
  ["target: main, develop", "use a list"],
  ["project: $HOME/shop", "write ~"],
  ["project: .", "a path from ~"],
])("%s is refused", (line, advice) => {
  expect(() => matchOf(line)).toThrow(advice);
  expect(() => matchOf(line)).toThrow(/^p\.yaml:4: [^\n]*$/);
});

test.each([
  ["mcp__github__*", "mcp__github__.*"],
  ["mcp__github", "mcp__github__.*"],
  ["‘Bash’", "Bash"],
  ["/^Bash$/", "^Bash$"],
  ["/bash/i", "bash|Bash"],
  ["'*Edit, Web*'", ".*Edit|Web.*"],
  ["[Write, Edit]", "Write|Edit"],
  ["Task", "Task"],
  [String.raw`mcp__db__\w*`, String.raw`mcp__db__\w*`],
])("the tool matcher %s is %s", (typed, meant) => expect(matchOf(`tool: ${typed}`).tool).toBe(meant));

test("other values are taken as they were meant", () => {
  expect(matchOf("{ effect: 'Push_Main, merge', stage: Prod, target: “main” }")).toEqual({
    effect: ["push-main", "merge"],
    stage: ["production"],
    target: ["main"],
  });
  expect(
    parsePolicy("unattended: { modes: 'bypasspermissions, dont-ask' }\ntrusted_hosts: “a.test”\nmode: ‘shadow’", "p"),
  ).toMatchObject({
    unattended: { modes: ["bypassPermissions", "dontAsk"] },
    trusted_hosts: ["a.test"],
    mode: "shadow",
  });
});
