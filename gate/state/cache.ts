import { readFileSync } from "node:fs";
import { join } from "node:path";
import { attempt, replaceFile, withFile } from "./files.ts";

/** A cache file opens with its key, which names all that it was made from. A NUL ends the key. */
const headerOf = (key: string) => Buffer.from(`${JSON.stringify(key)}\0`);

/** Undefined unless the entry was made under this very key, and nobody else could have written it. */
export function readCache(home: string, name: string, key: string): Buffer | undefined {
  const header = headerOf(key);
  const bytes = attempt(() =>
    withFile(join(home, "cache", name), (fd, { uid, mode }) => {
      const isOwn = !process.getuid || (uid === process.getuid() && (mode & 0o022) === 0);
      return isOwn ? readFileSync(fd) : undefined;
    }),
  );
  return bytes?.subarray(0, header.length).equals(header) ? bytes.subarray(header.length) : undefined;
}

export function writeCache(home: string, name: string, key: string, content: Uint8Array): void {
  attempt(() => replaceFile(join(home, "cache", name), Buffer.concat([headerOf(key), content]), { durable: true }));
}
