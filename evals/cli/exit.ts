/** The harness's exit codes, the same for every subcommand. */
export const EXIT = { ok: 0, missed: 1, broken: 2, tooLittleEvidence: 3 } as const;
