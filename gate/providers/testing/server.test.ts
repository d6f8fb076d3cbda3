import { TypeSafeClient } from "@typesafe-ai/sdk";
import { expect, test } from "vitest";
import { modelServer } from "./server.ts";

const QUESTIONS = { destructive: { type: "noul", instructions: "Is data lost?" } };
const ask = (server, apiKey, questions = QUESTIONS) =>
  new TypeSafeClient({ apiKey, baseURL: server.url }).systemOne({ state: { tool: "Bash" }, questions });

test("TypeSafe's own SDK gets an answer from the stand-in, after a rate limit", async () => {
  const server = await modelServer({
    key: "k",
    score: () => 0.25,
    play: (_, count) => count === 1 && [429, "", { "retry-after-ms": "5" }],
  });
  expect((await ask(server, "k")).answers).toEqual({ destructive: { type: "noul", noul: 0.25 } });
  expect(server.requests).toHaveLength(2);
});

test("the SDK understands the stand-in's refusals", async () => {
  const server = await modelServer({ key: "k" });
  await expect(ask(server, "other")).rejects.toMatchObject({
    status: 401,
    message: expect.stringContaining("Invalid API key"),
  });
  await expect(ask(server, "k", { a: { type: "noul", instructions: "" } })).rejects.toMatchObject({
    status: 422,
    message: expect.stringContaining("instructions"),
  });
});
