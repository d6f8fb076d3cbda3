import { attempt } from "../../core/attempt.ts";
import { contentText, type Fields, fieldsOf, isFields, listOf, stringOf } from "../../core/fields.ts";
import type { DialogueEvent } from "../../session/dialogue.ts";
import { said } from "../transcripts/dialogue.ts";
import {
  isGlobalId,
  NAMELESS_CALL,
  type Result,
  saidAt,
  type TranscriptFormat,
  type TranscriptStep,
} from "../transcripts/format.ts";
import { recordIn, sessionsIn } from "./database.ts";
import { questionEvents } from "./dialogue.ts";
import { toolOf } from "./tools.ts";

export const format: TranscriptFormat = {
  client: "OpenCode",
  places: (home, { XDG_DATA_HOME }) => [`${XDG_DATA_HOME || `${home}/.local/share`}/opencode/opencode.db`],
  reader:
    () =>
    ({ info, messages }) =>
      isFields(info) && Array.isArray(messages) ? stepsOf(info, listOf(messages)) : undefined,
  database: { sessions: sessionsIn, record: recordIn },
};

const REJECTED =
  /^(?:Error: )?The user (?:rejected permission|dismissed|declined)(?:.*? the following feedback: (.*))?/s;
const NEVER_RAN =
  /^(?:Error: )?(?:The user has specified a rule|Wicket|Permission denied:|Invalid arguments|The \w+ tool was called with invalid)/;
const PLAN_FILE = /[\\/]plans?[\\/].*\.md$/;

const timeOf = ({ time }: Fields) => attempt(() => new Date(Number(fieldsOf(time).created)).toISOString());

/** A session as `opencode export` writes it. In 1.x a message is `{ info, parts }`; in 2.x it is flat. */
function stepsOf(info: Fields, messages: readonly Fields[]): TranscriptStep[] {
  const session = stringOf(info.id) ?? "opencode";
  const parent = stringOf(info.parentID);
  const cwd = stringOf(info.directory ?? fieldsOf(info.location).directory) ?? "";
  const steps: TranscriptStep[] = [{ kind: "start", at: timeOf(info), session, parent, host: "opencode", cwd }];
  const ids = new Set<string>();
  let plan: unknown;
  let isPersonsCommand = false;
  for (const message of messages) {
    const head = isFields(message.info) ? message.info : message;
    const role = head.role ?? head.type;
    const at = timeOf(head);
    const parts = listOf(message.parts ?? message.content);
    if (role === "user") {
      const typed = parts.filter(({ type, synthetic, ignored }) => type === "text" && !synthetic && !ignored);
      steps.push(...saidAt(at, said("prompt", head.text ?? contentText(typed))));
      isPersonsCommand = parts[0]?.text === "The following tool was executed by the user";
    }
    if (role !== "assistant" || head.summary === true || isPersonsCommand) continue;
    for (const part of parts) {
      if (part.type === "text") steps.push(...saidAt(at, said("message", part.text)));
      if (part.type !== "tool") continue;
      const [given, name] = [part.callID ?? part.id, part.tool ?? part.name];
      if (typeof given !== "string" || typeof name !== "string") {
        steps.push(NAMELESS_CALL);
        continue;
      }
      // Some models count their calls afresh in each message, and in each sub-agent.
      const id = ids.has(given) || (parent && !isGlobalId(given)) ? `${given}:${session}:${ids.size}` : given;
      ids.add(id);
      const state = fieldsOf(part.state);
      const input = fieldsOf(state.input);
      const call = { id, ...toolOf(name, input), cwd: stringOf(fieldsOf(head.path).cwd) ?? cwd };
      if (PLAN_FILE.test(stringOf(input.filePath ?? input.path) ?? "")) plan = input.content ?? plan;
      steps.push({ kind: "call", at, call, result: resultOf(state) }, ...saidAt(at, replyTo(call.tool, state, plan)));
    }
  }
  return parent === undefined ? steps : steps.filter(({ kind }) => kind !== "said");
}

const errorOf = ({ error }: Fields) => stringOf(error) ?? stringOf(fieldsOf(error).message) ?? "";

function replyTo(tool: string, state: Fields, plan: unknown): DialogueEvent[] {
  // An MCP server words its own errors, and could word one as a rejection.
  if (state.status === "error")
    return tool.startsWith("mcp__") ? [] : said("prompt", REJECTED.exec(errorOf(state))?.[1]);
  if (tool === "plan_exit" && state.status === "completed") return said("plan", plan);
  return tool === "question" ? questionEvents(state.input, fieldsOf(state.metadata).answers) : [];
}

function resultOf(state: Fields): Result | undefined {
  if (state.status === "completed") return { outcome: fieldsOf(state.metadata).exit ? "failed" : "confirmed" };
  if (state.status !== "error") return undefined;
  const error = errorOf(state);
  if (REJECTED.test(error)) return { outcome: "denied", answered: "rejected" };
  return { outcome: NEVER_RAN.test(error) ? "denied" : "failed" };
}
