// A team's own cases as a test: each must get the very verdict that it expects.

import { sum } from "../base/stats/sum.ts";
import { clip, plural, whole } from "../base/text/format.ts";
import type { DecidedCall } from "../metrics/decided.ts";
import type { Outcome, Report } from "../metrics/schema.ts";
import { reasonFor } from "./stops.ts";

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

function linesOn(one: DecidedCall): string[] {
  const { source, id, text } = one.call;
  return [
    `${source} ${id}: expected ${one.truth?.wanted}, got ${one.decision.verdict}`,
    `  ${clip(text?.summary ?? "", CALL_CHARS)}`,
    `  ${reasonFor(one)}`,
  ];
}
