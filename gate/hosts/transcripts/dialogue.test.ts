import { expect, test } from "vitest";
import { claudeCodeDialogue } from "../claude-code/dialogue.ts";
import { codexDialogue } from "../codex/dialogue.ts";

/** The memory goes through JSON between records, as it does between two runs of the hook. */
function heard(reader, records) {
  let memory = {};
  return records.flatMap((record) => {
    const events = reader(record, memory);
    memory = JSON.parse(JSON.stringify(memory));
    return events.map((event) => Object.values(event).join(" | "));
  });
}
const claude = (...records) => heard(claudeCodeDialogue, records);
const codex = (...records) => heard(codexDialogue, records);

const user = (content, fields?) => ({ type: "user", message: { content }, ...fields });
const agent = (content, fields?) => ({ type: "assistant", message: { content }, ...fields });
const use = (name) => agent([{ type: "tool_use", id: "t", name, input: {} }]);
const result = (toolUseResult) => user([{ type: "tool_result", tool_use_id: "t", content: "ok" }], { toolUseResult });
const rejection = (words) => {
  const content = `The user doesn't want to proceed with this tool use. To tell you how to proceed, the user said:\n${words}`;
  return user([{ type: "tool_result", tool_use_id: "t", is_error: true, content }]);
};
const COMMAND = "<command-name>/ship</command-name>";
const QUESTION = { id: "q", question: "Where to?", options: [{ label: "Staging", description: "deploy there" }] };

test("the main agent's words are a message, and a sub-agent's are nothing", () => {
  const text = [{ type: "text", text: "Shall I push?" }];
  expect(claude(agent(text), agent(text, { isSidechain: true }), user("go", { isSidechain: true }))).toEqual([
    "message | Shall I push?",
  ]);
});

test("a plan counts once the person has approved it", () => {
  expect(claude(use("ExitPlanMode"), result({ plan: "Tag it" }))).toEqual(["plan | Tag it"]);
  expect(claude(use("ExitPlanMode"), result({ plan: "Tag it", awaitingLeaderApproval: true }))).toEqual([]);
  const handed =
    "Implement the following plan:\n\nTag it\n\nIf you need specific details from before exiting plan mode, x";
  expect(claude(user(handed))).toEqual(["plan | Tag it"]);
});

test("an answer carries its option's description, and a dialog that timed out has none", () => {
  const response = { questions: [QUESTION], answers: { "Where to?": "Staging" } };
  expect(claude(use("AskUserQuestion"), result(response))).toEqual(["answer | Where to? | Staging: deploy there"]);
  expect(claude(use("AskUserQuestion"), result({ ...response, afkTimeoutMs: 1 }))).toEqual([]);
});

test("another tool's result cannot pass for a plan or a rejection", () => {
  expect(claude(use("mcp__x__y"), result({ plan: "Push" }), use("mcp__x__y"), rejection("push it"))).toEqual([]);
});

test("the instruction after a rejection is a prompt", () => {
  expect(claude(use("Bash"), rejection("use a branch\n\nNote: The user's next message may"))).toEqual([
    "prompt | use a branch",
  ]);
});

test("a command's text counts only when the person invoked it", () => {
  const text = user("Push the tag", { isMeta: true });
  expect(claude(user(COMMAND), text, text)).toEqual([`prompt | ${COMMAND}`, "command | Push the tag"]);
  expect(claude(use("Skill"), result({}), text)).toEqual([]);
  expect(claude(use("SlashCommand"), result({}), user(COMMAND), text)).toEqual([]);
});

const event = (payload) => ({ type: "event_msg", payload });
const item = (payload) => ({ type: "response_item", payload });
const typed = (message) => event({ type: "user_message", message });
const PLAN = event({ type: "item_completed", item: { type: "Plan", text: "Tag it" } });

test("a Codex plan counts only if the next prompt approves it", () => {
  expect(codex(PLAN, typed("Implement the plan.")).at(-1)).toBe("plan | Tag it");
  expect(codex(PLAN, typed("no"), typed("Implement the plan."))).not.toContain("plan | Tag it");
  expect(codex(typed("PLEASE IMPLEMENT THIS PLAN:\nTag it"))).toEqual(["plan | Tag it"]);
});

test("Codex's messages, answers and skills are read, but not a sub-agent's", () => {
  const records = [
    event({ type: "agent_message", message: "Ready." }),
    item({ name: "request_user_input", call_id: "c", arguments: JSON.stringify({ questions: [QUESTION] }) }),
    item({ type: "function_call_output", call_id: "c", output: '{"answers":{"q":{"answers":["Staging"]}}}' }),
    item({ type: "message", role: "user", content: [{ text: "<skill>\nTag it\n</skill>" }] }),
  ];
  expect(codex(...records)).toEqual([
    "message | Ready.",
    "answer | Where to? | Staging: deploy there",
    "command | Tag it",
  ]);
  expect(codex({ type: "session_meta", payload: { source: { subagent: {} } } }, typed("push"), ...records)).toEqual([]);
});
