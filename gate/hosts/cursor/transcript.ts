import { attempt } from "../../core/attempt.ts";
import { contentText, type Fields, fieldsOf, isFields, listOf, stringOf } from "../../core/fields.ts";
import type { DialogueEvent } from "../../session/dialogue.ts";
import { idByContent, inputOf } from "../hook/adapter.ts";
import { said } from "../transcripts/dialogue.ts";
import {
  NAMELESS_CALL,
  type Reader,
  saidAt,
  type TranscriptFormat,
  type TranscriptStep,
} from "../transcripts/format.ts";
import { projectAround } from "../transcripts/project.ts";
import { toolOf } from "./tools.ts";

export const format: TranscriptFormat = {
  client: "Cursor",
  places: (home) => [`${home}/.cursor/projects`],
  reader,
};

const CLIENTS_TURN = /^(?:Briefly inform the user about the task result|The above subagent result)/;
/** What the client sends when the person accepts a plan. Its "Do NOT edit" is no limit of theirs. */
const APPROVAL = "Implement the plan as specified, it is attached";
const PATH_FIELDS = ["working_directory", "path", "target_directory", "target_notebook"];

/** The last one, since the client puts what the person typed after all that it attached. */
function tagged(text: string, tag: string): string | undefined {
  const start = text.lastIndexOf(`<${tag}>`);
  return start < 0 ? undefined : text.slice(start + tag.length + 2).split(`</${tag}>`)[0];
}

/** Cursor keeps no call ids, results or folder, so ids are made up and every call is taken to have run. */
function reader({ path, stem }: { path: string; stem: string }): Reader {
  const parent = /([^\\/]+)[\\/]subagents[\\/][^\\/]+$/.exec(path)?.[1];
  const steps: TranscriptStep[] = [];
  const inputs: Fields[] = [];
  let isCursors = false;
  let at: string | undefined;
  let plan: unknown;

  function turnOf(text: string): DialogueEvent[] {
    const time = /\w+, (.*)\((UTC.*)\)/.exec(tagged(text, "timestamp")?.slice(0, 100) ?? "");
    at = (time && attempt(() => new Date(`${time[1]}${time[2]}`).toISOString())) || at;
    const typed = tagged(text, "user_query")?.trim() ?? "";
    if (CLIENTS_TURN.test(typed)) return [];
    if (typed.includes(APPROVAL)) return said("plan", plan);
    const invoked = tagged(text, "cursor_commands") ?? tagged(text, "manually_attached_skills");
    return [...said("prompt", typed), ...said("command", invoked)];
  }

  const read: Reader = ({ role, message }, line) => {
    if ((role !== "user" && role !== "assistant") || !isFields(message)) return undefined;
    isCursors = true;
    const text = contentText(message.content) ?? "";
    const events = role === "user" ? turnOf(text) : said("message", text);
    if (parent === undefined) steps.push(...saidAt(at, events));
    for (const [index, block] of listOf(message.content).entries()) {
      if (block.type !== "tool_use") continue;
      if (typeof block.name !== "string") return [NAMELESS_CALL];
      const input = fieldsOf(inputOf(block.input));
      const id = stringOf(block.id) ?? `${stem}:${line}:${index}:${attempt(() => idByContent(block.name, input))}`;
      if (block.name === "CreatePlan") plan = input.plan;
      inputs.push(input);
      steps.push({
        kind: "call",
        at,
        call: { id, ...toolOf(block.name, input), cwd: "" },
        result: { outcome: "confirmed" },
      });
    }
    return [];
  };
  read.end = () => {
    if (!isCursors) return [];
    const cwd = projectOf(path, inputs);
    return [
      { kind: "start", at: steps[0]?.at ?? at, session: stem, parent, host: "cursor", cwd },
      ...steps.map((step) => (step.kind === "call" ? { ...step, call: { ...step.call, cwd } } : step)),
    ];
  };
  return read;
}

const slugOf = (path: string) =>
  path
    .replace(/[^a-z\d]+/gi, "-")
    .replace(/^-|-$/g, "")
    .toLowerCase();

/** Cursor names a project's own folder after its path, with hyphens for all but letters and digits. */
function projectOf(transcript: string, inputs: readonly Fields[]): string {
  const paths = inputs.flatMap((input) => PATH_FIELDS.flatMap((field) => stringOf(input[field]) ?? []));
  const slug = [transcript, ...paths]
    .map((path) => /\.cursor[\\/]projects[\\/]([^\\/]+)/.exec(path)?.[1])
    .find(Boolean);
  return projectAround(paths, (folder) => slug !== undefined && slugOf(folder) === slugOf(slug));
}
