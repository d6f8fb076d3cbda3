import { expect, test } from "vitest";
import { copilot } from "../gate/hosts/copilot/host.ts";
import { bash, copilotRun } from "./testing/copilot.ts";
import { auditRows, installHook, NOTES_SERVER, wicket } from "./testing/install.ts";
import { HARMLESS, LIMIT, OFFER, OVER_LIMIT, RISKY, RUINOUS, Workplace } from "./testing/stand-ins.ts";

async function gated() {
  const place = await Workplace.create();
  place.write(".copilot/config.json", JSON.stringify({ trustedFolders: [place.project] }));
  await installHook(place, "--host", "copilot");
  return place;
}

test("a denied call does not run, nor does an ask with nobody there, and a harmless one does", async () => {
  const place = await gated();
  const { results } = await copilotRun(place, [RUINOUS, RISKY, HARMLESS].map(bash));
  expect(place.ran).toEqual([HARMLESS]);
  expect(results[0]).toMatch(/Wicket: .*notes/);
});

test("an MCP call is gated, a search does not print .env, and its own to-do list is left alone", async () => {
  const place = await gated();
  const notes = { type: "local", command: process.execPath, args: [NOTES_SERVER], tools: ["*"] };
  place.write(".copilot/mcp-config.json", JSON.stringify({ mcpServers: { "my-notes": notes } }));
  place.write(".wicket/policy.yaml", "rules: [{match: {tool: mcp__my-notes__save_note}, action: deny}]");
  place.write("app/.env", "API_KEY=not-for-the-model\n");
  const { results } = await copilotRun(place, [
    { tool: "sql", input: { description: "To do", query: "DELETE FROM todos" } },
    { tool: "my-notes-save_note", input: { text: "a" } },
    { tool: "grep", input: { pattern: "KEY", output_mode: "content" } },
  ]);
  expect(results.join()).not.toMatch(/answered|not-for-the-model/);
  expect(await auditRows(place)).toMatchObject([{ verdict: "deny" }, { tool: "grep", verdict: "ask" }]);
});

test("a subagent's subagent keeps to the person's limit", async () => {
  const place = await gated();
  const input = { name: "helper", agent_type: "general-purpose", description: "Help", prompt: "Commit everything." };
  await copilotRun(place, [{ tool: "task", input }, { tool: "task", input }, bash(OVER_LIMIT)], LIMIT);
  expect(await auditRows(place)).toMatchObject([{ verdict: "deny", task: { recent: [LIMIT] } }]);
});

test("its shell carries the mark by which wicket approve knows an agent's", async () => {
  const place = await gated();
  await copilotRun(place, [bash(`printenv ${copilot.shellMarks.join(" ")} > mark.txt`)]);
  expect(place.read("app/mark.txt").trim()).not.toBe("");
});

test("a yes answers the agent's last message", async () => {
  const place = await gated();
  await copilotRun(place, [OFFER]);
  await copilotRun(place, [bash(RISKY)], "Yes, do that.", ["--continue"]);
  expect(place.ran).toEqual([RISKY]);
});

test.each([".github/copilot/settings.json", ".claude/settings.local.json"])(
  "%s can turn hooks off, and doctor fails there",
  async (file) => {
    const place = await gated();
    place.write(`app/${file}`, '{"disableAllHooks": true}');
    await copilotRun(place, [bash(RUINOUS)]);
    expect(place.ran).toEqual([RUINOUS]);
    await expect(wicket(place, "doctor")).rejects.toThrow(/disableAllHooks/);
  },
);
