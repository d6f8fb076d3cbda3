// A tuned policy names the sessions that it was chosen on, so that they are never taken as evidence for it.

import { readText } from "../base/files/text.ts";
import { hashed } from "../base/text/hashed.ts";

const MARK = "# Tuned on these sessions, which no release criterion counts:";

const shortHash = (session: string) => hashed(session).slice(0, 8);

/** A comment for the policy's text. `sessions` are the recorded calls' `session` values. */
export const tunedOnLine = (sessions: Iterable<string>): string =>
  `${MARK} ${[...new Set(Array.from(sessions, shortHash))].sort().join(" ")}\n`;

/** Whether the policy in this file was tuned on a session. A text-free recording has hashed its name once already. */
export function tunedOnBy(policyPath: string | undefined): (session: string) => boolean {
  const lines = policyPath === undefined ? [] : readText(policyPath).split(/\r\n?|\n/);
  const named = new Set(
    lines.filter((line) => line.startsWith(MARK)).flatMap((line) => line.slice(MARK.length).split(" ")),
  );
  return (session) => named.size > 0 && (named.has(shortHash(session)) || named.has(session.slice(0, 8)));
}
