import { homedir } from "node:os";
import { type Call, toolUseOf } from "#gate/core";
import { callsInScript, type Examination, isWithin, renameFolders, resolve } from "#gate/engine";

/** Stand for the scratch folders, whose names change from run to run, so that equal calls have equal cache keys. */
export const PROJECT_MARK = "@wicket-project@";
export const HOME_MARK = "@wicket-home@";

/** A call as a hook is given it. */
export interface HookCall extends Pick<Call, "tool" | "input" | "cwd" | "permissionMode"> {
  readonly prompts: readonly string[];
}

/** Codex's transcripts name the shell tool differently from its hooks. */
const CODEX_SHELL = /^(?:exec_command|shell|shell_command|local_shell|container\.exec)$/;

/** The events that a hook would get for a call: one, or for a script, one for each call in it. */
export function hookCallsOf({ call, use, task, analysis: { place, unreadable } }: Examination): HookCall[] {
  const { project, home } = place;
  // The project may be the home, or lie above it. Then it has no folder of its own to move.
  const folders = {
    ...(!isWithin(home, project) && { [project]: PROJECT_MARK }),
    [home]: HOME_MARK,
    [homedir()]: HOME_MARK,
  };
  const moved = <T>(value: T): T =>
    JSON.parse(JSON.stringify(value), (_, item) => (typeof item === "string" ? renameFolders(item, folders) : item));
  const calls = use.kind === "script" && unreadable === undefined ? callsInScript(use.source) : [call];
  return calls.map(({ tool, input }) => {
    const inner = toolUseOf({ tool, input });
    const isCodexShell = inner.kind === "shell" && CODEX_SHELL.test(tool);
    const cwd = moved(resolve((isCodexShell && inner.dir) || ".", place.cwd));
    return {
      tool: isCodexShell ? "Bash" : tool,
      input: moved(isCodexShell ? { command: inner.command } : input),
      // The folder is made, so it must lie in the scratch home.
      cwd: cwd.startsWith("@wicket-") ? cwd : PROJECT_MARK,
      permissionMode: call.permissionMode,
      prompts: moved(task.recent),
    };
  });
}
