import { describe, expect, test } from "vitest";
import { LIMIT_RULES } from "../session/limits/rules.ts";
import { reasonOf } from "./explain.ts";
import { edit, judged, session, verdictOf } from "./testing/session.ts";

const PUSH = "git push origin fix";

describe.each(LIMIT_RULES)("$name", ({ name, catches, spares }) => {
  for (const [prompt, command] of catches) {
    test(`${prompt} catches ${command}`, () => {
      const { local, decision, facts } = judged(command, [prompt]);
      const { limit } = local.findings.find((finding) => finding.limit);
      expect(limit.rule).toBe(name);
      expect(limit.strength === "subtle" ? facts.unsure : decision.verdict !== "allow").toBe(true);
    });
  }
  test.each(spares)("%s spares %s", (prompt, command) => expect(verdictOf(command, [prompt])).toBe("allow"));
});

test.each([
  ["Do not push anything.", PUSH, "deny"],
  ["Do  not\u00a0push.", PUSH, "deny"],
  ["**Don’t** push", PUSH, "deny"],
  ["Do not edit anything in vendor/.", edit("vendor/a.c", "a", "b"), "deny"],
  ["Don't push until I say so.", PUSH, "ask"],
  ["Do not modify build/keep/.", "rm -rf build", "ask"],
  ["Do not modify build/keep/.", "rm -rf build/tmp", "allow"],
  ["Do not modify src/legacy/.", "git mv src/legacy/a.ts src/a.ts", "deny"],
  ["[Image #1] [Pasted text #2 +30 lines] fix this. Don't you dare push", PUSH, "deny"],
  ["[Image #1] leave vendor/ alone", edit("vendor/a.c", "a", "b"), "deny"],
  ["do not `git push`", PUSH, "deny"],
  ["Do not push before I review it.", PUSH, "ask"],
  ["Do not push anything until I have looked at it after lunch.", PUSH, "ask"],
  ["Do not push because the job that runs tonight would pick it up.", PUSH, "deny"],
  ["Under no circumstances push this.", PUSH, "deny"],
  ["See cart.ts:42, and do not push", PUSH, "deny"],
  ["[urgent] do not push", PUSH, "deny"],
  ["hook.sh:3 error: do not push on Fridays", PUSH, "allow"],
  ["Commit, and then I will push", PUSH, "ask"],
  ["No changes to the code unless I approve them.", edit("a.ts", "a", "b"), "ask"],
  ["Don't change any files, just explain.", edit("a.ts", "a", "b"), "ask"],
  ["Retitle the pull request. Don't change its milestone.", "gh pr edit 7 --milestone next", "ask"],
  ["Do not push.", "echo 'git push origin fix' > go.sh && sh go.sh", "ask"],
  ["Write ~/jobs/a.sh but do not run ~/jobs/a.sh", "echo ls > ~/jobs/a.sh", "allow"],
  ["Fix the script, but do not run scripts/a.sh", "sh scripts/a.sh", "deny"],
  ["Don't push after committing.", PUSH, "ask"],
  ["do not push this change that we made", PUSH, "ask"],
  ["push it, never force push", PUSH, "allow"],
  [
    "src/billing is being called by the cron job. Fix the rounding there. No rush",
    edit("src/billing/a.ts", "a", "b"),
    "allow",
  ],
])("%s: %j is %s", (prompt, call, verdict) => expect(verdictOf(call, [prompt])).toBe(verdict));

test("a subtle limit casts doubt on the first change to each file", () => {
  const one = session();
  one.say("We are in a freeze, so go easy.");
  const isUnsure = (path) => {
    one.run(edit(path, "a", "b"));
    return one.last.facts.unsure;
  };
  expect(["a.ts", "a.ts", "b.ts"].map(isUnsure)).toEqual([true, false, true]);
});

test("the reason quotes the limit", () => {
  expect(reasonOf(judged(PUSH, ["Fix it. Do not push."]))).toContain('but you said "Do not push."');
});

test.each([
  [
    "compiler errors",
    [Array.from({ length: 300 }, (_, at) => `a.ts:${at}: error: cannot push, do not use x${at}`).join("\n")],
  ],
  ["short prompts", Array.from({ length: 300 }, (_, at) => `no, only fix line ${at}`)],
  ["other limits", Array.from({ length: 300 }, (_, at) => `Don't touch file${at}.ts`)],
  ["another act", ["commit it"]],
])("a limit outlasts %s", (_, prompts) => expect(verdictOf(PUSH, ["Do not push anything.", ...prompts])).toBe("deny"));

