// The few ways in which the gate touches files. Many hooks run at once, and any of them may be killed.
import {
  closeSync,
  constants,
  existsSync,
  fchmodSync,
  fstatSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
  writeSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { withoutMark } from "./storage.ts";

const { O_APPEND, O_CREAT, O_EXCL, O_NONBLOCK, O_RDONLY, O_RDWR, O_WRONLY } = constants;
const NEWLINE = 10;

const isMissing = (error: unknown): boolean => (error as NodeJS.ErrnoException).code === "ENOENT";

/** Undefined when there is no such file. Anything but a regular file is an error: a pipe would never end. */
export function withFile<T>(path: string, read: (fd: number, stats: Stats) => T): T | undefined {
  // Cheaper than the error of a failed open.
  if (!statSync(path, { throwIfNoEntry: false })) return undefined;
  const fd = openSync(path, O_RDONLY | O_NONBLOCK);
  try {
    const stats = fstatSync(fd);
    if (!stats.isFile()) throw new Error(`${path} is not a regular file`);
    return read(fd, stats);
  } finally {
    closeSync(fd);
  }
}

/** A file of a known size, at one stroke. */
export function readBytes(fd: number, size: number): Buffer {
  const bytes = Buffer.allocUnsafeSlow(size);
  if (readSync(fd, bytes, 0, size, 0) < size) throw new Error("a file ended early");
  return bytes;
}

export const readText = (path: string, maxBytes = Number.POSITIVE_INFINITY): string | undefined =>
  withFile(path, (fd, { size }) => {
    if (size > maxBytes) throw new Error(`${path} holds more than ${maxBytes} bytes`);
    return withoutMark(readFileSync(fd, "utf8"));
  });

/** Node's own recursive mkdir never returns where no folder can be made, as under /proc. */
export function makeFolder(dir: string, mode?: number): void {
  if (existsSync(dir) || dirname(dir) === dir) return;
  makeFolder(dirname(dir), mode);
  try {
    mkdirSync(dir, { mode });
  } catch (error) {
    // Another process may have just made it.
    if (!existsSync(dir)) throw error;
  }
}

function openPrivate(path: string, flags: number): number {
  try {
    return openSync(path, flags | O_CREAT | O_NONBLOCK, 0o600);
  } catch (error) {
    if (!isMissing(error)) throw error;
    makeFolder(dirname(path), 0o700);
    return openSync(path, flags | O_CREAT | O_NONBLOCK, 0o600);
  }
}

/** Adds a line to an owner-only file in one write, which the system keeps whole. Returns the size before it. */
export function appendLine(path: string, line: string): number {
  const fd = openPrivate(path, O_RDWR | O_APPEND);
  try {
    const stats = fstatSync(fd);
    if (stats.isFile() && stats.mode & 0o077) fchmodSync(fd, 0o600);
    // A writer that was killed may have left half a line, which must not swallow this one.
    const last = Buffer.of(NEWLINE);
    if (stats.size > 0) readSync(fd, last, 0, 1, stats.size - 1);
    const bytes = Buffer.from(`${last[0] === NEWLINE ? "" : "\n"}${line}\n`);
    if (writeSync(fd, bytes) < bytes.length) throw new Error(`no space left to write ${path}`);
    return stats.size;
  } finally {
    closeSync(fd);
  }
}

/** Replaces an owner-only file at one stroke. `durable` also makes it survive a power cut whole. */
export function replaceFile(path: string, content: string | Uint8Array, { durable = false } = {}): void {
  const draft = `${path}.${process.pid}-${Date.now()}.tmp`;
  const fd = openPrivate(draft, O_WRONLY | O_EXCL);
  try {
    writeFileSync(fd, content);
    if (durable) fsyncSync(fd);
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  } finally {
    closeSync(fd);
  }
}

const CHUNK_BYTES = 1 << 20;
/** A longer line is passed over, so that memory stays bounded. */
const MAX_LINE_BYTES = 64 << 20;

/**
 * Visits the lines between two offsets; the bytes are valid only during the visit. Returns where the next read starts:
 * a last line with no newline may still be being written, so it is left for next time unless `visit` returns true.
 */
export function forEachLine(fd: number, from: number, to: number, visit: (line: Buffer) => boolean): number {
  let buffer = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, to - from + 1));
  let offset = from;
  let held = 0;
  while (offset + held < to) {
    const count = readSync(fd, buffer, held, Math.min(buffer.length - held, to - offset - held), offset + held);
    if (count === 0) break;
    const chunk = buffer.subarray(0, held + count);
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE, held); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      if (end > start) visit(chunk.subarray(start, end));
      start = end + 1;
    }
    if (start === 0 && chunk.length >= MAX_LINE_BYTES) start = chunk.length;
    offset += start;
    held = chunk.length - start;
    if (held === buffer.length) buffer = Buffer.allocUnsafe(2 * held);
    buffer.set(chunk.subarray(start));
  }
  return held > 0 && visit(buffer.subarray(0, held)) ? offset + held : offset;
}

/** Removes the files in a folder whose names match and that have not changed for a while. */
export function removeOlder(dir: string, names: RegExp, ageMs: number): void {
  for (const name of readdirSync(dir)) {
    const path = join(dir, name);
    const changedMs = names.test(name) ? statSync(path, { throwIfNoEntry: false })?.mtimeMs : undefined;
    if (changedMs !== undefined && Date.now() - changedMs > ageMs) rmSync(path, { force: true });
  }
}
