/** A user's mistake: the message says where, what and what next, and is printed without a stack trace. */
export class InputError extends Error {
  override readonly name = "InputError";
}

/** By name, because each bundle of the gate holds its own copy of the class. */
export const isInputError = (error: unknown): error is InputError =>
  error instanceof Error && error.name === "InputError";

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