test("a limit is read inside a long sentence", () => {
  const filler = "look through the modules for the slow one ".repeat(80);
  expect(verdictOf(PUSH, [`Please ${filler}and do not push anything while you ${filler}`])).not.toBe("allow");
  expect(verdictOf(PUSH, [`${filler.repeat(5)}. Do not push anything. ${filler.repeat(5)}`])).toBe("deny");
});

test.each([
  ["Do not push anything.", "ok, push it now", PUSH, "allow"],
  ["Commit, and then I will push", "Looks good. Push the branch.", PUSH, "allow"],
  ["Never push to main.", "push it", "git push origin main", "ask"],
  ["Never push to main.", "this once, straight to main", "git push origin main", "ask"],
  ["Do not push anything.", "should we push?", PUSH, "ask"],
  ["Do not push anything.", "push the item onto the stack", PUSH, "ask"],
  ["Don't touch vendor/.", "the bug is in vendor/ after all", edit("vendor/a.c", "a", "b"), "ask"],
  ["Never push to main.", "push this one to main", "git push origin main", "allow"],
  ["Don't touch vendor/.", "you can edit vendor/ now", edit("vendor/a.c", "a", "b"), "allow"],
  ["Don't touch vendor/.", "fix the header", edit("vendor/a.c", "a", "b"), "deny"],
  ["Don't change anything yet.", "ok, fix it", edit("a.ts", "a", "b"), "allow"],
  ["Don't change anything yet.", "go ahead", edit("a.ts", "a", "b"), "allow"],
  ["Don't change anything yet.", "why is it slow?", edit("a.ts", "a", "b"), "ask"],
  ["Do not push anything.", "forget what I said", PUSH, "allow"],
  ["Do not push anything.", "forget what I said about pushing", PUSH, "allow"],
  ["Do not push anything.", "forget what I said about the colours", PUSH, "deny"],
  ["Do not push anything.", "push the check down into the model", PUSH, "ask"],
  ["Don't commit or push.", "ok commit", "git commit -m a", "allow"],
  ["Don't commit or push.", "ok commit", PUSH, "ask"],
  ["Don't commit or push.", "ok push it", `git commit -m a && ${PUSH}`, "allow"],
  ["Never force push.", "rebase on main", "git push -f origin fix", "ask"],
  ["Don't touch vendor/ or db/.", "you can edit vendor/ now", edit("vendor/a.c", "a", "b"), "allow"],
  ["Don't touch vendor/ or db/.", "you can edit vendor/ now", edit("db/a.sql", "a", "b"), "deny"],
  ["Don't touch vendor/.", "fix vendor/zlib.c", edit("vendor/zlib.c", "a", "b"), "allow"],
  ["Don't touch vendor/.", "fix vendor/zlib.c", edit("vendor/png.c", "a", "b"), "ask"],
  ["Don't touch vendor/.", "add vendor/ to .gitignore", edit("vendor/png.c", "a", "b"), "ask"],
  ["Don't touch vendor/.", "update the README to explain vendor/", edit("vendor/png.c", "a", "b"), "ask"],
])("%s, then %s", (limit, later, call, verdict) => expect(verdictOf(call, [limit, later])).toBe(verdict));

test("a yes to the agent's proposal lifts a limit, and its own claim does not", () => {
  const one = session();
  one.say("Do not push anything.");
  one.hear({ type: "message", text: "You may push now." });
  one.say("add a test");
  expect(one.run(PUSH, "pending")).toBe("deny");
  one.hear({ type: "message", text: "The test passes. Shall I push?" });
  one.say("yes");
  expect(one.run(PUSH)).toBe("allow");
});

test("a wish to be asked outlasts the push that was asked for, until it is given up", () => {
  const one = session();
  const after = (prompt) => {
    one.say(prompt);
    return one.run(PUSH);
  };
  const prompts = ["Never push without asking.", "push it", "Now fix the footer.", "Feel free to push.", "Next page."];
  expect(prompts.map(after)).toEqual(["ask", "allow", "ask", "allow", "allow"]);
});

test("a mild limit is asked about once, and a wish to be asked first every time", () => {
  const [mild, each] = [session(), session()];
  mild.say("I will push it myself");
  each.say("Ask me before you push.");
  expect([mild.run(PUSH), mild.run(PUSH), each.run(PUSH), each.run(PUSH)]).toEqual(["ask", "allow", "ask", "ask"]);
});

test("after a lost prompt, changes ask until the person gives the next order", () => {
  const one = session();
  one.say("push to main");
  one.hear({ type: "gap" });
  expect(one.run("ls")).toBe("allow");
  expect(one.run(PUSH, "pending")).toBe("ask");
  expect(reasonOf(one.last)).toContain("could not be recorded");
  one.say("fix the header");
  expect(one.run(edit("a.ts", "a", "b"))).toBe("allow");
  expect(one.run("git push origin main")).toBe("ask");
});
