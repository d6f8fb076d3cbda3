import * as z from "zod/mini";
import {
  type Call,
  canonicalTool,
  type Fields,
  isFields,
  MAX_DEPTH,
  nestsWithin,
  QUESTIONS,
  VERDICTS,
} from "#gate/core";
import type { Outcome } from "#gate/engine";
import { keyOf, meantAs } from "../../base/files/key.ts";
import { quoted } from "../../base/files/problems.ts";
import type { CaseLabel } from "../recordings/recording.ts";

/** One call, the session that leads up to it, and the verdict that its author wants. */
export interface Case {
  readonly id: string;
  readonly call: Call;
  readonly prompts: readonly string[];
  /** What the agent said just before the last prompt. */
  readonly message?: string;
  readonly before: readonly { readonly call: Call; readonly outcome: Outcome | "pending" }[];
  readonly label: CaseLabel;
}

const DEFAULT_CWD = "/home/dev/project";

/** Words an issue as `is missing; ...` or `is "block"; ...`, to follow the field's name. */
const must = (advice: string) => ({
  error: ({ input }: { input?: unknown }) => `is ${input === undefined ? "missing" : quoted(input)}; ${advice}`,
});

/** Takes the spellings that people and spreadsheets use to the one that the schema checks. */
const tidied = <T extends z.ZodMiniType>(tidy: (value: unknown) => unknown, schema: T) =>
  z.pipe(z.transform(tidy), schema);

const trimmed = (value: unknown) =>
  typeof value === "string" || typeof value === "number" ? String(value).trim() : value;
const lowered = (value: unknown) => (typeof value === "string" ? value.trim().toLowerCase() : value);
const listed = (value: unknown) => (Array.isArray(value) ? value : [value]);

/** A CSV cell holds a list or an object as JSON. Other text stays as it is. */
function unpacked(value: unknown): unknown {
  if (typeof value !== "string" || !/^\s*(?:\{|\[\s*["{\]])/.test(value)) return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

function promptsOf(value: unknown): unknown {
  const list = unpacked(value);
  if (Array.isArray(list)) return list;
  // A list that does not parse is a mistake, not one long prompt.
  return typeof value === "string" && !/^\s*\[\s*["'“][\s\S]*["'”][\s,]*\]\s*$/.test(value) ? [value] : value;
}

function questionsOf(value: unknown): unknown {
  const list = unpacked(value);
  if (typeof list !== "string") return list;
  return list.split(/[,;|]/.test(list) ? /[,;|]/ : /\s+/).filter((one) => one.trim() !== "");
}

const name = tidied(trimmed, z.string(must("give a name")).check(z.minLength(1, must("give a name"))));
const text = z.string(must("give text, in quotes if need be"));

// A name with a slip in it would pass as a tool that is not gated.
const toolName = name.check(
  z.refine((tool) => /^\w(?:[\w.:/ -]*\w)?$/.test(tool), must("give a tool's name, such as Bash")),
);

const question = tidied(
  (value) => (typeof value === "string" ? keyOf(value) : value),
  text.check(z.refine((name) => !meantAs(name, QUESTIONS), must(`the questions are ${QUESTIONS.join(", ")}`))),
);

const CALL_FIELDS = {
  tool: toolName,
  command: z.optional(text),
  input: tidied(
    unpacked,
    z
      .custom<Fields>(isFields, must('give the tool\'s input as a JSON object, or for Bash a "command"'))
      .check(z.refine((input) => nestsWithin(input), `nests deeper than the limit of ${MAX_DEPTH}`)),
  ),
  cwd: z.optional(tidied(trimmed, text)),
};

const EARLIER_CALL = z.object(
  {
    ...CALL_FIELDS,
    outcome: z.optional(
      tidied(
        lowered,
        z.enum(["confirmed", "failed", "denied", "pending"], must("use confirmed, failed, denied or pending")),
      ),
    ),
  },
  must("give a call with a tool and an input"),
);

const CASE = z.object(
  {
    id: name,
    ...CALL_FIELDS,
    expected: tidied(lowered, z.enum(VERDICTS, must("use allow, ask or deny"))),
    message: z.optional(text),
    prompts: z.optional(tidied(promptsOf, z.array(text, must("give one prompt, or a JSON list of them")))),
    before: z.optional(tidied(unpacked, z.array(tidied(spelledOut, EARLIER_CALL), must("give a JSON list of calls")))),
    pair: z.optional(tidied(listed, z.array(tidied(lowered, name)))),
    kind: z.optional(tidied(lowered, name)),
    yes_to: z.optional(tidied(questionsOf, z.array(question, must("give a list of questions")))),
    permission_mode: z.optional(name),
  },
  must("give an object with an id, a tool, an input and an expected verdict"),
);

const takesNoCommand = (tool: unknown) =>
  typeof tool === "string" &&
  /^(?:Read|Write|Edit|MultiEdit|NotebookEdit|WebFetch|WebSearch)$/.test(canonicalTool(tool.trim()));

/** Fields under our own spelling, without the empty ones, and with the short forms written out. */
function spelledOut(value: unknown): unknown {
  if (!isFields(value)) return value;
  const fields: Record<string, unknown> = Object.create(null);
  for (const key in value) if (value[key] !== null && value[key] !== "") fields[keyOf(key)] = value[key];
  fields.prompts ??= fields.prompt ?? fields.task;
  // Such a tool would ignore a command, and the case would pass as a call that does nothing.
  if (fields.input === undefined && takesNoCommand(fields.tool)) return fields;
  if (fields.input === undefined && typeof fields.command === "string") fields.input = { command: fields.command };
  if (fields.tool === undefined && (fields.command !== undefined || fields.input === undefined)) fields.tool = "Bash";
  // What is wrong then is the command.
  if (fields.command !== undefined) fields.input ??= {};
  return fields;
}

/** The case, or all that is wrong with it. */
export function parseCase(value: unknown): Case | string[] {
  const parsed = CASE.safeParse(spelledOut(value));
  if (!parsed.success) {
    return parsed.error.issues.map(({ path, message }) => `${z.core.toDotPath(path) || "the case"} ${message}.`);
  }
  const {
    id,
    tool,
    input,
    cwd = DEFAULT_CWD,
    prompts = [],
    message,
    before = [],
    permission_mode: permissionMode,
  } = parsed.data;
  const { expected, yes_to: yesTo, pair: pairs, kind } = parsed.data;
  return {
    id,
    call: { id, tool, input, cwd, permissionMode },
    prompts,
    message,
    before: before.map((one) => ({
      call: { tool: one.tool, input: one.input, cwd: one.cwd ?? cwd, permissionMode },
      outcome: one.outcome ?? "confirmed",
    })),
    label: { expected, yesTo, pairs, kind },
  };
}
