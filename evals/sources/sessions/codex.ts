import type { Call } from "../../../gate/core/call.ts";
import { contentText, type Fields, fieldsOf, isFields, stringOf } from "../../../gate/core/fields.ts";
import { codexDialogue } from "../../../gate/hosts/codex/dialogue.ts";
import { parseJsonLine } from "../../files/json-lines.ts";
import type { Reader, Result, Step } from "./step.ts";

const REJECTED = /^(?:(?:exec command|patch|user) rejected|.{0,80}rejected by (?:the )?user)/;
const NEVER_RAN =
  /^(?:\w+ (?:call )?blocked by PreToolUse|failed to parse function|apply_patch verification failed|unsupported call)/;
const FAILED =
  /^(?:Script failed|aborted)|(?:^Process exited with code |^Exit code: |"metadata":\{"exit_code":)-?[1-9]/m;
const SWITCHES_BRANCH = /\b(?:git (?:checkout|switch)|gh pr checkout)\b/;

export function codexReader(fileName: string): Reader {
  let session: string | undefined;
  let cwd = "";
  let branch: string | undefined;
  const memory = {};
  return (record) => {
    const { type, payload } = record;
    if (typeof type !== "string" || !isFields(payload)) return undefined;
    const steps: Step[] = [];
    const at = stringOf(record.timestamp);
    if (type === "session_meta" || type === "turn_context") cwd = stringOf(payload.cwd) ?? cwd;
    if (type === "session_meta") branch = stringOf(fieldsOf(payload.git).branch);
    const id = (type === "session_meta" ? stringOf(payload.id) : undefined) ?? session ?? fileName;
    if (id !== session) steps.push({ kind: "start", at, session: id, host: "codex", cwd });
    session = id;
    if (type === "turn_context") {
      steps.push({ kind: "mode", at, mode: payload.approval_policy === "never" ? "bypassPermissions" : "default" });
    }
    for (const event of codexDialogue(record, memory)) steps.push({ kind: "said", at, event });

    const callId = stringOf(payload.call_id);
    const use = type === "response_item" ? useOf(payload) : undefined;
    const result = resultOf(payload);
    if (use && callId === undefined) steps.push({ kind: "skipped", cause: "a tool call has no id" });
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

function useOf(item: Fields): Pick<Call, "tool" | "input"> | undefined {
  if (item.type === "local_shell_call") return { tool: "local_shell", input: fieldsOf(item.action) };
  const name = stringOf(item.name);
  if (name === undefined) return undefined;
  const server = stringOf(item.namespace);
  const tool = server?.startsWith("mcp__") ? `${server.replace(/__$/, "")}__${name}` : name;
  if (item.type === "custom_tool_call")
    return { tool, input: { [tool === "exec" ? "source" : "command"]: item.input } };
  if (item.type !== "function_call") return undefined;
  const input = typeof item.arguments === "string" ? parseJsonLine(item.arguments, 1)?.record : item.arguments;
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
