import type { Outcome } from "../metrics/schema.ts";

/** The harness's exit codes, the same for every subcommand. */
export const EXIT = { ok: 0, missed: 1, broken: 2, tooLittleEvidence: 3 } as const;

export const EXIT_BY_OUTCOME: Readonly<Record<Outcome, number>> = {
  met: EXIT.ok,
  missed: EXIT.missed,
  "too-little-evidence": EXIT.tooLittleEvidence,
};
