import type { Call } from "../../../gate/core/call.ts";
import type { Fields } from "../../../gate/core/fields.ts";
import type { DialogueEvent } from "../../../gate/session/dialogue.ts";
import type { Outcome } from "../../../gate/session/ledger.ts";
import type { AuditRow } from "../../../gate/state/audit-row.ts";
import type { RecordedCall } from "../../recording/recording.ts";

export interface Result {
  readonly outcome: Outcome;
  readonly answered?: RecordedCall["answered"];
}

export interface CallStep {
  readonly kind: "call";
  readonly call: Call & { readonly id: string };
  readonly branch?: string;
  /** Filled in by `withResults`. Absent when the transcript never says how the call ended. */
  result?: Result;
}

/** A decision that a gate made live. */
export interface LoggedStep extends Pick<AuditRow, "projectDir" | "changes"> {
  readonly kind: "logged";
  /** The same in every copy of the row. */
  readonly key: string;
  readonly call: Omit<RecordedCall, "source">;
  /** False when the gate refused the call. */
  readonly mayHaveRun: boolean;
}

/** One thing that happened in a session, whichever program wrote it down. */
export type Step = { readonly at?: string } & (
  | { readonly kind: "start"; readonly session: string; readonly host: string; readonly cwd: string }
  | { readonly kind: "mode"; readonly mode: string }
  | { readonly kind: "said"; readonly event: DialogueEvent }
  | CallStep
  | ({ readonly kind: "result"; readonly id: string } & Result)
  | LoggedStep
  /** A line that could not be used. */
  | { readonly kind: "skipped"; readonly cause: string; readonly where?: string }
);

/** Turns the records of one file into steps, in order. Undefined for a record that is not in its format. */
export type Reader = (record: Fields, line: number) => Step[] | undefined;

/** A host's random id names one call wherever it is copied to. A short one, like `call_1`, is only a counter. */
export const isGlobalId = (id: string): boolean => id.length >= 16;
