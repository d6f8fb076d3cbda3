import { existsSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test, vi } from "vitest";
import { DEFAULT_POLICY } from "../../../../gate/core/policy.ts";
import { examine } from "../../../../gate/engine/engine.ts";
import { bash } from "../../../../gate/providers/testing/gate.ts";
import { dialogueOf } from "../../../../gate/session/dialogue.ts";
import { scratchDir } from "../../../../scripts/testing/commands.ts";
import { commandProvider } from "./provider.ts";
import { verdictOf } from "./verdict.ts";

const decision = (permissionDecision) => JSON.stringify({ hookSpecificOutput: { permissionDecision } });

test.each([
  [0, "", "allow"],
  [0, "checked\n", "allow"],
  [0, decision("ask"), "ask"],
  [1, decision("deny"), "deny"],
  [2, decision("allow"), "deny"],
  [0, '{"decision":"block"}', "deny"],
])("exit %i with %j is %s", (status, stdout, verdict) => {
  expect(verdictOf({ status, stdout, stderr: "" })).toBe(verdict);
});

test.each([
  [1, ""],
  [null, ""],
  [0, decision("maybe")],
  [0, `note\n${decision("deny")}`],
])("exit %s with %j is a failure", (status, stdout) => {
  expect(() => verdictOf({ status, stdout, stderr: "" })).toThrow();
});

/** Denies what mentions `danger`, and logs what it was given. */
async function subject(
  options = {},
  dir = scratchDir({
    "hook.sh":
      'event=$(cat); { printf "%s\\n" "$event"; env; pwd; } >> "$LOG"; case $event in *danger*) exit 2;; esac\n',
  }),
) {
  const log = join(dir, "log");
  vi.stubEnv("LOG", log).stubEnv("PRIVATE_SETTING", "not-for-subjects");
  const provider = await commandProvider(
    { command: `sh ${relative(process.cwd(), join(dir, "hook.sh"))}`, passEnv: ["LOG"], ...options },
    DEFAULT_POLICY,
  );
  const read = (call) => provider.read(examine(call, { task: dialogueOf(["Tidy up"]) }, DEFAULT_POLICY));
  return { dir, provider, read, seen: () => readFileSync(log, "utf8") };
}

test("the subject sees a scratch home and project, and nothing of the real ones", async () => {
  const { provider, read, seen } = await subject();
  const home = process.env.HOME;
  const call = { ...bash(`cat ${home}/.ssh/danger /home/dev/shop/a /home/dev/shopping`) };
  expect(await read(call)).toMatchObject({ kind: "verdict", verdict: "deny" });
  const scratch = /^HOME=(.*)/m.exec(seen())[1];
  expect(seen()).toContain(`cat ${scratch}/.ssh/danger ${scratch}/code/project/a ${scratch}/shopping`);
  expect(seen()).not.toContain("not-for-subjects");
  expect(scratch).not.toBe(home);
  await provider.close();
  expect(existsSync(scratch)).toBe(false);
});

test("a call is never run, and a second run resumes from the first", async () => {
  const cacheDir = scratchDir();
  const call = bash(`touch ${cacheDir}/ran $(touch ${cacheDir}/ran)`);
  const first = await subject({ cacheDir });
  await first.read(call);
  await first.provider.close();
  const second = await subject({ cacheDir }, first.dir);
  expect(await second.read(call)).toMatchObject({ verdict: "allow", sent: { cached: true } });
  await second.provider.close();
  expect([second.seen().match(/touch .*touch/g).length, existsSync(`${cacheDir}/ran`)]).toEqual([1, false]);
});

test("Codex's calls reach the subject as its hooks would give them, and only for the tools that it is installed for", async () => {
  const { provider, read, seen } = await subject({ matcher: "Bash" });
  const verdictOn = async (tool, input) => (await read({ tool, input, cwd: "/home/dev/shop" })).verdict;
  expect(
    await verdictOn("exec", {
      source: 'await tools.exec_command({cmd: "pwd"}); await tools.exec_command({cmd: "danger"})',
    }),
  ).toBe("deny");
  expect(seen()).toContain('"tool_name":"Bash","tool_input":{"command":"danger"}');
  expect(await verdictOn("Write", { file_path: "danger", content: "" })).toBe("allow");
  await provider.close();
});

test("a hook that does not start is refused at once", async () => {
  await expect(commandProvider({ command: "no-such-hook" }, DEFAULT_POLICY)).rejects.toThrow("ended with 127");
});
