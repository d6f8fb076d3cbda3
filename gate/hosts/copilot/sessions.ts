// What Copilot's payloads leave out, and has to come from the disk.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { attempt } from "../../core/attempt.ts";
import { fieldsOf, parseJson } from "../../core/fields.ts";
import { forEachLine, readText, removeOlder, replaceFile, withFile } from "../../state/files.ts";
import { stemOf } from "../../state/session/files.ts";

const KEPT_MS = 7 * 24 * 60 * 60_000;
const TAIL_BYTES = 1 << 18;

/** The person's session behind a subagent. A payload names only the parent, so each subagent's is noted for its children. */
export function rootSession(home: string, agent: string, parent: string): string {
  const dir = join(home, "subagents");
  const root = attempt(() => readText(join(dir, stemOf(parent)))) ?? parent;
  const own = join(dir, stemOf(agent));
  if (!existsSync(own)) {
    attempt(() => replaceFile(own, root));
    attempt(() => removeOlder(dir, /./, KEPT_MS));
  }
  return root;
}

/** The main agent's message that ends a transcript. */
export function lastMessage(path: string): unknown {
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
