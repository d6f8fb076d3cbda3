import { attempt } from "../core/attempt.ts";
import { readBytes, replaceFile, withFile } from "./files.ts";

/** A cache file opens with its key, which names all that it was made from. NULs end the key. */
function headerOf(key: string): string {
  const text = JSON.stringify(key);
  // V8 copies a code cache that does not start at a multiple of eight bytes.
  return text + "\0".repeat(8 - (Buffer.byteLength(text) % 8));
}

/** Undefined unless the entry was made under this very key, and nobody else could have written it. */
export function readCache(path: string, key: string): Buffer | undefined {
  const header = headerOf(key);
  const bytes = attempt(() =>
    withFile(path, (fd, { uid, mode, size }) => {
      const isOwn = !process.getuid || (uid === process.getuid() && (mode & 0o022) === 0);
      return isOwn ? readBytes(fd, size) : undefined;
    }),
  );
  const start = Buffer.byteLength(header);
  return bytes?.subarray(0, start).toString() === header ? bytes.subarray(start) : undefined;
}

export function writeCache(path: string, key: string, content: Uint8Array, options?: { durable: boolean }): void {
  attempt(() => replaceFile(path, Buffer.concat([Buffer.from(headerOf(key)), content]), options));
}
