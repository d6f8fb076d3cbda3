import { join } from "node:path";
import { hooksInstaller } from "../install/hooks-file.ts";
import { configDir } from "../install/installer.ts";
import { checks } from "./checks.ts";

export const installer = hooksInstaller({
  name: "copilot",
  title: "Copilot CLI",
  file: () => join(configDir("COPILOT_HOME", ".copilot"), "hooks/wicket.json"),
  gating: ["preToolUse"],
  passive: ["userPromptSubmitted", "postToolUse", "agentStop"],
  ownsFile: true,
  grouped: false,
  required: { version: 1 },
  // Copilot blocks on any failure by itself.
  handler: ([exec, ...args], { timeoutS }) => ({ type: "command", exec, args, timeoutSec: timeoutS }),
  timeoutSOf: ({ timeoutSec }) => Number(timeoutSec),
  nextStep: "Start a new Copilot CLI session.",
  checks,
});
