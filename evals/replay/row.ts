import type { Decision } from "#gate/core";
import type { RecordedCall } from "../sources/recordings/recording.ts";

/** One line of `--rows`. It holds none of the call's text, and for kept-out data only the verdict. */
export function rowLine(
  { id, source, tool, facts, reading, label, keptOut }: RecordedCall,
  decision: Decision,
): string {
  const { verdict, enforced, source: by, cause, probability: score } = decision;
  const { unsure } = facts;
  const failed = reading.kind === "failed" ? reading.cause : undefined;
  const row =
    label?.split === "test" || keptOut
      ? { id, source, verdict, unsure, failed }
      : { id, source, tool, verdict, unsure, expected: label?.expected, enforced, by, cause, score, failed };
  return `${JSON.stringify(row)}\n`;
}
