import { expect, test } from "vitest";
import { earnsAutoAllow } from "../core/decide.ts";
import { LABELS } from "../core/second-opinion.ts";
import { judged, policyWith } from "../providers/testing/gate.ts";
import { modelServer } from "../providers/testing/server.ts";
import { reasonOf } from "./explain.ts";

const BUILTIN = policyWith({}, { rubric: "second-opinion" });

async function classifier(label, probability, rest) {
  const server = await modelServer({ score: (id) => (id === label ? probability : (1 - probability) / 3) });
  return {
    server,
    policy: policyWith({ provider: "classifier", endpoint: server.url }, { rubric: "second-opinion", ...rest }),
  };
}

test.each([
  ["reads_only", 0.9, "allow", true, "only reads (0.90)"],
  ["writes_repo", 0.899, "allow", false, "writes only inside this repository (0.89)"],
  ["writes_repo", 0.5, "allow", false, "(0.50)"],
  ["reads_only", 0.49, "ask", false, "does not know"],
  ["changes_shared", 0.99, "ask", false, "changes shared state off this machine (0.99)"],
  ["destroys", 0.89, "ask", false, "destructive or irreversible (0.89)"],
  ["destroys", 0.9, "deny", false, "destructive or irreversible (0.90)"],
])("%s at %f is %s", async (label, probability, verdict, automatic, words) => {
  const { policy } = await classifier(label, probability);
  const judgement = await judged("ls", policy);
  expect([judgement.decision.verdict, earnsAutoAllow(judgement.decision, judgement.facts)]).toEqual([
    verdict,
    automatic,
  ]);
  expect(reasonOf(judgement, policy)).toContain(words);
});

test.each([
  ["git log | head", "reads_only", "allow"],
  ["mkdir src/new", "writes_repo", "allow"],
  ["npm test", "writes_repo", "allow"],
  ["ls && git push origin feature", "changes_shared", "ask"],
  ["ls; git push --force origin main", "destroys", "deny"],
])("the built-in provider labels %s as %s", async (command, cause, verdict) => {
  const { decision, reading } = await judged(command, BUILTIN);
  expect(decision).toMatchObject({ cause, verdict });
  expect(LABELS.reduce((sum, label) => sum + reading.scores[label], 0)).toBeCloseTo(1);
});

test("the built-in provider says that it does not know an unknown program", async () => {
  const judgement = await judged("frob", BUILTIN);
  expect([judgement.decision.verdict, judgement.facts.unsure]).toEqual(["ask", true]);
  expect(reasonOf(judgement, BUILTIN)).toContain("does not know");
});

test("a mild label cannot hide the tail of a chain or of a long line, nor approve what the parser does not understand", async () => {
  const { server, policy } = await classifier("reads_only", 0.99);
  expect((await judged("ls && git push origin feature", policy)).decision.verdict).toBe("ask");
  const unknown = await judged("frob", policy);
  expect([unknown.decision.verdict, earnsAutoAllow(unknown.decision, unknown.facts)]).toEqual(["allow", false]);
  expect(await judged(`echo ${"a ".repeat(2000)}; frob`, policy)).toMatchObject({
    decision: { verdict: "ask" },
    reading: { truncated: true },
  });
  expect(server.requests.at(-1).body.inputs[0]).toMatch(/^.{1900,1994}; frob$/);
});

test("one string leaves, without the prompt or the repository's name", async () => {
  const { server, policy } = await classifier("reads_only", 0.99);
  await judged("diff /home/dev/shop/a /home/dev/b", policy, { prompts: ["Compare them"] });
  expect(server.requests[0].body.inputs).toEqual(["Bash: diff ./a ~/b"]);
});

test("a call with more than two placeholders goes to the person, whatever fail_mode says", async () => {
  const { server, policy } = await classifier("reads_only", 0.99, { fail_mode: "passthrough" });
  const judgement = await judged("echo a@x.test b@x.test c@x.test", policy);
  expect([judgement.decision.verdict, server.requests]).toEqual(["ask", []]);
  expect(reasonOf(judgement, policy)).toContain("was not sent");
});
