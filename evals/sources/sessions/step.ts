import type { TranscriptStep } from "#gate/core";
import type { AuditRow } from "#gate/engine";
import type { RecordedCall } from "../recordings/recording.ts";

/** A decision that a gate made live. */
export interface LoggedStep extends Pick<AuditRow, "projectDir" | "changes"> {
  readonly kind: "logged";
  readonly at?: string;
  /** The same in every copy of the row. */
  readonly key: string;
  readonly call: Omit<RecordedCall, "source">;
  /** False when the gate refused the call. */
  readonly mayHaveRun: boolean;
}

/** One thing that happened in a session, whichever program wrote it down. */
export type Step = TranscriptStep | LoggedStep;
