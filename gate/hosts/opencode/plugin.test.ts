import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { built, scratchDir } from "../../../scripts/testing/commands.ts";
import { CWD, DOUBTFUL, HARMLESS, RUINOUS } from "../hook/testing/session.ts";

const { pluginV1, pluginV2 } = await import(join(dirname(built("wicket")), "opencode.mjs"));

test("1.x blocks an ask with a code, which the person's message approves and a subagent's does not", async () => {
  const hooks = await pluginV1({ home: scratchDir() })({ directory: CWD });
  const run = (command) =>
    hooks["tool.execute.before"]({ tool: "bash", sessionID: "s", callID: "c" }, { args: { command } });
  await expect(run(HARMLESS)).resolves.toBeUndefined();
  const [text] = /wicket approve \w+/.exec(await run(DOUBTFUL).catch(String));
  await hooks.event({ event: { type: "session.created", properties: { info: { id: "child", parentID: "s" } } } });
  await hooks["chat.message"]({ sessionID: "child" }, { parts: [{ type: "text", text }] });
  await expect(run(DOUBTFUL)).rejects.toThrow("Nobody can be asked");
  await hooks["chat.message"]({ sessionID: "s" }, { parts: [{ type: "text", text }] });
  await expect(run(DOUBTFUL)).resolves.toBeUndefined();
});

async function version2(parents = {}) {
  const hooks = {};
  const domain = { hook: (name, handler) => Object.assign(hooks, { [name]: handler }) };
  const session = { ...domain, get: async ({ sessionID }) => ({ parentID: parents[sessionID] }) };
  const context = { location: { directory: CWD }, tool: domain, permission: domain, session };
  await pluginV2({ home: scratchDir() }).setup(context);
  const run = (command, sessionID = "s") =>
    hooks["execute.before"]({ tool: "shell", input: { command }, sessionID, id: command });
  return { hooks, run };
}

test("2.x refuses an ask with a code, and judges a permission that no tool call stands behind", async () => {
  const { hooks, run } = await version2();
  await expect(run(HARMLESS)).resolves.toBeUndefined();
  await expect(run(DOUBTFUL)).rejects.toThrow("wicket approve");
  const evaluations = [RUINOUS, HARMLESS].map((line) => ({
    sessionID: "s",
    action: "shell",
    resources: [line],
    effect: "ask",
  }));
  for (const evaluation of evaluations) await hooks.evaluate(evaluation);
  expect(evaluations.map(({ effect }) => effect)).toEqual(["deny", "ask"]);
});

test("a subagent at any depth keeps to the person's limits, and its prompt lifts none", async () => {
  const { hooks, run } = await version2({ child: "s", grandchild: "child" });
  await hooks.prompt({ sessionID: "s", prompt: { text: "Mend the build. Do not commit anything." } });
  await hooks.prompt({ sessionID: "grandchild", prompt: { text: "Commit it now." } });
  await expect(run("git commit -m x", "grandchild")).rejects.toThrow("Wicket");
  await expect(run("git commit -m x", "another")).resolves.toBeUndefined();
});
