import { appendFileSync, closeSync, openSync, readdirSync, readFileSync, utimesSync, writeSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchDir } from "../../../scripts/testing/commands.ts";
import { DEFAULT_POLICY } from "../../core/policy.ts";
import { judge } from "../../engine/engine.ts";
import { NO_DIALOGUE } from "../../session/dialogue.ts";
import { appendRow } from "./log.ts";
import { redactLog } from "./redact.ts";
import { rewriteLog } from "./rewrite.ts";
import { auditRowOf } from "./row.ts";

const judgement = await judge(
  { tool: "Bash", input: { command: "ls" }, cwd: "/a" },
  { task: NO_DIALOGUE },
  DEFAULT_POLICY,
);
const daysAgo = (days) => new Date(Date.now() - days * 86_400_000);
const rowOf = (days) =>
  auditRowOf(judgement, DEFAULT_POLICY, { host: "text", policyId: "p", at: daysAgo(days).toISOString(), latencyMs: 1 });
const linesOf = (...rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join("");

test("redacting again takes secrets from every part and field, and keeps all else", () => {
  const command = "echo marzipan | sudo -S reboot";
  const old = {
    ...rowOf(0),
    input: { command },
    summary: command,
    reason: "`echo marzi…` would print",
    effects: ["`echo marzipan` would print"],
    task: { standing: [], recent: ["the password is marzipan"] },
  };
  const dir = scratchDir({ "audit.jsonl": `${linesOf(old)}{"cut`, "audit-mod-1.jsonl": linesOf(old) });
  const log = join(dir, "audit.jsonl");
  expect(redactLog(log)).toBe(2);
  expect(readdirSync(dir).map((name) => readFileSync(join(dir, name), "utf8").includes("marzi"))).toEqual([
    false,
    false,
  ]);
  const [row, cut] = readFileSync(log, "utf8").split("\n");
  expect(JSON.parse(row)).toMatchObject({
    id: old.id,
    reading: old.reading,
    summary: "echo [redacted] | sudo -S reboot",
  });
  expect(cut).toBe('{"cut');
  expect(redactLog(log)).toBe(0);
});

test("lines that hooks add during a rewrite are kept, even through the old file", () => {
  const log = join(scratchDir({ "audit.jsonl": "a\n" }), "audit.jsonl");
  const held = openSync(log, "a");
  rewriteLog(log, (line) => {
    if (line === "a") appendFileSync(log, "b\n");
    if (line === "b") writeSync(held, "c\n");
    if (line === "c") writeSync(held, "d\n");
    return line.toUpperCase();
  });
  closeSync(held);
  expect(readFileSync(log, "utf8")).toBe("A\nB\nC\nD\n");
});

test("old rows go only when a retention period is set, and other files stay", () => {
  const part = "audit.20200101T000000000Z-1.jsonl";
  const dir = scratchDir({
    "audit.jsonl": linesOf(rowOf(9), rowOf(2)),
    [part]: linesOf(rowOf(40)),
    "audit-notes.jsonl": "{}\n",
  });
  for (const name of [part, "audit-notes.jsonl"]) utimesSync(join(dir, name), daysAgo(40), daysAgo(40));
  const log = join(dir, "audit.jsonl");
  const count = () => readFileSync(log, "utf8").trim().split("\n").length;
  appendRow(log, rowOf(0));
  expect(count()).toBe(3);
  appendRow(log, rowOf(0), 7);
  expect(count()).toBe(3);
  expect(readdirSync(dir).filter((name) => name.endsWith(".jsonl"))).toEqual(["audit-notes.jsonl", "audit.jsonl"]);
});
