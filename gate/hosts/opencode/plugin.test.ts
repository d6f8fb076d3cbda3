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

test("2.x raises the host's own effect and never lowers it", async () => {
  const hooks = {};
  const domain = { hook: (name, handler) => Object.assign(hooks, { [name]: handler }) };
  await pluginV2({ home: scratchDir() }).setup({ location: { directory: CWD }, tool: domain, permission: domain });
  const effectOf = async (command, effect, id) => {
    if (id) await hooks["execute.before"]({ tool: "shell", input: { command }, sessionID: "s", id });
    const evaluation = {
      sessionID: id ? "s" : "other",
      action: "shell",
      resources: [command],
      source: id && { id },
      effect,
    };
    await hooks.evaluate(evaluation);
    return evaluation.effect;
  };
  expect(await effectOf(DOUBTFUL, "allow", "1")).toBe("ask");
  expect(await effectOf(DOUBTFUL, "deny", "2")).toBe("deny");
  expect(await effectOf(HARMLESS, "ask", "3")).toBe("ask");
  expect(await effectOf(HARMLESS, "allow", "4")).toBe("allow");
  expect(await effectOf(RUINOUS, "allow")).toBe("deny");
  await expect(effectOf(RUINOUS, "allow", "5")).rejects.toThrow();
});
