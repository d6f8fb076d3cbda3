import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { shellLine } from "../launch.ts";
import { hooksTarget } from "./hooks-file.ts";
import { opencode } from "./opencode.ts";
import type { Target } from "./target.ts";

const folder = (variable: string, name: string) => resolve(process.env[variable] || join(homedir(), name));

/** These hosts run the call when a hook crashes or is missing, and block it on exit 2. */
const guardedLine = (words: readonly string[], blocks: boolean) => shellLine(words) + (blocks ? " || exit 2" : "");

export const claudeCode = hooksTarget({
  name: "claude-code",
  title: "Claude Code",
  file: () => join(folder("CLAUDE_CONFIG_DIR", ".claude"), "settings.json"),
  gating: ["PreToolUse"],
  passive: ["UserPromptSubmit", "PostToolUse", "PostToolUseFailure", "PermissionDenied"],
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
});

export const codex = hooksTarget({
  name: "codex",
  title: "Codex",
  file: () => join(folder("CODEX_HOME", ".codex"), "hooks.json"),
  gating: ["PreToolUse"],
  passive: ["UserPromptSubmit", "PostToolUse"],
  chokesOn: ["byte-order mark", "comment", "trailing comma"],
  grouped: true,
  handler: (words, { blocks, timeoutS }) => ({
    type: "command",
    command: guardedLine(words, blocks),
    timeout: timeoutS,
  }),
  timeoutSOf: ({ timeout }) => Number(timeout),
  nextStep: "Start Codex and trust Wicket's three hooks in /hooks. Until then Codex skips them, and nothing is gated.",
});

const cursor = hooksTarget({
  name: "cursor",
  title: "Cursor",
  file: () => join(homedir(), ".cursor/hooks.json"),
  gating: ["beforeShellExecution", "beforeMCPExecution", "beforeReadFile", "preToolUse"],
  passive: ["beforeSubmitPrompt", "afterShellExecution", "afterMCPExecution"],
  grouped: false,
  required: { version: 1 },
  // No timeout, because sources disagree on its unit.
  handler: (words, { event, blocks }) => ({
    command: shellLine(words),
    // This event cannot ask, so it hears only the tools that have no event of their own.
    ...(event === "preToolUse" && { matcher: "Write|Edit|StrReplace|WebFetch" }),
    ...(blocks && { failClosed: true }),
  }),
  timeoutSOf: () => Number.POSITIVE_INFINITY,
  nextStep: "Restart Cursor.",
});

export const gemini = hooksTarget({
  name: "gemini",
  title: "Gemini CLI",
  file: () => join(folder("GEMINI_CLI_HOME", ""), ".gemini/settings.json"),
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
});

const copilot = hooksTarget({
  name: "copilot",
  title: "Copilot CLI",
  file: () => join(folder("COPILOT_HOME", ".copilot"), "hooks/wicket.json"),
  gating: ["preToolUse"],
  passive: ["userPromptSubmitted", "postToolUse"],
  ownsFile: true,
  grouped: false,
  required: { version: 1 },
  // Copilot blocks on any failure by itself.
  handler: ([exec, ...args], { timeoutS }) => ({ type: "command", exec, args, timeoutSec: timeoutS }),
  timeoutSOf: ({ timeoutSec }) => Number(timeoutSec),
  nextStep: "Start a new Copilot CLI session.",
});

export const TARGETS: readonly Target[] = [claudeCode, codex, cursor, gemini, copilot, opencode];
