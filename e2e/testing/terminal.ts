import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { onTestFinished } from "vitest";
import { CLAUDE } from "./claude-code.ts";
import { type Script, startModel } from "./model.ts";
import { DUMMY_KEY, type Scratch } from "./scratch.ts";

export async function claudeTerminal(scratch: Scratch, steps: Script, mode = "default") {
  const onboarded = {
    hasCompletedOnboarding: true,
    customApiKeyResponses: { approved: [DUMMY_KEY.slice(-20)] },
    projects: { [scratch.project]: { hasTrustDialogAccepted: true } },
  };
  scratch.write(".claude/.claude.json", JSON.stringify(onboarded));
  const model = await startModel(steps);
  onTestFinished(model.close);
  return terminal(scratch, [CLAUDE, "--permission-mode", mode], { ANTHROPIC_BASE_URL: model.url }, /❯/);
}

/** A client's own screen, in a tmux server on a socket in the scratch home. It ends with the test. */
export async function terminal(scratch: Scratch, command: string[], variables: object, ready: RegExp) {
  const env = { TERM: "xterm-256color", ...variables };
  const tmux = (...args: string[]) =>
    scratch.run("tmux", ["-f", "/dev/null", "-S", join(scratch.home, "tmux"), ...args], { env });
  await tmux("new-session", "-d", "-x", "220", "-y", "70", ...command);
  onTestFinished(async () => {
    await tmux("kill-server");
  });

  /** The screen, once it shows the text. */
  async function shows(text: RegExp): Promise<string> {
    let screen = "";
    for (let tries = 0; tries < 200 && !text.test(screen); tries++) {
      await sleep(200);
      screen = await tmux("capture-pane", "-p");
    }
    if (!text.test(screen)) throw new Error(`The screen never showed ${text}:\n${screen}`);
    return screen;
  }

  /** An Enter that comes too soon after text is taken for a part of it. */
  async function press(key: string) {
    await sleep(1000);
    await tmux("send-keys", key);
  }

  return {
    shows,
    press,
    async type(text: string, pasted?: string) {
      await shows(ready);
      await tmux("send-keys", "-l", text);
      if (pasted) await tmux("set-buffer", pasted, ";", "paste-buffer", "-p");
      await press("Enter");
    },
  };
}
