import { join } from "node:path";
import { hooksInstaller } from "../install/hooks-file.ts";
import { configDir } from "../install/installer.ts";
import { guardedLine } from "../install/launch.ts";
import { checks } from "./checks.ts";

const folder = () => join(configDir("GEMINI_CLI_HOME", ""), ".gemini");

export const installer = hooksInstaller({
  name: "gemini",
  title: "Gemini CLI",
  file: () => join(folder(), "settings.json"),
  // In a folder that is not trusted only an extension's hooks run. Elsewhere Gemini runs two equal hooks once.
  companions: (hooks) => ({
    [join(folder(), "extensions/wicket/hooks/hooks.json")]: hooks,
    [join(folder(), "extensions/wicket/gemini-extension.json")]: '{ "name": "wicket", "version": "1.0.0" }\n',
  }),
  gating: ["BeforeTool"],
  passive: ["BeforeAgent", "AfterTool", "AfterAgent"],
  grouped: true,
  handler: (words, { blocks, timeoutS }) => ({
    name: "wicket",
    type: "command",
    command: guardedLine(words, blocks),
    // Gemini starts the hook through bash, with the project's .env loaded.
    env: { BASH_ENV: "" },
    timeout: timeoutS * 1000,
  }),
  timeoutSOf: ({ timeout }) => Number(timeout) / 1000,
  nextStep: "Start a new Gemini CLI session.",
  checks,
});
