import { digest } from "../../core/digest.ts";
import { contentText, type Fields, fieldsOf, listOf, stringOf } from "../../core/fields.ts";
import type { DialogueEvent } from "../../session/dialogue.ts";
import { said } from "../transcripts/dialogue.ts";
import {
  NAMELESS_CALL,
  type Reader,
  type Result,
  saidAt,
  type TranscriptFormat,
  type TranscriptStep,
} from "../transcripts/format.ts";
import { projectAround } from "../transcripts/project.ts";
import { geminiToolEvents, typedPrompt } from "./dialogue.ts";
import { toolOf } from "./tools.ts";

export const format: TranscriptFormat = {
  client: "Gemini CLI",
  places: (home, { GEMINI_CLI_HOME }) => [`${GEMINI_CLI_HOME || home}/.gemini/tmp`],
  reader,
};

const CLIENTS_TURN =
  /^(?:<session_context>|<state_snapshot>|<hook_context>|System: |I ran the following shell command)/;
const WRAPPER = /^<untrusted_context>\n?|\n?<\/untrusted_context>$/g;
const NEVER_RAN = /denied by policy|execution (?:for .* )?(?:denied|blocked)|not found in registry|^params/i;

/** A message is written again under its id whenever it changes. Older versions wrote one document. */
function reader({ path }: { path: string }): Reader {
  let header: Fields | undefined;
  const messages = new Map<unknown, Fields>();
  const read: Reader = (record) => {
    if (
      typeof record.sessionId === "string" &&
      !("type" in record) &&
      ("projectHash" in record || "messages" in record)
    )
      header ??= record;
    else if (!header) return undefined;
    for (const message of "type" in record ? [record] : listOf(record.messages ?? fieldsOf(record.$set).messages))
      messages.set(message.id ?? messages.size, message);
    return [];
  };
  read.end = () => (header ? stepsOf(header, [...messages.values()], path) : []);
  return read;
}

function stepsOf(header: Fields, messages: readonly Fields[], path: string): TranscriptStep[] {
  const session = String(header.sessionId);
  const cwd = projectOf(header, messages);
  // A sub-agent's chat lies in a folder that is named after its parent.
  const parent = header.kind === "subagent" ? (path.split(/[\\/]/).at(-2) ?? "") : undefined;
  const steps: TranscriptStep[] = [
    { kind: "start", at: stringOf(header.startTime), session, parent, host: "gemini", cwd },
  ];
  const plans = new Map<string, unknown>();
  for (const message of messages) {
    const at = stringOf(message.timestamp);
    if (message.type === "user") steps.push(...saidAt(at, turnOf(message)));
    if (message.type === "gemini") steps.push(...saidAt(at, said("message", contentText(message.content))));
    for (const use of listOf(message.toolCalls)) {
      const { id, name, displayName } = use;
      if (typeof id !== "string" || typeof name !== "string") {
        steps.push(NAMELESS_CALL);
        continue;
      }
      const input = fieldsOf(use.args);
      const [, tool, server] = /^(\S+) \((.+) MCP Server\)$/.exec(stringOf(displayName) ?? "") ?? [];
      const call = { id, ...toolOf(server ? `mcp__${server}__${tool}` : name, input), cwd };
      const response = fieldsOf(fieldsOf(listOf(use.result)[0]?.functionResponse).response);
      if (name === "write_file") plans.set(nameOf(input.file_path), input.content);
      steps.push({ kind: "call", at, call, result: resultOf(use.status, response) });
      steps.push(...saidAt(at, replyTo(name, input, stringOf(response.output)?.replace(WRAPPER, "") ?? "", plans)));
    }
  }
  return parent === undefined ? steps : steps.filter(({ kind }) => kind !== "said");
}

const nameOf = (path: unknown) => stringOf(path)?.split(/[\\/]/).at(-1) ?? "";

/** A chat names its project only by a hash, and in passing. */
function projectOf({ directories, projectHash }: Fields, messages: readonly Fields[]): string {
  const uses = messages.flatMap(({ toolCalls }) => listOf(toolCalls));
  const context = contentText(messages[0]?.content) ?? "";
  const named = [
    Array.isArray(directories) && directories[0],
    context.startsWith("<session_context>") && /Workspace Directories:\*\*\s+- (.+)/.exec(context)?.[1],
    ...uses.map(({ description }) => /\[current working directory (.+?)\]/.exec(stringOf(description) ?? "")?.[1]),
  ].find(stringOf);
  const paths = uses.flatMap(({ args, resultDisplay }) => {
    const { file_path, absolute_path, dir_path, path } = fieldsOf(args);
    return [file_path, absolute_path, dir_path, path, fieldsOf(resultDisplay).filePath];
  });
  return (
    stringOf(named) ?? projectAround(paths, (folder) => stringOf(projectHash)?.startsWith(digest(folder)) === true)
  );
}

/** `displayContent` is what the person typed, where the client sent something else. */
function turnOf({ content, displayContent }: Fields): DialogueEvent[] {
  const sent = contentText(typedPrompt(contentText(content))) ?? "";
  const typed = contentText(displayContent) ?? sent;
  if (CLIENTS_TURN.test(typed)) return [];
  return [...said("prompt", typed), ...(typed.startsWith("/") && typed !== sent ? said("command", sent) : [])];
}

function replyTo(tool: string, input: Fields, output: string, plans: ReadonlyMap<string, unknown>): DialogueEvent[] {
  const feedback = tool === "exit_plan_mode" && /^Plan rejected\. User feedback: (.*)/.exec(output)?.[1];
  return [...said("prompt", feedback), ...geminiToolEvents(tool, input, output, (path) => plans.get(nameOf(path)))];
}

function resultOf(status: unknown, response: Fields): Result | undefined {
  const error = stringOf(response.error) ?? "";
  if (status === "cancelled")
    return { outcome: "denied", answered: /User (?:denied|did not)/.test(error) ? "rejected" : undefined };
  if (status === "error") return { outcome: NEVER_RAN.test(error) ? "denied" : "failed" };
  if (status !== "success") return undefined;
  return { outcome: /^Exit Code: [1-9]/m.test(stringOf(response.output) ?? "") ? "failed" : "confirmed" };
}
