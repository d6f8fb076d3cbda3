import type { Call } from "../../core/call.ts";
import { contentText, type Fields, fieldsOf, isFields, parseJson, stringOf } from "../../core/fields.ts";
import {
  NAMELESS_CALL,
  type Reader,
  type Result,
  saidAt,
  type TranscriptFormat,
  type TranscriptStep,
} from "../transcripts/format.ts";
import { codexDialogue } from "./dialogue.ts";

const REJECTED = /^(?:(?:exec command|patch|user) rejected|.{0,80}rejected by (?:the )?user)/;
const NEVER_RAN =
  /^(?:\w+ (?:call )?blocked by PreToolUse|failed to parse function|apply_patch verification failed|unsupported call)/;
const FAILED =
  /^(?:Script failed|aborted)|(?:^Process exited with code |^Exit code: |"metadata":\{"exit_code":)-?[1-9]/m;
const SWITCHES_BRANCH = /\b(?:git (?:checkout|switch)|gh pr checkout)\b/;

export const format: TranscriptFormat = {
  client: "Codex",
  places: (home, { CODEX_HOME }) =>
    ["sessions", "archived_sessions"].map((name) => `${CODEX_HOME || `${home}/.codex`}/${name}`),
  reader,
};

function reader({ stem }: { stem: string }): Reader {
  let session: string | undefined;
  let cwd = "";
  let branch: string | undefined;
  const memory = {};
  return (record) => {
    const { type, payload } = record;
    if (typeof type !== "string" || !isFields(payload)) return undefined;
    const steps: TranscriptStep[] = [];
    const at = stringOf(record.timestamp);
    if (type === "session_meta" || type === "turn_context") cwd = stringOf(payload.cwd) ?? cwd;
    if (type === "session_meta") branch = stringOf(fieldsOf(payload.git).branch);
    const id = (type === "session_meta" ? stringOf(payload.id) : undefined) ?? session ?? stem;
    if (id !== session) steps.push({ kind: "start", at, session: id, parent: parentOf(payload), host: "codex", cwd });
    session = id;
    if (type === "turn_context") {
      steps.push({ kind: "mode", at, mode: payload.approval_policy === "never" ? "bypassPermissions" : "default" });
    }
    steps.push(...saidAt(at, codexDialogue(record, memory)));

    const callId = stringOf(payload.call_id);
    const use = type === "response_item" ? useOf(payload) : undefined;
    const result = resultOf(payload);
    if (use && callId === undefined) steps.push(NAMELESS_CALL);
    if (callId === undefined) return steps;
    if (result) steps.push({ kind: "result", at, id: callId, ...result });
    if (use) {
      steps.push({ kind: "call", at, branch, call: { id: callId, ...use, cwd } });
      // A rollout names the branch only when the session opens.
      if (SWITCHES_BRANCH.test(stringOf(payload.arguments) ?? stringOf(use.input.source) ?? "")) branch = undefined;
    }
    return steps;
  };
}

function parentOf({ id, session_id, source }: Fields): string | undefined {
  const { subagent } = fieldsOf(source);
  const parent = subagent && (fieldsOf(fieldsOf(subagent).thread_spawn).parent_thread_id ?? session_id);
  return parent === id ? undefined : stringOf(parent);
}

function useOf(item: Fields): Pick<Call, "tool" | "input"> | undefined {
  if (item.type === "local_shell_call") return { tool: "local_shell", input: fieldsOf(item.action) };
  const name = stringOf(item.name);
  if (name === undefined) return undefined;
  const server = stringOf(item.namespace);
  const tool = server?.startsWith("mcp__") ? `${server.replace(/__$/, "")}__${name}` : name;
  if (item.type === "custom_tool_call")
    return { tool, input: { [tool === "exec" ? "source" : "command"]: item.input } };
  if (item.type !== "function_call") return undefined;
  const input = typeof item.arguments === "string" ? parseJson(item.arguments) : item.arguments;
  return { tool, input: fieldsOf(input) };
}

/** There is no error flag: an event or the head of the output says how a call ended. One that still runs has begun. */
function resultOf(item: Fields): Result | undefined {
  if (item.type === "exec_command_end" || item.type === "patch_apply_end") {
    if (item.status === "declined") return { outcome: "denied", answered: "rejected" };
    return { outcome: item.exit_code === 0 || item.success === true ? "confirmed" : "failed" };
  }
  if (item.type !== "function_call_output" && item.type !== "custom_tool_call_output") return undefined;
  const output = contentText(item.output) ?? "";
  const end = output.indexOf("\nOutput:");
  const head = end < 0 ? output : output.slice(0, end);
  if (REJECTED.test(head) && !head.startsWith("Command: ")) {
    return { outcome: "denied", answered: /\buser\b(?! approval)/.test(head) ? "rejected" : undefined };
  }
  return { outcome: NEVER_RAN.test(head) ? "denied" : FAILED.test(head) ? "failed" : "confirmed" };
}
