import { join } from "node:path";
import { hooksInstaller } from "../install/hooks-file.ts";
import { configDir } from "../install/installer.ts";
import { checks } from "./checks.ts";

export const installer = hooksInstaller({
  name: "claude-code",
  title: "Claude Code",
  file: () => join(configDir("CLAUDE_CONFIG_DIR", ".claude"), "settings.json"),
  gating: ["PreToolUse"],
  passive: ["UserPromptSubmit", "PostToolUse", "PostToolUseFailure", "PermissionDenied", "Stop"],
  chokesOn: ["comment", "trailing comma"],
  grouped: true,
  handler: ([command, ...args], { blocks, timeoutS }) => ({
    type: "command",
    command,
    args,
    timeout: timeoutS,
    ...(blocks && { onFailure: "block" }),
  }),
  timeoutSOf: ({ timeout }) => Number(timeout),
  nextStep: "Start a new Claude Code session.",
  checks,
});
