// Files that the person keeps: a host's settings, the policy, the keys.
import { existsSync, lstatSync, readFileSync, readlinkSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { attempt } from "../../core/attempt.ts";
import { InputError } from "../../core/input-error.ts";
import { makeFolder, withFile } from "../../state/files.ts";

const MAX_BYTES = 10_000_000;

/** A file as it is and as it shall be; undefined where there is none. */
export interface Change {
  readonly path: string;
  readonly before?: string;
  readonly after?: string;
}

const isLink = (path: string) => lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();

/** The exact text, byte-order mark included, so that writing it back changes no byte. */
export function readUserFile(path: string): string | undefined {
  if (!existsSync(path) && isLink(path))
    throw new InputError(`${path}: this links to ${readlinkSync(path)}, which does not exist.`);
  if (lstatSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new InputError(`${path}: this is a folder.`);
  return withFile(path, (fd, { size }) => {
    if (size > MAX_BYTES) throw new InputError(`${path}: this holds more than 10 MB.`);
    const text = attempt(() => new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(readFileSync(fd)));
    if (text === undefined || text.includes("\0")) throw new InputError(`${path}: this is not UTF-8 text.`);
    return text;
  });
}

/** A rename would replace a read-only file without a word, so this asks first. */
export function checkWritable({ path, before, after }: Change): void {
  if (before !== after && withFile(path, (_, { mode }) => (mode & 0o200) === 0))
    throw new InputError(`${path}: this is read-only. Make it writable, or merge in what wicket init --print shows.`);
}

/** Writes at one stroke, through any link and with the file's own mode and owner. Returns the backup's path. */
export function applyChange({ path, before, after }: Change, { backUp = true } = {}): string | undefined {
  if (before === after) return undefined;
  if (readUserFile(path) !== before) throw new InputError(`${path}: this changed meanwhile. Run the command again.`);
  // Beside the file, so that it outlasts the gate's home. Owner-only, since settings may hold keys.
  const time = new Date().toISOString().replace(/[-:.]/g, "");
  const backup = backUp && before !== undefined ? `${path}.wicket-${time}.bak` : undefined;
  if (backup) writeFileSync(backup, before ?? "", { mode: 0o600, flag: "wx" });
  makeFolder(dirname(path), 0o700);
  if (after === undefined) rmSync(path);
  else writeFileAtomic.sync(path, after, before === undefined ? { mode: 0o600 } : {});
  return backup;
}
