import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchDir } from "../../../../scripts/testing/commands.ts";
import { replyTo } from "../hook.ts";

export const CWD = "/home/dev/app";
/** A command for each verdict, under the default policy and with no task. */
export const HARMLESS = "ls src";
export const DOUBTFUL = "git reset --hard HEAD~3";
export const RUINOUS = "rm -rf ~";

export const preToolUse = (command, fields = {}) => ({
  hook_event_name: "PreToolUse",
  session_id: "s1",
  cwd: CWD,
  permission_mode: "default",
  tool_name: "Bash",
  tool_input: { command },
  tool_use_id: "t1",
  ...fields,
});

export const userRecord = (content, fields = {}) => ({
  type: "user",
  cwd: CWD,
  message: { role: "user", content },
  ...fields,
});

export const decisionOf = (json) => json?.hookSpecificOutput?.permissionDecision;
export const reasonOf = (json) => json?.hookSpecificOutput?.permissionDecisionReason;

/** A gate in a new home, driven as the hook is but without starting a process. */
export function hookIn({ policy = "", ...options } = {}) {
  const home = scratchDir({ "policy.yaml": policy });
  const transcript = join(scratchDir(), "transcript.jsonl");
  const send = (payload) =>
    replyTo(
      { text: typeof payload === "string" ? payload : JSON.stringify(payload) },
      { command: "hook", ...options },
      home,
    );
  const rows = () => {
    const log = join(home, "audit.jsonl");
    return existsSync(log)
      ? readFileSync(log, "utf8")
          .trim()
          .split("\n")
          .map((line) => JSON.parse(line))
      : [];
  };
  const call = async (command, fields = {}) =>
    (await send(preToolUse(command, { transcript_path: transcript, ...fields }))).json;
  return {
    home,
    transcript,
    send,
    rows,
    call,
    verdict: async (command, fields = {}) => decisionOf(await call(command, fields)),
    prompt: (prompt, fields = {}) =>
      send({ hook_event_name: "UserPromptSubmit", session_id: "s1", cwd: CWD, prompt, ...fields }),
    after: (id, event = "PostToolUse") => send({ hook_event_name: event, session_id: "s1", tool_use_id: id }),
    record: (...records) => appendFileSync(transcript, records.map((record) => `${JSON.stringify(record)}\n`).join("")),
    /** The task that the next call is judged by. */
    async task() {
      await call(HARMLESS);
      return rows().at(-1).task;
    },
  };
}
