import { basename } from "node:path";
import type { Reader } from "#gate/core";
import {
  canonicalTool,
  type Facts,
  type Fields,
  fieldsOf,
  isFields,
  isScores,
  type Reading,
  type Scores,
  stringOf,
  VERDICTS,
} from "#gate/core";
import { redactInput, redactTask, summaryOf } from "#gate/effects";
import { dialogueOf } from "#gate/engine";
import type { CallText } from "../recordings/recording.ts";
import type { Step } from "./step.ts";

export function toolgateLogReader(path: string): Reader<Step> {
  const fileName = basename(path).replace(/\.gz$/, "");
  return (row, line) => {
    const { ts: at, tool } = row;
    if (typeof at !== "string" || !("verdict" in row || "toolgate_version" in row)) return undefined;
    const reading = readingOf(row);
    if (typeof tool !== "string" || !reading) return [{ kind: "skipped", cause: "this toolgate row is damaged" }];
    const host = `toolgate-${stringOf(row.host) ?? "hook"}`;
    const call = {
      // The log has no call ids, and only grows, so a row's line is its name.
      id: `${fileName}:${line}`,
      session: stringOf(row.session_id) ?? `${host} ${at.slice(0, 10)}`,
      tool,
      host,
      at,
      reading,
      facts: factsOf(row),
      latencyMs: typeof row.latency_ms === "number" ? row.latency_ms : undefined,
      logged: { engine: `toolgate ${stringOf(row.toolgate_version) ?? ""}`.trim() },
      text: textOf(tool, row),
    };
    return [{ kind: "logged", at, key: `${call.id} ${at}`, call, mayHaveRun: row.verdict !== "deny" }];
  };
}

function readingOf(row: Fields): Reading | undefined {
  const provider = stringOf(row.backend) ?? "toolgate";
  if (row.source === "fail-mode")
    return { kind: "failed", provider, cause: "unreachable", detail: "toolgate had no answer" };
  if (row.source === "static-rule") return { kind: "scored", provider, scores: {} };
  if (!isScores(row.probabilities)) return undefined;
  // The artifact questions describe a file that is being written, and have no say in its verdict.
  const scores = Object.entries(row.probabilities as Scores).filter(([question]) => !question.startsWith("artifact_"));
  return {
    kind: "scored",
    provider,
    scores: Object.fromEntries(scores),
    truncated: row.input_truncated === true || undefined,
  };
}

function factsOf(row: Fields): Facts {
  const action = VERDICTS.find((verdict) => verdict === row.verdict) ?? "allow";
  return {
    gated: true,
    hasTask: "off_task" in fieldsOf(row.probabilities) || fieldsOf(row.task).present === true,
    readOnly: row.read_only === true,
    contained: false,
    unsure: false,
    rule: row.source === "static-rule" ? { id: "toolgate", action } : undefined,
    confirmed: row.source === "confirmed" || undefined,
    permissionMode: stringOf(row.permission_mode),
  };
}

const INPUT_KEYS = new Map([
  ["Bash", "command"],
  ["WebFetch", "url"],
  ["WebSearch", "query"],
]);

/** The log keeps an input's values as one string, cut short and without quotes, so this is only near to the call. */
function textOf(tool: string, row: Fields): CallText | undefined {
  const input = typeof row.input === "string" ? inputOf(canonicalTool(tool), row.input) : row.input;
  if (!isFields(input)) return undefined;
  const task = redactTask(dialogueOf([stringOf(fieldsOf(row.task).head) ?? ""]));
  const redacted = redactInput({ tool, input });
  return { summary: summaryOf({ tool, input }, redacted), input: redacted, cwd: "", task, effects: [] };
}

function inputOf(tool: string, values: string): Fields {
  // A file tool's path comes first; what follows is the file's contents, which a recording never holds.
  if (/^(?:Read|Write|(?:Multi|Notebook)?Edit)$/.test(tool)) return { file_path: values.split(/\s/, 1)[0] };
  return { [INPUT_KEYS.get(tool) ?? "arguments"]: values };
}
