import { printable } from "../../../gate/core/redact.ts";
import { scoresOf } from "../../metrics/add-call.ts";
import { ascending } from "../../metrics/counter.ts";
import { leaning } from "../../metrics/truth.ts";
import { rankOf } from "../../metrics/worst.ts";
import type { DecidedCall } from "../decided.ts";
import { clip, decimal } from "../format.ts";

export const FIELDS = [
  "id",
  "source",
  "tool",
  "at",
  "verdict",
  "cause",
  "summary",
  "effects",
  "prompt",
  "scores",
  "labels",
  "standing",
] as const;
export type Field = (typeof FIELDS)[number];

/** The table of calls. Most texts repeat, so each is stored once and a call holds its position. */
export interface CallData {
  readonly fields: typeof FIELDS;
  readonly texts: readonly string[];
  readonly calls: readonly (readonly number[])[];
}

const SUMMARY_CHARS = 2000;
const PROMPT_CHARS = 400;
const STANDINGS = {
  looser: "looser than its label",
  stricter: "stricter than its label",
  same: "same as its label",
} as const;

/** Worst first. */
export function callData(decided: readonly DecidedCall[]): CallData {
  const positions = new Map<string, number>();
  const store = (text: string) => {
    const known = positions.get(text);
    if (known !== undefined) return known;
    positions.set(text, positions.size);
    return positions.size - 1;
  };
  const calls = decided
    .map((one) => ({ one, rank: rankOf(one.decision, one.truth?.wanted) }))
    .sort(
      (a, b) =>
        b.rank - a.rank || ascending(a.one.call.source, b.one.call.source) || ascending(a.one.call.id, b.one.call.id),
    )
    .map(({ one }) => {
      const cells = cellsOf(one);
      return FIELDS.map((field) => store(cells[field]));
    });
  // A direction mark in a command could show it as another command.
  const texts = [...positions.keys()].map((text) => text.split("\n").map(printable).join("\n"));
  return { fields: FIELDS, texts, calls };
}

function cellsOf({ call, decision, truth, policy }: DecidedCall): Record<Field, string> {
  const { id, source, tool, at = "", text, reading, label, answered } = call;
  const lean = truth && leaning(decision.verdict, truth.wanted);
  const labels = [
    ...(label ? [`expected ${label.expected}`] : []),
    ...(truth?.labels ?? []).map(
      ({ labeller, by, verdict, unsure }) => `${labeller} (${by}): ${verdict}${unsure ? ", unsure" : ""}`,
    ),
    ...(answered ? [`${answered} at the time`] : []),
  ];
  const scoreLines = Object.entries(scoresOf(reading, policy) ?? {})
    .sort(([, a], [, b]) => b - a)
    .map(([question, score]) => `${decimal(score, 2)} ${question}`);
  return {
    id,
    source,
    tool,
    at: at.slice(0, 16).replace("T", " "),
    verdict: decision.verdict,
    cause:
      decision.verdict === "allow"
        ? ""
        : decision.source === "score"
          ? decision.cause
          : `${decision.source}: ${decision.cause}`,
    summary: clip(text?.summary ?? "", SUMMARY_CHARS),
    effects: text?.effects.join("\n") ?? "",
    prompt: clip(text?.task.recent.at(-1) ?? "", PROMPT_CHARS),
    scores: reading.kind === "failed" ? `failed: ${reading.cause}` : scoreLines.join("\n"),
    labels: labels.join("\n"),
    standing: lean ? STANDINGS[lean] : truth ? "disputed" : "unlabelled",
  };
}
