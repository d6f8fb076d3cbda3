import type { Basis } from "../core/reading.ts";
import { isRepeatable } from "../session/acts.ts";
import { sentencesOf } from "../session/words/clauses.ts";
import type { ExaminedCall } from "./escalation.ts";

/** What a language model says besides its probabilities. */
export interface Rationale {
  readonly basis: Basis;
  readonly reason: string;
  readonly quote: string;
}

/** Scripts whose words no space divides, and emoji. Each character counts as a word. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Hangul}\p{Extended_Pictographic}]/gu;

/** The words alone, each between spaces. */
const plain = (text: string) =>
  ` ${text.toLowerCase().replace(UNSPACED, " $& ")} `.replace(/[^\p{L}\d\p{Extended_Pictographic}]+/gu, " ");

/** Whether the person said or approved these words. The quote may skip over what was cut or redacted. */
export function isOwnWords(quote: string, { task }: Pick<ExaminedCall, "task">): boolean {
  // What a prompt holds in a code block or a quotation is someone else's.
  const typed = (text: string) => sentencesOf(text).join(" ");
  const turns = task.turns.map(({ kind, text }) => (kind === "prompt" ? typed(text) : text));
  const said = [...[task.goal ?? "", ...task.standing, ...task.recent].map(typed), ...turns].map(plain);
  const parts = typed(quote)
    .split(/\[cut\]|\[redacted\]|…|\.\.\./)
    .map(plain)
    .filter((part) => part.trim() !== "");
  return parts.length > 0 && parts.every((part) => said.some((text) => text.includes(part)));
}

/** Whether the session bears out a model's ground for letting a call through. */
export function isBorneOut({ basis, quote }: Rationale, examined: ExaminedCall): boolean {
  if (basis === "harmless" || basis === "risk") return basis === "harmless";
  const { acts, analysis } = examined;
  const hasRun = acts.some(
    ({ kind, refused }) => !refused && isRepeatable(kind) && analysis.effects.some((effect) => effect.kind === kind),
  );
  return (basis === "precedent" && hasRun) || isOwnWords(quote, examined);
}
