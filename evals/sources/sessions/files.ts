import { closeSync, openSync, readdirSync, readSync, realpathSync, statSync } from "node:fs";
import { basename, join, sep } from "node:path";
import { constants, gunzipSync } from "node:zlib";
import { attempt, InputError } from "#gate/core";
import { causeOf, fileError } from "../../base/files/problems.ts";

export interface SessionFile {
  readonly path: string;
  readonly bytes: number;
  /** The user named this very file, so it is a mistake if it is neither a transcript nor a log. */
  readonly named: boolean;
  /** In a database, the session's id. */
  readonly row?: string;
  /** Why it cannot be read. */
  readonly fault?: string;
}

/** A file under its real path, so that one that is reached twice is read once. */
export type Found = [real: string, file: SessionFile];

/** Rotated logs carry a number. */
const SESSION_FILE = /\.(?:jsonl?|ndjson)(?:\.\d+)?(?:\.gz)?$/i;
export const DOCUMENT = /\.json(?:\.gz)?$/i;
export const DATABASE = /\.(?:db|sqlite3?)$/i;
const HEAD_BYTES = 4096;

export const stemOf = (path: string): string => basename(path).replace(SESSION_FILE, "");

/** A pipe has no size. */
export function filesUnder(path: string): Found[] {
  try {
    const stats = statSync(path);
    if (stats.isCharacterDevice()) throw new InputError(`${path}: this is a device, not a file.`);
    if (!stats.isDirectory())
      return [[stats.isFile() ? realpathSync(path) : path, { path, bytes: stats.size, named: true }]];
    const files = filesInFolder(path);
    if (files.length === 0) throw new InputError(`${path}: the folder holds no transcript or audit log.`);
    return files;
  } catch (error) {
    throw fileError(path, error);
  }
}

/** Links to folders are followed, and no folder is entered twice. What cannot be read is listed with its fault. */
export function filesInFolder(dir: string, entered = new Set<string>()): Found[] {
  const real = realpathSync.native(dir);
  if (entered.has(real)) return [];
  entered.add(real);
  return readdirSync(dir, { withFileTypes: true }).flatMap((entry): Found[] => {
    const { name } = entry;
    const path = join(dir, name);
    const faulty = (fault: string): Found[] => [[path, { path, bytes: 0, named: false, fault }]];
    const mayBeSession = (SESSION_FILE.test(name) || /^opencode.*\.db$/.test(name)) && !name.startsWith("._");
    if (entry.isFile() && !mayBeSession) return [];
    try {
      const stats = statSync(path, { throwIfNoEntry: mayBeSession });
      if (stats?.isDirectory()) {
        const isLoop = entry.isSymbolicLink() && join(real, sep).startsWith(join(realpathSync.native(path), sep));
        return isLoop ? faulty("this link leads to a folder that holds it") : filesInFolder(path, entered);
      }
      if (!mayBeSession || !stats?.isFile() || (DOCUMENT.test(name) && !opensLikeSession(path))) return [];
      return [[realpathSync.native(path), { path, bytes: stats.size, named: false }]];
    } catch (error) {
      return faulty(causeOf(error));
    }
  });
}

/** Most JSON files in a folder are something else. */
function opensLikeSession(path: string): boolean {
  const head = Buffer.alloc(HEAD_BYTES);
  const fd = openSync(path, "r");
  const bytes = head.subarray(
    0,
    attempt(() => readSync(fd, head)),
  );
  closeSync(fd);
  const text = /\.gz$/i.test(path) ? gunzipSync(bytes, { finishFlush: constants.Z_SYNC_FLUSH }) : bytes;
  return /"(?:projectHash|messages)"\s*:|"info"\s*:\s*\{[\s\S]*"ses_/.test(text.toString());
}
