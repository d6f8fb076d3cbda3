import { printable } from "#gate/core";

/** Writes to stderr. A message may quote a user's file, so control characters are shown and not obeyed. */
export function warn(message: string): void {
  const lines = message.split("\n").map((line) => printable(line));
  process.stderr.write(`${lines.join("\n")}\n`);
}
