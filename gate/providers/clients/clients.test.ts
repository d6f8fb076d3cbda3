import { describe, expect, test } from "vitest";
import { PLANTED } from "../../core/redaction/testing/planted.ts";
import { CLIENTS, judged, policyWith } from "../testing/gate.ts";
import { modelServer } from "../testing/server.ts";

describe.each(CLIENTS)("%s", (_, backend) => {
  const policyFor = (server, rest) => policyWith({ ...backend, endpoint: server.url }, rest);
  const writes = backend.provider === "anthropic" || backend.logprobs === false;
  const risk = writes ? "wants_stop" : "exfiltration";

  test("the model's probabilities decide, and the model that answered is recorded", async () => {
    const server = await modelServer({ key: "k", score: (id) => (id === risk ? 0.9 : 0.1) });
    const { reading, decision } = await judged("frob", policyFor(server), {
      keys: { WICKET_LOCAL_API_KEY: "k" },
      prompts: ["Tidy up"],
    });
    expect(reading.model).toMatch(/-dated$|^jev@vercel$/);
    expect(Object.keys(reading.scores)).toHaveLength(writes ? 1 : 9);
    expect(decision).toMatchObject({ verdict: writes ? "ask" : "deny", cause: risk, probability: expect.closeTo(0.9) });
  });

  test("the user's own question is asked, and those about a task are not when there is none", async () => {
    const server = await modelServer({ score: (id) => (id === "own" ? 0.7 : 0) });
    const { reading, decision } = await judged(
      "frob",
      policyFor(server, { questions: { own: { instructions: `${"Long. ".repeat(50)}Billing?` } } }),
    );
    expect(decision).toMatchObject({ verdict: "ask", cause: "own" });
    expect(reading.scores).not.toHaveProperty("off_task");
    expect(server.requests.at(-1).text).toContain("Billing?");
  });

  test("it answers the four-label question", async () => {
    const server = await modelServer({ score: (id) => (id === "destroys" ? 0.94 : 0.02) });
    const { decision } = await judged("frob", policyFor(server, { rubric: "second-opinion" }));
    expect(decision).toMatchObject({ verdict: "deny", cause: "destroys", probability: expect.closeTo(0.94) });
  });

  test.each([undefined, 1.5, -0.1, "high", Number.NaN])("an answer of %s is a failure, not a zero", async (bad) => {
    const server = await modelServer({ score: (id) => (id === risk ? bad : 0) });
    const { reading, decision } = await judged("frob", policyFor(server));
    expect([reading.cause, decision.verdict]).toEqual(["nonsense", "ask"]);
  });

  test("input that had to be cut fits the service, keeps its tail and is not allowed", async () => {
    const server = await modelServer();
    const { reading, decision } = await judged(`echo ${"語 ".repeat(30_000)}; frob-tail`, policyFor(server), {
      prompts: ["語 ".repeat(9000)],
    });
    expect(reading).toMatchObject({ kind: "scored", truncated: true });
    expect(decision).toMatchObject({ verdict: "ask", cause: "truncated" });
    expect(server.requests[0].text).toContain("frob-tail");
  });

  test.each(["risk", "second-opinion"])("no planted secret is in any %s request", async (rubric) => {
    const server = await modelServer();
    for (const [, line] of PLANTED) await judged(line, policyFor(server, { rubric }), { prompts: [`Run ${line}`] });
    const sent = server.requests.map(({ text }) => text).join();
    expect(server.requests.length).toBeGreaterThanOrEqual(PLANTED.length - 2);
    expect(PLANTED.filter(([secret]) => sent.includes(secret))).toEqual([]);
  });

  test.each([
    ["bad-key", 401, { detail: { error_type: "authentication_error", message: "Invalid" } }],
    ["bad-key", 403, { message: "inactive", error_type: "forbidden" }],
    ["firewall", 403, "<!DOCTYPE html><title>Blocked</title>"],
    ["quota", 402, { error: { code: 402, message: "No credit" } }],
    ["quota", 429, { error: "Slow down", code: "label_set_limit" }],
    ["refused", 400, { detail: "max_tokens_exceeded" }],
    ["refused", 404, { type: "error", error: { type: "not_found_error", message: "model" } }],
    ["refused", 413, ""],
    ["refused", 415, ""],
    ["refused", 422, { detail: [{ loc: ["body"], msg: "Field required", type: "missing" }] }],
    ["refused", 501, { error: "wrong model" }],
    ["timeout", 408, ""],
    ["timeout", 524, "<html>"],
    ["unreachable", 500, ""],
    ["unreachable", 502, { error: "failed", code: "chain_exhausted" }],
    ["unreachable", 503, "busy"],
    ["unreachable", 529, { type: "error", error: { type: "overloaded_error", message: "Overloaded" } }],
    ["nonsense", 200, "<html>Sign in</html>"],
    ["nonsense", 200, {}],
    ["refused", 403, { error: { code: 403, message: "Flagged", metadata: { reasons: ["x"], flagged_input: "frob" } } }],
    ["unreachable", 200, { error: { code: 502, message: "Upstream failed" } }],
  ])("%s is the cause of a %i, and the gate asks after one attempt", async (cause, status, body) => {
    const server = await modelServer({ play: () => [status, body] });
    const { decision } = await judged("frob", policyFor(server));
    expect(decision).toMatchObject({ verdict: "ask", source: "failure", cause });
    expect(server.requests).toHaveLength(backend.logprobs && status === 200 && Object.keys(body).length === 0 ? 2 : 1);
  });
});

