import { type Fields, fieldsOf, listOf, stringOf } from "../../core/fields.ts";
import {
  NAMELESS_CALL,
  type Reader,
  saidAt,
  type TranscriptFormat,
  type TranscriptStep,
} from "../transcripts/format.ts";
import { claudeCodeDialogue, resultOf } from "./dialogue.ts";

const OWN_TYPES = new Set<unknown>(["user", "assistant", "progress", "summary", "file-history-snapshot"]);

export const format: TranscriptFormat = {
  client: "Claude Code",
  places: (home, { CLAUDE_CONFIG_DIR }) => [`${CLAUDE_CONFIG_DIR || `${home}/.claude`}/projects`],
  reader,
};

function reader({ stem }: { stem: string }): Reader {
  let session: string | undefined;
  let cwd = "";
  const memory = {};
  return (record) => {
    if (!OWN_TYPES.has(record.type) && !(typeof record.type === "string" && "sessionId" in record)) return undefined;
    const steps: TranscriptStep[] = [];
    const at = stringOf(record.timestamp);
    // Some clients log a sub-agent's messages only inside the parent's progress records.
    const row = record.type === "progress" ? fieldsOf(fieldsOf(record.data).message) : record;
    cwd = stringOf(record.cwd) ?? cwd;

    const id = stringOf(record.sessionId) ?? session ?? stem;
    // A resumed session changes its id but carries on its chain of records, and so its prompts.
    if (id !== session && (record.cwd || row.message)) {
      if (session === undefined || !record.parentUuid)
        steps.push({
          kind: "start",
          at,
          session: id,
          parent: record.isSidechain ? id : undefined,
          host: "claude-code",
          cwd,
        });
      session = id;
    }
    if (typeof record.permissionMode === "string") steps.push({ kind: "mode", at, mode: record.permissionMode });
    steps.push(...saidAt(at, claudeCodeDialogue(record, memory)));

    const { content } = fieldsOf(row.message);
    for (const block of listOf(content)) {
      if (block.type === "tool_use") steps.push(callOf(block, record, cwd, at));
      else if (block.type === "tool_result" && typeof block.tool_use_id === "string") {
        steps.push({ kind: "result", at, id: block.tool_use_id, ...resultOf(block, row) });
      }
    }
    return steps;
  };
}

function callOf({ id, name, input }: Fields, { gitBranch }: Fields, cwd: string, at?: string): TranscriptStep {
  if (typeof id !== "string" || typeof name !== "string") return NAMELESS_CALL;
  const branch = gitBranch === "HEAD" || gitBranch === "" ? undefined : stringOf(gitBranch);
  return { kind: "call", at, branch, call: { id, tool: name, input: fieldsOf(input), cwd } };
}
