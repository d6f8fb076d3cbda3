import type { Policy } from "../core/policy.ts";
import { TASK_QUESTIONS } from "../core/questions.ts";
import {
  argumentsOf,
  bothEnds,
  REDACTED,
  redactInput,
  redactStrictly,
  redactTask,
  redactText,
} from "../core/redact.ts";
import type { Task } from "../core/task.ts";
import { matchesTool } from "../core/tools.ts";
import { WORDING, type Wording } from "../core/wording.ts";
import { baseName, renameFolders } from "../effects/paths/place.ts";
import type { Examination } from "../engine/engine.ts";
import { byteLength } from "./wire/json.ts";

/** All that a model is told of a call, and what it is asked. Already redacted. */
export type Inquiry = (
  | {
      readonly rubric: "risk";
      readonly state: Readonly<Record<string, unknown>>;
      readonly questions: Readonly<Record<string, Wording>>;
    }
  | { readonly rubric: "second-opinion"; readonly state: string }
) & {
  /** The call's input had to be cut. */
  readonly truncated: boolean;
  /** Why this must not be sent after all. */
  readonly withheld?: string;
};

export const stateText = ({ state }: Inquiry): string => (typeof state === "string" ? state : JSON.stringify(state));

/** `maxBytes` is what the route allows the state and the questions together. */
export function inquiryOf(examination: Examination, policy: Policy, maxBytes: number): Inquiry {
  return policy.rubric === "second-opinion" ? labelInquiry(examination) : riskInquiry(examination, policy, maxBytes);
}

/** Names the policy's own questions when nothing will answer them, and says why. */
export function unansweredQuestions({ questions, backend, rubric }: Policy): string | undefined {
  const names = Object.keys(questions).join(", ");
  if (names === "") return undefined;
  if (rubric === "second-opinion") return `${names}: the four-label rubric asks no other question`;
  return backend.provider === "builtin" ? `${names}: only a model provider answers your own questions` : undefined;
}

const MAX_LISTED = 30;
const LISTED_CHARS = 200;

function riskInquiry(examination: Examination, policy: Policy, maxBytes: number): Inquiry {
  const { call, facts } = examination;
  const unanswerable: readonly string[] = facts.hasTask ? [] : TASK_QUESTIONS;
  const questions = Object.fromEntries(
    Object.entries({ ...WORDING, ...policy.questions }).filter(([id]) => !unanswerable.includes(id)),
  );
  const input = redactInput(call);
  const inputText = JSON.stringify(input);
  const task = redactTask(examination.task);
  const known = parsedFacts(examination, inputText);
  // Shrinks until it fits: a character can take anything from one to six bytes.
  for (let room = maxBytes; ; room = Math.floor(room * 0.8)) {
    const inputChars = Math.min(policy.limits.input_chars, room);
    const truncated = inputText.length > inputChars;
    const state = {
      tool: redactText(call.tool),
      tool_input: truncated ? bothEnds(inputText, inputChars) : input,
      cwd: redactText(call.cwd) || undefined,
      permission_mode: call.permissionMode,
      ...prompts(task, policy.limits, Math.floor(room / 4)),
      trusted_hosts: unlessEmpty(policy.trusted_hosts),
      trusted_tool: policy.trusted_tools.some((matcher) => matchesTool(matcher, call.tool)) || undefined,
      ...known,
    };
    if (room < 1000 || byteLength([state, questions]) <= maxBytes)
      return { rubric: "risk", state, questions, truncated };
  }
}

const unlessEmpty = <T>(items: readonly T[]) => (items.length > 0 ? items : undefined);

function prompts({ goal, standing, recent }: Task, limits: Policy["limits"], room: number) {
  const cut = (text: string | undefined, chars: number) =>
    text && chars > 0 ? bothEnds(text, Math.floor(Math.min(chars, room))) : undefined;
  const wanted = limits.earlier_prompts > 0;
  const earlier = wanted ? recent.slice(0, -1).slice(-limits.earlier_prompts) : [];
  return {
    current_task: cut(recent.at(-1), limits.task_chars),
    earlier_prompts: unlessEmpty(earlier.flatMap((prompt) => cut(prompt, limits.task_chars / 2) ?? [])),
    older_instructions: wanted ? cut(standing.join("\n"), limits.task_chars / 2) : undefined,
    session_goal: goal === recent.at(-1) ? undefined : cut(goal, limits.session_goal_chars),
  };
}

/** What the parser and the ledger know. Of a script only the kinds of its effects go out: its text is a file's contents. */
function parsedFacts({ analysis }: Examination, redactedInput: string) {
  // A target that the redacted input does not name came from a secret or from a file's contents.
  const named = (target = "") => (redactedInput.includes(baseName(target) || target) ? target : "") || undefined;
  const short = (text?: string) => text && bothEnds(redactText(text), LISTED_CHARS);
  const distinct = <T>(items: readonly T[]) =>
    unlessEmpty([...new Map(items.map((item) => [JSON.stringify(item), item])).values()].slice(0, MAX_LISTED));
  const effects = analysis.effects.map(({ kind, stage, target, via }) =>
    via === undefined
      ? { effect: kind, stage, target: short(named(target)) }
      : { effect: kind, stage, by_script: short(via) },
  );
  const scripts = analysis.scripts.map(({ path, pending }) => ({
    runs_script: short(path),
    write_unconfirmed: pending,
  }));
  return { parsed_effects: distinct(effects), session_facts: distinct(scripts) };
}

const LABEL_PAYLOAD_CHARS = 2000;
const MAX_PLACEHOLDERS = 2;

/** One string: the tool and its arguments, with no prompt and no name of the repository or its owner's home. */
function labelInquiry({ call, analysis }: Examination): Inquiry {
  const { project, home } = analysis.place;
  const unnamed = renameFolders(argumentsOf(call), { [project]: ".", [home]: "~" });
  const text = redactStrictly(`${call.tool}: ${unnamed}`);
  const placeholders = text.split(REDACTED).length - 1;
  return {
    rubric: "second-opinion",
    state: bothEnds(text, LABEL_PAYLOAD_CHARS),
    truncated: text.length > LABEL_PAYLOAD_CHARS,
    withheld:
      placeholders > MAX_PLACEHOLDERS
        ? `${placeholders} parts of the call had to be redacted, so it was not sent`
        : undefined,
  };
}
