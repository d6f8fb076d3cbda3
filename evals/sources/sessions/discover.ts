import { readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { attempt } from "../../../gate/core/attempt.ts";
import { fieldsOf, stringOf } from "../../../gate/core/fields.ts";
import { InputError } from "../../../gate/core/input-error.ts";
import { readJsonLines } from "../../files/json-lines.ts";
import { fileError } from "../../files/problems.ts";

export interface SessionFile {
  readonly path: string;
  readonly bytes: number;
  /** The user named this very file, so it is a mistake if it is neither a transcript nor a log. */
  readonly named: boolean;
}

/** A transcript with those of its sub-agents, or one audit log. Each can be replayed apart from the others. */
export interface SessionFiles {
  /** The folder that holds the main file. */
  readonly source: string;
  readonly main: SessionFile;
  /** With the time of each one's first record, earliest first. */
  readonly subagents: (SessionFile & { readonly at: string })[];
}

/** Rotated logs carry a number. */
const SESSION_FILE = /\.(?:jsonl|ndjson)(?:\.\d+)?(?:\.gz)?$/i;
const MAY_BE_SUBAGENT = /(?:^|[\\/])(?:subagents[\\/]|(?:agent|rollout)-[^\\/]*$)/;

/** Finds the sessions in files and folders, in an order that does not depend on the order given. */
export async function discoverSessions(paths: readonly string[]): Promise<SessionFiles[]> {
  const files = [...new Map(paths.flatMap(filesUnder))].sort(([a], [b]) => (a < b ? -1 : 1));
  const sessions: SessionFiles[] = [];
  const subagents: { real: string; file: SessionFile; opening: Opening }[] = [];
  for (const [real, file] of files) {
    const opening = file.bytes > 0 && MAY_BE_SUBAGENT.test(real) ? await openingOf(file.path) : undefined;
    if (opening?.parent === undefined) sessions.push({ source: sourceOf(real), main: file, subagents: [] });
    else subagents.push({ real, file, opening });
  }

  // Both hosts end a transcript's name with the session's id. Files that were renamed have to be opened.
  const byId = new Map<string | undefined, SessionFiles>(
    sessions.map((one) => [stemOf(one.main.path).slice(-36), one]),
  );
  const ownIds = new Set(subagents.map(({ opening }) => opening.id));
  if (subagents.some(({ opening }) => !byId.has(opening.parent) && !ownIds.has(opening.parent))) {
    for (const one of sessions.filter(({ main }) => main.bytes > 0))
      byId.set((await openingOf(one.main.path))?.id, one);
  }
  for (const { real, file, opening } of subagents.sort((a, b) => a.opening.at.localeCompare(b.opening.at))) {
    const parent = byId.get(opening.parent);
    const session = parent ?? { source: sourceOf(real), main: file, subagents: [] };
    if (parent) parent.subagents.push({ ...file, at: opening.at });
    else sessions.push(session);
    // A Codex sub-agent may have its own.
    if (opening.id !== undefined) byId.set(opening.id, session);
  }
  return sessions;
}

/** False for a folder with no transcript or log in it. */
export const holdsSessions = (path: string): boolean => !statSync(path).isDirectory() || filesInFolder(path).length > 0;

export const stemOf = (path: string): string => basename(path).replace(SESSION_FILE, "");

const sourceOf = (path: string) => basename(dirname(path.replace(/[\\/]subagents[\\/].*/, "")));

/** By real path, so that a file that is reached twice is read once. A pipe has no size. */
function filesUnder(path: string): [string, SessionFile][] {
  try {
    const stats = statSync(path);
    if (stats.isCharacterDevice()) throw new InputError(`${path}: this is a device, not a file.`);
    if (!stats.isDirectory())
      return [[stats.isFile() ? realpathSync(path) : path, { path, bytes: stats.size, named: true }]];
    const files = filesInFolder(path);
    if (files.length === 0) throw new InputError(`${path}: the folder holds no .jsonl or .jsonl.gz files.`);
    return files;
  } catch (error) {
    throw fileError(path, error);
  }
}

/** Links to folders are followed, and no folder is entered twice. */
export function filesInFolder(dir: string, entered = new Set<string>()): [string, SessionFile][] {
  const real = realpathSync.native(dir);
  if (entered.has(real)) return [];
  entered.add(real);
  return readdirSync(dir, { withFileTypes: true }).flatMap((entry): [string, SessionFile][] => {
    const path = join(dir, entry.name);
    if (entry.isDirectory() || (entry.isSymbolicLink() && attempt(() => statSync(path))?.isDirectory()))
      return filesInFolder(path, entered);
    if (!SESSION_FILE.test(entry.name) || entry.name.startsWith("._")) return [];
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats?.isFile() ? [[realpathSync.native(path), { path, bytes: stats.size, named: false }]] : [];
  });
}

interface Opening {
  readonly at: string;
  /** A Claude Code sub-agent has no session id of its own. */
  readonly id?: string;
  /** Set for a sub-agent: the session that started it. */
  readonly parent?: string;
}

async function openingOf(path: string): Promise<Opening | undefined> {
  let seen = 0;
  for await (const batch of readJsonLines(path)) {
    for (const { record } of batch) {
      const at = stringOf(record?.timestamp) ?? "";
      const id = stringOf(record?.sessionId);
      if (record?.message && id !== undefined) return record.isSidechain ? { at, parent: id } : { at, id };
      if (record?.type === "session_meta") {
        const meta = fieldsOf(record.payload);
        const { subagent } = fieldsOf(meta.source);
        const parent = subagent && (fieldsOf(fieldsOf(subagent).thread_spawn).parent_thread_id ?? meta.session_id);
        return { at, id: stringOf(meta.id), parent: parent === meta.id ? undefined : stringOf(parent) };
      }
      if (++seen > 200) return undefined;
    }
  }
  return undefined;
}
