// What Copilot's payloads leave out, and has to come from the disk.
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { attempt } from "../../core/attempt.ts";
import { fieldsOf, parseJson } from "../../core/fields.ts";
import { forEachLine, readText, removeOlder, replaceFile, withFile } from "../../state/files.ts";
import { stemOf } from "../../state/session/files.ts";

const KEPT_MS = 7 * 24 * 60 * 60_000;
const TAIL_BYTES = 1 << 18;

const notePath = (home: string, session: string, kind: string) => join(home, "copilot", `${stemOf(session)}.${kind}`);
const noted = (path: string) => attempt(() => readText(path));

function note(path: string, text: string): void {
  attempt(() => replaceFile(path, text));
  attempt(() => removeOlder(dirname(path), /./, KEPT_MS));
}

/** The person's session behind a subagent. A payload names only the parent, so each subagent's is noted for its children. */
export function rootSession(home: string, agent: string, parent: string): string {
  const root = noted(notePath(home, parent, "root")) ?? parent;
  const own = notePath(home, agent, "root");
  if (!existsSync(own)) note(own, root);
  return root;
}

/** Only the end of a turn names the transcript, and its last message may not be in there yet. */
export const noteTranscript = (home: string, session: string, path: string): void =>
  note(notePath(home, session, "transcript"), path);

/** The main agent's message that ends the session's transcript. */
export function lastMessage(home: string, session: string): unknown {
  const path = noted(notePath(home, session, "transcript"));
  if (path === undefined) return undefined;
  let message: unknown;
  const visit = (line: Buffer) => {
    const { type, data, agentId } = fieldsOf(line.includes('.message"') ? parseJson(line.toString()) : undefined);
    if (!agentId && type === "assistant.message") message = fieldsOf(data).content;
    if (!agentId && type === "user.message") message = undefined;
    return true;
  };
  attempt(() => withFile(path, (fd, { size }) => forEachLine(fd, Math.max(0, size - TAIL_BYTES), size, visit)));
  return message;
}
