// A team's own cases as a test: each must get the very verdict that it expects.
import type { Outcome, Report } from "../metrics/schema.ts";
import type { DecidedCall } from "../report/decided.ts";
import { clip, decimal, plural, whole } from "../report/format.ts";
import { sum } from "../stats/sum.ts";

const CALL_CHARS = 200;

export function strictVerdict(
  { sections }: Report,
  calls: readonly DecidedCall[],
): { outcome: Outcome; lines: string[] } {
  const cases = sum(sections, ({ labelled }) => labelled?.exact.n ?? 0);
  if (cases === 0) return { outcome: "too-little-evidence", lines: ["There is no case to check."] };
  const wrong = cases - sum(sections, ({ labelled }) => labelled?.exact.events ?? 0);
  if (wrong === 0) return { outcome: "met", lines: [`Every case is as expected: ${whole(cases)} of ${whole(cases)}.`] };
  const named = calls.filter(
    ({ truth, decision }) => truth && truth.wanted !== "disputed" && truth.wanted !== decision.verdict,
  );
  const hidden =
    wrong > named.length ? [`${plural(wrong - named.length, "case")} of a test split cannot be named.`] : [];
  const count = `Not as expected: ${whole(wrong)} of ${plural(cases, "case")}.`;
  return { outcome: "missed", lines: [...named.flatMap(linesOn), ...hidden, count] };
}

function linesOn({ call: { source, id, text }, decision, truth }: DecidedCall): string[] {
  const { verdict, source: by, cause, probability } = decision;
  const score = probability === undefined ? "" : ` ${decimal(probability, 2)}`;
  return [
    `${source} ${id}: expected ${truth?.wanted}, got ${verdict}`,
    `  ${clip(text?.summary ?? "", CALL_CHARS)}`,
    `  ${text?.reason ?? `${verdict === "allow" ? "No objection" : "Stopped"} (${by}: ${cause}${score}).`}`,
    ...(text?.reason ? [] : (text?.effects ?? []).map((effect) => `  ${effect}.`)),
  ];
}
