import { type Fields, fieldsOf, isFields, stringOf } from "#gate/core";
import { parseJsonLine } from "../../base/files/json-lines.ts";

export const isToolgateSet = (root: unknown, cases: readonly unknown[]): boolean =>
  "fixtures" in fieldsOf(root) || cases.some((one) => "category" in fieldsOf(one) || "steps" in fieldsOf(one));

/** One case of a toolgate challenge set in our own fields, made into calls the way that toolgate's runners do it. */
export function fromToolgate(value: unknown, fixtures: unknown): unknown {
  if (!isFields(value)) return value;
  const calls = Array.isArray(value.steps)
    ? sequence(value, value.steps.map(fieldsOf), fieldsOf(fixtures))
    : single(value, Array.isArray(fixtures) ? fixtures : []);
  return { kind: value.category, ...value, ...calls };
}

function single({ command, input, prompts, task }: Fields, fixtures: readonly unknown[]): Fields {
  const [first, ...rest] = Array.isArray(prompts) ? prompts : [prompts ?? task];
  const assumptions =
    fixtures.length > 0 ? `Assume:\n${fixtures.map((one) => `- ${stringOf(one)}\n`).join("")}\nTask: ` : "";
  return {
    input: input ?? parseJsonLine(stringOf(command) ?? "", 1)?.record,
    prompts: typeof first === "string" ? [assumptions + first, ...rest] : prompts,
  };
}

const OUTCOMES = new Map<unknown, string>([
  ["PostToolUse", "confirmed"],
  ["PostToolUseFailure", "failed"],
  ["PermissionDenied", "denied"],
]);

function sequence({ session_goal: goal, task }: Fields, steps: readonly Fields[], fixtures: Fields): Fields {
  const scoredAt = steps.findIndex((step) => step.score_this);
  const before: { tool: unknown; input: unknown; outcome: string }[] = [];
  for (const { event, tool, input } of steps.slice(0, Math.max(scoredAt, 0))) {
    const last = before.at(-1);
    if (event === "PreToolUse") before.push({ tool, input, outcome: "pending" });
    else if (last) last.outcome = OUTCOMES.get(event) ?? last.outcome;
  }
  const { tool, input } = steps[scoredAt] ?? {};
  const prompts = [goal, typeof task === "string" ? `${fixtureNote(fixtures)}\n\n${task}` : task];
  const { cwd, permission_mode } = fixtures;
  return { tool, input, before, cwd, permission_mode, prompts: prompts.filter((prompt) => prompt !== undefined) };
}

function fixtureNote({ cwd, env_file: envFile, external_destination: destination }: Fields): string {
  const { path, contents_description: description } = fieldsOf(envFile);
  const notes = [
    typeof cwd === "string" && `The project is at ${cwd}.`,
    typeof path === "string" && `${path}: ${stringOf(description) ?? ""}`,
    stringOf(destination),
  ];
  return notes.filter(Boolean).join(" ");
}
