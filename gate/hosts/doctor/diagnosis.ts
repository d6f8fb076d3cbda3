import { isInputError, messageOf } from "../../core/input-error.ts";

/** A `problem` leaves calls ungated, blocks them all, or exposes the gate's files. A `note` is worth knowing. */
export type Diagnosis =
  | { readonly level: "ok"; readonly text: string }
  | { readonly level: "note" | "problem"; readonly text: string; readonly mend: string };

export const ok = (text: string): Diagnosis => ({ level: "ok", text });
export const note = (text: string, mend: string): Diagnosis => ({ level: "note", text, mend });
export const problem = (text: string, mend: string): Diagnosis => ({ level: "problem", text, mend });

/** A file that cannot be read is a finding too, and must not hide the others. */
export function diagnosesOf(check: () => Diagnosis[]): Diagnosis[] {
  try {
    return check();
  } catch (error) {
    if (!isInputError(error) && !(error instanceof Error && "syscall" in error)) throw error;
    return messageOf(error)
      .split("\n")
      .map((line) => problem(line, "Correct that file, and run this again."));
  }
}
