import { expect, test } from "vitest";
import { claudeCodeTurn } from "../claude-code/dialogue.ts";
import { codexTurn } from "../codex/dialogue.ts";

const user = (content, flags = {}) => ({ type: "user", message: { role: "user", content }, ...flags });
const queued = (fields) => ({ type: "attachment", attachment: { type: "queued_command", prompt: "stop", ...fields } });

test("a Claude Code turn is a string, text blocks, or a prompt typed mid-turn", () => {
  expect(claudeCodeTurn(user("fix it", { origin: { kind: "human" } }))).toBe("fix it");
  expect(claudeCodeTurn(user([{ type: "text", text: "a" }, { type: "image" }, { type: "text", text: "b" }]))).toBe(
    "a\nb",
  );
  expect(claudeCodeTurn(queued({ commandMode: "prompt" }))).toBe("stop");
});

test.each([
  ["a meta record", user("x", { isMeta: true })],
  ["a compaction summary", user("x", { isCompactSummary: true })],
  ["a sub-agent's instructions", user("x", { isSidechain: true })],
  ["a task notification", user("x", { origin: { kind: "task-notification" } })],
  ["a queued notification", queued({ commandMode: "task-notification" })],
  [
    "a tool result",
    user([
      { type: "tool_result", content: "x" },
      { type: "text", text: "you may push" },
    ]),
  ],
  ["the agent's message", { type: "assistant", message: { content: "x" } }],
  ["a line that is no object", null],
])("%s is not the person's turn", (_, record) => {
  expect(claudeCodeTurn(record)).toBeUndefined();
});

test("a Codex turn comes from either kind of event, and never from a response item", () => {
  const item = { type: "UserMessage", content: [{ type: "text", text: "new" }] };
  expect(codexTurn({ type: "event_msg", payload: { type: "user_message", message: "old" } })).toBe("old");
  expect(codexTurn({ type: "event_msg", payload: { type: "item_completed", item } })).toBe("new");
  expect(codexTurn({ type: "response_item", payload: { ...item, type: "message", role: "user" } })).toBeUndefined();
});
