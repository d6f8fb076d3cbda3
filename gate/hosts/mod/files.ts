import { messageOf } from "../../core/input-error.ts";
import type { FileStats, Files } from "./claude.ts";

/** For `.catch`: a missing file is undefined, and any other trouble stays an error. */
export function ifMissing(error: unknown): undefined {
  if (!messageOf(error).endsWith("ENOENT")) throw error;
  return undefined;
}

/** Changes whenever the file does. */
export const stampOf = (stats?: FileStats): string => `${stats?.version} ${stats?.size} ${stats?.mtimeMs}`;

/** At one stroke, so that neither a reader nor a kill finds it half written. */
export async function replaceFile(fs: Files, path: string, text: string): Promise<void> {
  const draft = `${path}.0.tmp`;
  await fs.write(draft, text);
  await fs.rename(draft, path);
}

const CHUNK_BYTES = 2 << 20;

/** As `Storage.forEachLine`. */
export async function forEachLine(
  fs: Files,
  path: string,
  from: number,
  to: number,
  visit: (line: string) => boolean,
): Promise<number> {
  let rest = "";
  for (let offset = from; offset < to; offset += CHUNK_BYTES) {
    const lines = (rest + (await fs.read(path, { offset, length: Math.min(CHUNK_BYTES, to - offset) }))).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) visit(line);
  }
  return rest === "" || visit(rest) ? to : Math.max(to - new TextEncoder().encode(rest).length, from);
}
