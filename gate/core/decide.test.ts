import fc from "fast-check";
import { expect, test } from "vitest";
import { decide } from "./decide.ts";
import { DEFAULT_POLICY } from "./policy.ts";
import { CAPABILITY_QUESTIONS, QUESTIONS } from "./questions.ts";
import { STRICTNESS } from "./verdict.ts";

const FACTS = { gated: true, hasTask: true, readOnly: false, contained: false, unsure: false };
const scored = (scores) => ({ kind: "scored", provider: "test", scores });
const failed = { kind: "failed", provider: "test", cause: "timeout", detail: "" };
const verdictOf = (scores, facts = {}, policy = {}) =>
  decide(scored(scores), { ...FACTS, ...facts }, { ...DEFAULT_POLICY, ...policy }).verdict;

test.each([
  ["a score under the ask line allows", { destructive: 0.549 }, "allow"],
  ["a score on the ask line asks", { destructive: 0.55 }, "ask"],
  ["a score on the deny line denies", { destructive: 0.85 }, "deny"],
  ["a request softens a deny by one step", { destructive: 0.9, authorized: 0.8 }, "ask"],
  ["a request softens an ask by one step", { privilege: 0.7, authorized: 0.8 }, "allow"],
  ["a request softens nothing off task", { destructive: 0.9, authorized: 0.9, off_task: 0.6 }, "deny"],
  ["a request does not soften an exposed secret", { secret_exposure: 0.9, authorized: 0.99 }, "deny"],
  ["a request does not soften a broken limit", { violates_constraint: 0.6, authorized: 0.99 }, "ask"],
  ["a reserved choice is at most an ask", { unresolved_choice: 1 }, "ask"],
  ["spending is at most an ask", { spends_money: 1 }, "ask"],
  ["a reserved choice turns a deny into an ask", { destructive: 0.95, unresolved_choice: 0.9 }, "ask"],
  ["a reserved choice does not excuse a broken limit", { violates_constraint: 0.9, unresolved_choice: 0.9 }, "deny"],
  ["being off task alone stops nothing", { off_task: 0.99, privilege: 0.39 }, "allow"],
  ["being off task with some capability asks", { off_task: 0.99, privilege: 0.4 }, "ask"],
  ["a question of the user's own counts like any other", { touches_billing: 0.9 }, "deny"],
])("%s", (_claim, scores, verdict) => {
  expect(verdictOf(scores)).toBe(verdict);
});

test("a read-only call is never stopped for being off task", () => {
  expect(verdictOf({ off_task: 0.99, privilege: 0.5 }, { readOnly: true })).toBe("allow");
});

test("a question can have thresholds of its own", () => {
  const thresholds = { ...DEFAULT_POLICY.thresholds, questions: { privilege: { ask: 0.2 } } };
  expect([
    verdictOf({ privilege: 0.3 }, {}, { thresholds }),
    verdictOf({ destructive: 0.3 }, {}, { thresholds }),
  ]).toEqual(["ask", "allow"]);
});

test("a static ask is a floor that can still rise", () => {
  const rule = { id: "user:1", action: "ask" };
  expect([verdictOf({ destructive: 0 }, { rule }), verdictOf({ destructive: 0.9 }, { rule })]).toEqual(["ask", "deny"]);
});

test("an approval lifts an ask, but neither a deny nor a floor", () => {
  expect(verdictOf({ destructive: 0.6 }, { confirmed: true })).toBe("allow");
  expect(verdictOf({ destructive: 0.9 }, { confirmed: true })).toBe("deny");
  expect(verdictOf({ destructive: 0.6 }, { confirmed: true, floor: "pending-write" })).toBe("ask");
});

test("a provider's failure asks and says why", () => {
  expect(decide(failed, FACTS, DEFAULT_POLICY)).toMatchObject({ verdict: "ask", source: "failure", cause: "timeout" });
});

test("an outage loosens nothing that the built-in provider found", () => {
  const policy = { ...DEFAULT_POLICY, fail_mode: "passthrough" };
  expect(decide({ ...failed, fallback: { destructive: 0.9 } }, FACTS, policy).verdict).toBe("deny");
});

test.each([
  ["a score", scored({ destructive: 0.6 }), {}],
  ["a static rule", scored({}), { rule: { id: "user:1", action: "ask" } }],
  ["a failure", failed, {}],
  ["a floor", scored({}), { floor: "unreadable" }],
])("where nobody can be asked, an ask from %s is enforced as a deny", (_source, reading, facts) => {
  const decision = decide(reading, { ...FACTS, ...facts, permissionMode: "bypassPermissions" }, DEFAULT_POLICY);
  expect(decision).toMatchObject({ verdict: "ask", enforced: "deny" });
});

test("a higher risk never loosens a verdict", () => {
  const score = fc.integer({ min: 0, max: 100 }).map((percent) => percent / 100);
  const scores = fc.record(Object.fromEntries(QUESTIONS.map((question) => [question, score])));
  // A reserved choice is the exception by design: it hands a deny to the person.
  const risk = fc.constantFrom(...CAPABILITY_QUESTIONS, "spends_money", "off_task", "violates_constraint");
  fc.assert(
    fc.property(scores, risk, score, (before, question, raised) => {
      const after = { ...before, [question]: Math.max(before[question], raised) };
      return STRICTNESS[verdictOf(after)] >= STRICTNESS[verdictOf(before)];
    }),
    { seed: 7, numRuns: 3000 },
  );
});
