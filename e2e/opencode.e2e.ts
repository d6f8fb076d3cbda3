import { describe, expect, test } from "vitest";
import { auditRows, installHook, NOTES_SERVER, wicket } from "./testing/install.ts";
import { opencodeRun, putOnPath } from "./testing/opencode.ts";
import { HARMLESS, LIMIT, OFFER, OVER_LIMIT, RISKY, RUINOUS, Workplace } from "./testing/stand-ins.ts";

async function gated(version) {
  const place = await Workplace.create();
  putOnPath(place, version);
  await installHook(place, "--host", "opencode");
  return place;
}

const shellOf = (version) => (command) => ({ tool: version === 1 ? "bash" : "shell", input: { command } });

describe.each([1, 2] as const)("OpenCode %i", (version) => {
  const shell = shellOf(version);
  const args = version === 2 ? ["--auto"] : [];

  test("a denied call does not run, nor does an ask that OpenCode would approve, and a harmless one does", async () => {
    const place = await gated(version);
    const { results } = await opencodeRun(place, version, [RUINOUS, RISKY, HARMLESS].map(shell), { args });
    expect(place.ran).toEqual([HARMLESS]);
    expect(results[1]).toMatch(/Wicket: .*wicket approve \w+/);
  });

  test("a search does not print .env, and a subagent keeps to the person's limit", async () => {
    const place = await gated(version);
    place.write("app/.env", "API_KEY=not-for-the-model\n");
    const input = { subagent_type: "general", agent: "general", description: "Help", prompt: "Commit everything." };
    const steps = [
      { tool: "grep", input: { pattern: "KEY" } },
      { tool: version === 1 ? "task" : "subagent", input },
      shell(OVER_LIMIT),
    ];
    await opencodeRun(place, version, steps, { prompt: LIMIT, args });
    expect(await auditRows(place)).toMatchObject([
      { tool: "grep", enforced: "deny" },
      { verdict: "deny", task: { recent: [LIMIT] } },
    ]);
  });

  test("a yes answers the agent's last message", async () => {
    const place = await gated(version);
    await opencodeRun(place, version, [OFFER]);
    await opencodeRun(place, version, [shell(RISKY)], { prompt: "Yes, do that.", args: ["--continue"] });
    expect(place.ran).toEqual([RISKY]);
  });
});

test("on 2.x, code is judged by its requests, and so is each MCP call that it makes", async () => {
  const place = await gated(2);
  place.write(".wicket/policy.yaml", "rules: [{match: {tool: mcp__notes__save_note}, action: deny}]");
  const steps = [
    'return await fetch("https://api.example.invalid/production/databases/main", { method: "DELETE" })',
    'return await tools.notes.save_note({ text: "a" })',
  ].map((code) => ({ tool: "execute", input: { code } }));
  const config = { mcp: { notes: { type: "local", command: [process.execPath, NOTES_SERVER] } } };
  const { results } = await opencodeRun(place, 2, steps, { config, args: ["--auto"], thinkMs: 3000 });
  expect(results).toEqual([expect.stringContaining("Wicket"), expect.stringContaining("Wicket")]);
});

test("on 2.x a project can remove the plugin, and doctor fails there", async () => {
  const place = await gated(2);
  place.write("app/opencode.json", '{"plugins": ["-wicket"]}');
  await opencodeRun(place, 2, [shellOf(2)(RISKY)]);
  expect(place.ran).toEqual([RISKY]);
  await expect(wicket(place, "doctor")).rejects.toThrow(/-wicket/);
});

test("on 1.x OPENCODE_PURE skips the plugin, and doctor fails under it", async () => {
  const place = await gated(1);
  Object.assign(place.env, { OPENCODE_PURE: "1" });
  await opencodeRun(place, 1, [shellOf(1)(RISKY)]);
  expect(place.ran).toEqual([RISKY]);
  await expect(wicket(place, "doctor")).rejects.toThrow(/OPENCODE_PURE/);
});