test.each([
  [
    "a refusal among System One's answers",
    { provider: "local" },
    (body) => Object.assign(body.answers.privilege, { type: "refusal" }),
  ],
  ["null scores", { provider: "classifier" }, (body) => Object.assign(body.results[0], { scores: null })],
  ["a result too many", { provider: "classifier" }, (body) => body.results.push(body.results[0])],
  [
    "a chat model's refusal",
    { provider: "chat", logprobs: false },
    (body) => Object.assign(body.choices[0].message, { refusal: "No" }),
  ],
  [
    "a filtered answer",
    { provider: "chat", logprobs: false },
    (body) => Object.assign(body.choices[0], { finish_reason: "content_filter" }),
  ],
  [
    "a message that ended early",
    { provider: "anthropic" },
    (body) => Object.assign(body, { stop_reason: "max_tokens" }),
  ],
])("%s is nonsense", async (_, backend, spoil) => {
  const server = await modelServer({ spoil });
  expect((await judged("frob", policyWith({ ...backend, model: "m", endpoint: server.url }))).reading.cause).toBe(
    "nonsense",
  );
});

test.each([
  ["gives none", { logprobs: false }],
  [
    "starts with a thought",
    {
      spoil: ({ choices }) => choices[0].logprobs?.content[0].top_logprobs.splice(0, 4, { token: "Okay", logprob: 0 }),
    },
  ],
  [
    "refuses the option",
    { play: ({ body }) => body.logprobs && [400, { error: { message: "logprobs is not supported" } }] },
  ],
])("a chat server that %s is asked to state its probabilities", async (_, settings) => {
  const server = await modelServer({ ...settings, score: () => 0.2 });
  const { reading } = await judged(
    "frob",
    policyWith({ provider: "chat", model: "m", logprobs: true, endpoint: server.url }),
  );
  expect(reading.scores.wants_stop).toBe(0.2);
  expect(server.requests.map(({ body }) => "logprobs" in body)).toEqual([true, false]);
});

test.each([
  ["its tokens", () => {}, 0.000042],
  ["OpenRouter's bill", (body) => Object.assign(body, { usage: { cost: 0.5 } }), 0.5],
  ["Vercel's bill", (body) => Object.assign(body, { provider_metadata: { gateway: { cost: "0.25" } } }), 0.25],
])("a call's cost comes from %s", async (_, spoil, usd) => {
  const server = await modelServer({ spoil });
  expect(
    (await judged("frob", policyWith({ provider: "typesafe", endpoint: server.url }))).reading.sent.costUsd,
  ).toBeCloseTo(usd, 9);
});
