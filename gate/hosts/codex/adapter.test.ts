import { expect, test } from "vitest";
import { scratchDir } from "../../../scripts/testing/commands.ts";
import { replyTo } from "../hook/hook.ts";

async function isStopped(host: string, command: string) {
  const text = JSON.stringify({ tool_name: "Bash", tool_input: { command }, cwd: "/home/dev/app" });
  return (await replyTo({ text }, { command: "hook", host }, scratchDir())).json !== undefined;
}

test.each(["sh", "bash -il", "cd src && exec /bin/zsh --login", "env A=1 python3 -u", "node", "bash -c bash"])(
  "%s opens a prompt, which only Codex can type into unseen",
  async (command) => {
    expect([await isStopped("codex", command), await isStopped("claude-code", command)]).toEqual([true, false]);
  },
);

test.each([
  "bash --version",
  "node --test",
  "python3 -V",
  "echo ls | sh",
  "python3 - <<E\nprint(1)\nE",
  "sh < a.sh",
  "which bash",
])("%j opens none", async (command) => expect(await isStopped("codex", command)).toBe(false));
