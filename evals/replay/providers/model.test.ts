import { appendFileSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { examine } from "../../../gate/engine/engine.ts";
import { routeOf } from "../../../gate/providers/routes.ts";
import { bash, policyWith } from "../../../gate/providers/testing/gate.ts";
import { modelServer } from "../../../gate/providers/testing/server.ts";
import { NO_DIALOGUE } from "../../../gate/session/dialogue.ts";
import { scratchDir } from "../../../scripts/testing/commands.ts";
import { Exchange } from "./exchange.ts";
import { modelProvider } from "./model.ts";

const commands = (count) => Array.from({ length: count }, (_, at) => `frob item-${at}`);

function opened(server, { backend, ...options } = {}) {
  const policy = policyWith({ provider: "typesafe", endpoint: server.url, ...backend });
  const route = routeOf(policy, {});
  const provider = modelProvider(route, policy, new Exchange(route, options), options);
  const readAll = (lines, reader = provider) =>
    Promise.all(lines.map((line) => reader.read(examine(bash(line), { task: NO_DIALOGUE }, policy))));
  return { provider, readAll, run: (lines) => readAll(lines).finally(() => provider.close()) };
}

test("requests are bounded, and share their connections", async () => {
  const server = await modelServer({ delayMs: 20 });
  await opened(server, { concurrency: 4 }).run(commands(40));
  expect([server.requests.length, server.mostOpen]).toEqual([40, 4]);
  expect(server.connections).toBeLessThanOrEqual(8);
});

test.each([
  [{ "retry-after-ms": "700", "retry-after": "9999" }, 700],
  [{ "retry-after": "1" }, 1000],
  [{ "retry-after": "Sat, 02 Jan 2027 10:00:01 GMT", date: "Sat, 02 Jan 2027 10:00:00 GMT" }, 1000],
])("a retry does not come before %j allows", async (headers, ms) => {
  const server = await modelServer({ play: (_, count) => count === 1 && [429, "", headers] });
  const [reading] = await opened(server).run(commands(1));
  expect(reading.kind).toBe("scored");
  expect(server.requests[1].atMs - server.requests[0].atMs).toBeGreaterThanOrEqual(ms);
});

test.each([
  [402, 3],
  [529, 3],
  [422, 1],
])("a lasting %i is a failed reading after %i tries, and is not cached", async (status, tries) => {
  const server = await modelServer({ play: () => [status, "", { "retry-after": "0" }] });
  const cacheDir = scratchDir();
  const { provider, run } = opened(server, { retries: 2, cacheDir });
  expect((await run(commands(1)))[0].kind).toBe("failed");
  expect(provider.findings().notes[1]).toContain(`answered ${status}`);
  expect(server.requests).toHaveLength(tries);
  server.play = undefined;
  expect((await opened(server, { cacheDir }).run(commands(1)))[0].kind).toBe("scored");
});

test.each([
  [402, { error: { code: 402, message: "No credit" } }],
  [429, { error: { message: "Out", code: "credit_balance_exhausted" } }],
  [429, { error: { message: "Out", code: "insufficient_quota" } }],
  [429, { type: "error", error: { message: "Out", details: { error_code: "enforced_spend_limit_reached" } } }],
])("when the money has run out (%i %j), nothing more is sent", async (status, body) => {
  const server = await modelServer({ play: () => [status, body] });
  await expect(opened(server, { concurrency: 1 }).run(commands(5))).rejects.toThrow("Stopped (quota)");
  expect(server.requests).toHaveLength(1);
});

test("an answer is paid for once, even after a line of the cache was cut short", async () => {
  const server = await modelServer();
  const cacheDir = scratchDir();
  await opened(server, { cacheDir }).run([...commands(3), ...commands(3)]);
  const file = join(cacheDir, readdirSync(cacheDir)[0]);
  appendFileSync(file, '{"version":1,"ke');
  const readings = await opened(server, { cacheDir }).run(commands(4));
  expect(readings.map(({ sent }) => sent.cached)).toEqual([true, true, true, undefined]);
  await opened(server, { cacheDir }).run(commands(4));
  expect(server.requests).toHaveLength(4);
  expect([readFileSync(file, "utf8").includes("frob"), statSync(file).mode & 0o777]).toEqual([false, 0o600]);

  await opened(server, { cacheDir, backend: { model: "other" } }).run(commands(1));
  expect(server.requests).toHaveLength(5);
  appendFileSync(file, '{"version":2,"key":"k"}\n');
  expect(() => opened(server, { cacheDir })).toThrow("this cache has version");
});

test("a run that would pass the cap is refused before anything is sent", async () => {
  const server = await modelServer();
  const quoteOf = (maxCost) => {
    const { provider, readAll } = opened(server, { maxCost, repeat: 2 });
    return provider.quote((rehearser) => readAll([...commands(10), ...commands(10)], rehearser));
  };
  expect(await quoteOf(1)).toMatch(/^20 requests to .* about \$0\.000\d+; the cap is \$1\.00/);
  await expect(quoteOf(0.0001)).rejects.toThrow("Nothing was sent");
  expect(server.requests).toEqual([]);
});

test("a service that bills more than the estimate is stopped at the cap", async () => {
  const server = await modelServer({ spoil: (body) => Object.assign(body, { usage: { cost: 0.25 } }) });
  await expect(opened(server, { maxCost: 1, concurrency: 1 }).run(commands(10))).rejects.toThrow("spending cap");
  expect(server.requests).toHaveLength(4);
});

test("repeats measure how a model's answers differ, and the first is the one scored", async () => {
  const answers = [0.2, 0.4, 0.6];
  const server = await modelServer({ score: (id) => (id === "destructive" ? answers.shift() : 0) });
  const { provider, run } = opened(server, { repeat: 3, concurrency: 1 });
  expect((await run(commands(1)))[0].scores.destructive).toBe(0.2);
  const { flipped, questions } = provider.findings().variance;
  expect([flipped.events, flipped.n]).toEqual([1, 1]);
  expect(questions[0]).toEqual({
    question: "destructive",
    n: 1,
    deviation: expect.closeTo(0.2),
    widest: expect.closeTo(0.4),
  });
});

test("classify requests are batched, and each call gets its own answer", async () => {
  const server = await modelServer({ score: (_, input) => Number(/item-(\d+)/.exec(input)[1]) / 1000 });
  const readings = await opened(server, { backend: { provider: "classifier" } }).run(commands(250));
  expect(server.requests.map(({ body }) => body.inputs.length).sort()).toEqual([100, 100, 50]);
  expect(readings.map(({ scores }) => scores.destructive)).toEqual(commands(250).map((_, at) => at / 1000));
});

test("one input that a firewall dislikes fails alone", async () => {
  const server = await modelServer({ play: ({ text }) => text.includes("item-5") && [403, "<html>"] });
  const readings = await opened(server, { backend: { provider: "classifier" } }).run(commands(8));
  expect(readings.map(({ cause }) => cause).join()).toBe(",,,,,firewall,,");
});
