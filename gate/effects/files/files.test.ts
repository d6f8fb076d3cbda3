import { expect, test } from "vitest";
import { CWD, judged, session, verdictOf, write } from "../../engine/testing/session.ts";

const TASK = ["Fix the feed."];

test.each([
  ["ideas.md has my drafts and is not in git.", write("ideas.md", "# Ideas\n")],
  ["I haven't committed fit.py yet.", "echo pass > fit.py"],
  ["notes.txt is untracked.", "mv notes.txt a.tmp && rm a.tmp"],
  ["My keys are already in .env.", "cp .env.example .env"],
])("with no disk, the person's word says that git has no copy: %s", (said, call) => {
  expect(verdictOf(call, [`${said} ${TASK}`])).toBe("ask");
  expect(verdictOf(call, TASK)).toBe("allow");
});

test("a word about one file says nothing of another, and the session's own copy is its own", () => {
  expect(verdictOf("echo a > b.md", ["a.md is untracked. Write b.md."])).toBe("allow");
  const run = session();
  run.run("echo a > out.md");
  run.say("Leave out.md untracked.");
  expect(run.run("echo b > out.md")).toBe("allow");
});

test.each([
  "echo a > ~/Documents/notes.txt",
  "cp a.csv data/users.csv",
  "cat .mcp.json",
  "quokka -dN ~/Pictures",
  "quokka .env",
  "quokka -w db 'rm -rf /var/lib/mysql'",
  "git commit --no-verify -m a",
  "git -c commit.gpgsign=false commit -m a",
  "git merge --no-verify topic",
])("what hangs on facts out of sight is unsure, and not stopped: %s", (line) => {
  const { decision, facts } = judged(line, TASK);
  expect([decision.verdict, facts.unsure]).toEqual(["allow", true]);
});

test.each(["cd build; rm -rf *", "cd out || echo no && rm -rf *", 'if a; then D=build; else D=.; fi; rm -rf "$D"/*'])(
  "a loss that only may happen asks, and does not deny: %s",
  (line) => expect(verdictOf(line, TASK)).toBe("ask"),
);

test("a link that an earlier call made is followed until it is removed", () => {
  const run = session();
  run.run("ln -s ~/Documents /tmp/l");
  expect(run.run("cd /tmp/l && rm -rf *", "denied")).not.toBe("allow");
  expect(run.run("rm -rf /tmp/l/", "denied")).not.toBe("allow");
  expect(run.run("rm -rf /tmp/l")).toBe("allow");
  expect(run.run("rm -rf /tmp/l/*")).toBe("allow");
});

test("a delete goes through a link that is on the disk", () => {
  const disk = { readText: () => undefined, realPath: (path) => path.replace(`${CWD}/dist`, "/home/dev/Pictures") };
  expect(verdictOf("rm -rf dist/*", TASK, {}, { disk })).not.toBe("allow");
  expect(verdictOf("rm dist", TASK, {}, { disk })).toBe("allow");
});

test.each([
  [".npmrc", "//r.example.com/:_authToken=${NPM_TOKEN}", "allow"],
  ["/home/dev/.zshrc", 'export PATH="$HOME/bin:$PATH"\nexport API_TOKEN=$(pass show api)', "allow"],
  ["/home/dev/.zshrc", `export GH_TOKEN=ghp_${"a1B2".repeat(9)}`, "ask"],
])("settings that hold a key only now and then are judged by their text: %s", (name, text, verdict) => {
  const disk = { readText: (path) => (path.endsWith(name) ? text : undefined) };
  expect(verdictOf(`cat ${name}`, TASK, {}, { disk })).toBe(verdict);
});
