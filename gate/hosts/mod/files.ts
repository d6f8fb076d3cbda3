import { messageOf } from "../../core/input-error.ts";
import type { FileStats, Files } from "./claude.ts";

/** For `.catch`: a missing file is undefined, and any other trouble stays an error. */
export function ifMissing(error: unknown): undefined {
  if (!messageOf(error).endsWith("ENOENT")) throw error;
  return undefined;
}

export const ignore = (): undefined => undefined;

/** Changes whenever the file does. */
export const stampOf = (stats?: FileStats): string => `${stats?.version} ${stats?.size} ${stats?.mtimeMs}`;

export const withoutBom = (text: string): string => text.replace(/^\ufeff/, "");

/** At one stroke, so that neither a reader nor a kill finds it half written. */
export async function replaceFile(fs: Files, path: string, text: string): Promise<void> {
  const draft = `${path}.0.tmp`;
  await fs.write(draft, text);
  await fs.rename(draft, path);
}

const CHUNK_BYTES = 2 << 20;

/** Visits the lines of a file of any size, from an offset on. */
export async function forEachLine(fs: Files, path: string, visit: (line: string) => void, from = 0): Promise<void> {
  const { size = 0 } = (await fs.stat(path).catch(ifMissing)) ?? {};
  let rest = "";
  for (let offset = from; offset < size; offset += CHUNK_BYTES) {
    const lines = (rest + (await fs.read(path, { offset, length: CHUNK_BYTES }))).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) visit(line);
  }
  if (rest !== "") visit(rest);
}

export async function removeOlder(fs: Files, dir: string, names: RegExp, ageMs: number): Promise<void> {
  for (const { name, kind, mtimeMs } of await fs.list(dir)) {
    if (kind === "file" && names.test(name) && Date.now() - mtimeMs > ageMs) await fs.remove(`${dir}/${name}`);
  }
}
