import { homedir } from "node:os";
import { join } from "node:path";
import { hooksInstaller } from "../install/hooks-file.ts";
import { shellLine } from "../install/launch.ts";

export const installer = hooksInstaller({
  name: "cursor",
  title: "Cursor",
  file: () => join(homedir(), ".cursor/hooks.json"),
  gating: ["beforeShellExecution", "beforeMCPExecution", "beforeReadFile", "preToolUse"],
  passive: ["beforeSubmitPrompt", "afterShellExecution", "afterMCPExecution", "afterAgentResponse"],
  grouped: false,
  required: { version: 1 },
  // No timeout, because sources disagree on its unit.
  handler: (words, { event, blocks }) => ({
    command: shellLine(words),
    // This event cannot ask, so it hears every tool but those with an event of their own.
    ...(event === "preToolUse" && { matcher: "Write|Delete|Grep|^(?!Shell$|Read$|MCP:).+" }),
    ...(blocks && { failClosed: true }),
  }),
  timeoutSOf: () => Number.POSITIVE_INFINITY,
  nextStep: "Restart Cursor.",
});
