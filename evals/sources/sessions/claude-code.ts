import { type Fields, fieldsOf, stringOf } from "../../../gate/core/fields.ts";
import { claudeCodeDialogue, resultOf } from "../../../gate/hosts/claude-code/dialogue.ts";
import type { Reader, Step } from "./step.ts";

const OWN_TYPES = new Set<unknown>(["user", "assistant", "progress", "summary", "file-history-snapshot"]);

/** `fileName` stands in for the session's id when the records carry none. */
export function claudeCodeReader(fileName: string): Reader {
  let session: string | undefined;
  let cwd = "";
  const memory = {};
  return (record) => {
    if (!OWN_TYPES.has(record.type) && !(typeof record.type === "string" && "sessionId" in record)) return undefined;
    const steps: Step[] = [];
    const at = stringOf(record.timestamp);
    // Some clients log a sub-agent's messages only inside the parent's progress records.
    const row = record.type === "progress" ? fieldsOf(fieldsOf(record.data).message) : record;
    cwd = stringOf(record.cwd) ?? cwd;

    const id = stringOf(record.sessionId) ?? session ?? fileName;
    // A resumed session changes its id but carries on its chain of records, and so its prompts.
    if (id !== session && (record.cwd || row.message)) {
      if (session === undefined || !record.parentUuid)
        steps.push({ kind: "start", at, session: id, host: "claude-code", cwd });
      session = id;
    }
    if (typeof record.permissionMode === "string") steps.push({ kind: "mode", at, mode: record.permissionMode });
    for (const event of claudeCodeDialogue(record, memory)) steps.push({ kind: "said", at, event });

    const { content } = fieldsOf(row.message);
    for (const block of Array.isArray(content) ? content.map(fieldsOf) : []) {
      if (block.type === "tool_use") steps.push(callOf(block, record, cwd, at));
      else if (block.type === "tool_result" && typeof block.tool_use_id === "string") {
        steps.push({ kind: "result", at, id: block.tool_use_id, ...resultOf(block, row) });
      }
    }
    return steps;
  };
}

function callOf({ id, name, input }: Fields, { gitBranch }: Fields, cwd: string, at?: string): Step {
  if (typeof id !== "string" || typeof name !== "string")
    return { kind: "skipped", cause: "a tool call has no id or no name" };
  const branch = gitBranch === "HEAD" || gitBranch === "" ? undefined : stringOf(gitBranch);
  return { kind: "call", at, branch, call: { id, tool: name, input: fieldsOf(input), cwd } };
}
