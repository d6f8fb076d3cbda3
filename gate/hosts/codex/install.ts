import { join } from "node:path";
import { hooksInstaller } from "../install/hooks-file.ts";
import { configDir } from "../install/installer.ts";
import { guardedLine } from "../install/launch.ts";
import { checks } from "./checks.ts";

export const installer = hooksInstaller({
  name: "codex",
  title: "Codex",
  file: () => join(configDir("CODEX_HOME", ".codex"), "hooks.json"),
  gating: ["PreToolUse"],
  passive: ["UserPromptSubmit", "PostToolUse", "Stop"],
  chokesOn: ["byte-order mark", "comment", "trailing comma"],
  grouped: true,
  keepsVariables: true,
  handler: (words, { blocks, timeoutS }) => ({
    type: "command",
    command: guardedLine(words, blocks),
    timeout: timeoutS,
  }),
  timeoutSOf: ({ timeout }) => Number(timeout),
  nextStep: "Start Codex and trust Wicket's four hooks in /hooks. Until then Codex skips them, and nothing is gated.",
  checks,
});
