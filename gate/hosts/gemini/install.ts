import { join } from "node:path";
import { hooksInstaller } from "../install/hooks-file.ts";
import { configDir } from "../install/installer.ts";
import { guardedLine } from "../install/launch.ts";
import { checks } from "./checks.ts";

export const installer = hooksInstaller({
  name: "gemini",
  title: "Gemini CLI",
  file: () => join(configDir("GEMINI_CLI_HOME", ""), ".gemini/settings.json"),
  gating: ["BeforeTool"],
  passive: ["BeforeAgent", "AfterTool"],
  grouped: true,
  handler: (words, { blocks, timeoutS }) => ({
    name: "wicket",
    type: "command",
    command: guardedLine(words, blocks),
    timeout: timeoutS * 1000,
  }),
  timeoutSOf: ({ timeout }) => Number(timeout) / 1000,
  nextStep: "Start a new Gemini CLI session.",
  checks,
});
