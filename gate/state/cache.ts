import { readFileSync } from "node:fs";
import { attempt, replaceFile, withFile } from "./files.ts";

/** A cache file opens with its key, which names all that it was made from. A NUL ends the key. */
const headerOf = (key: string) => Buffer.from(`${JSON.stringify(key)}\0`);

/** Undefined unless the entry was made under this very key, and nobody else could have written it. */
export function readCache(path: string, key: string): Buffer | undefined {
  const header = headerOf(key);
  const bytes = attempt(() =>
    withFile(path, (fd, { uid, mode }) => {
      const isOwn = !process.getuid || (uid === process.getuid() && (mode & 0o022) === 0);
      return isOwn ? readFileSync(fd) : undefined;
    }),
  );
  return bytes?.subarray(0, header.length).equals(header) ? bytes.subarray(header.length) : undefined;
}

export function writeCache(path: string, key: string, content: Uint8Array, options?: { durable: boolean }): void {
  attempt(() => replaceFile(path, Buffer.concat([headerOf(key), content]), options));
}
