import { fieldLines } from "../core/layout.ts";
import type { Facts, Reading, Scores } from "../core/reading.ts";
import { argumentsOf, bothEnds, printable } from "../core/redact.ts";
import type { Source } from "../core/verdict.ts";
import type { AuditRow } from "../state/audit/row.ts";

const DECIDED_BY: Readonly<Record<Source, string>> = {
  ungated: "the policy, which does not gate this tool",
  rule: "the rule",
  score: "the score for",
  confirmed: "the person's approval of a stop for",
  floor: "the floor",
  failure: "a failure:",
  external: "the verdict of",
};

const scoreLines = (scores: Scores = {}) =>
  Object.entries(scores)
    .sort(([, a], [, b]) => b - a)
    .map(([question, score]) => `${score.toFixed(2)}  ${question}`);

const factLines = ({ readOnly, contained, unsure, entry, consent, guesses, permissionMode }: Facts) =>
  [
    readOnly ? "it only reads" : contained && "it stays inside the repository",
    entry && `table entry: ${entry}`,
    consent && `consent: ${consent}`,
    guesses && `only a guess, which never denies: ${guesses.join(", ")}`,
    unsure && "the built-in provider is unsure",
    permissionMode && `permission mode: ${permissionMode}`,
  ].filter((line) => typeof line === "string");

function answerOf(reading: Reading): string {
  const who = [reading.provider, reading.model].filter(Boolean).join(", ");
  return reading.kind === "failed" ? `${who} failed (${reading.cause}): ${reading.detail}` : who;
}

/** One decision in full, for `wicket check` and `wicket audit ID`. `more` adds fields at the end. */
export function explainRow(row: AuditRow, more: Parameters<typeof fieldLines>[0] = {}): string {
  const { reading, facts, task, input } = row;
  const prompts = task && [...new Set([task.goal ?? [], task.recent].flat())];
  const isWeighed = row.source !== "ungated";
  const fields = fieldLines({
    call: `${row.tool}  ${input ? bothEnds(argumentsOf({ tool: row.tool, input }), 2000) : ""}`,
    in: row.cwd,
    effects: row.effects,
    prompts: prompts?.map((prompt) => bothEnds(prompt, 300)),
    limits: task?.standing.map((limit) => bothEnds(limit, 300)),
    "decided by": `${DECIDED_BY[row.source]} ${isWeighed ? row.cause : ""}`,
    "refused as": row.verdict === "ask" && row.enforced === "deny" ? "nobody could be asked" : undefined,
    "read by": isWeighed ? answerOf(reading) : undefined,
    scores:
      isWeighed && reading.kind !== "verdict"
        ? scoreLines(reading.kind === "scored" ? reading.scores : reading.fallback)
        : [],
    facts: factLines(facts),
    ...more,
  });
  return `${printable(`${row.verdict}: ${row.reason ?? row.cause}`)}\n${fields}`;
}
