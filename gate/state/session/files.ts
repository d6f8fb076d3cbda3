// A session is two logs, `.prompts` and `.events`, which are only appended to. `.task` and `.ledger` hold what they
// fold to. Each of those is whole by itself, so it does not matter which of two hooks writes it last.
import { BUILD } from "../../core/build.ts";
import { checksum } from "../checksum.ts";
import { ignore, type Storage } from "../storage.ts";

export const STATE_VERSION = 1;
/** What one build has folded, another folds again. */
export const FOLDED_BY = `${BUILD.version} ${BUILD.engine}`;

const KEPT_MS = 30 * 24 * 3600_000;
const SEAL_BYTES = 256;

export interface SessionPlace {
  readonly storage: Storage;
  /** The gate's folder. */
  readonly home: string;
  /** The ledger folder. */
  readonly dir: string;
  /** What the session's files are named after. */
  readonly stem: string;
}

export const stemOf = (id: string): string =>
  /^[\w-]{1,100}$/.test(id) ? id : `${id.replace(/\W/g, "_").slice(-80)}-${checksum(id)}`;

/** Every line of a log opens with this, which tells a line that was cut short from damage. */
export const OPENING = `{"version":${STATE_VERSION},`;
export const lineOf = (fields: object): string => JSON.stringify({ version: STATE_VERSION, ...fields });

/** How far a file has been read. `seal` sums the bytes just before there, and shows if it has been replaced. */
export interface Bookmark {
  readonly offset: number;
  readonly seal: string;
}

/** Visits the lines after a bookmark. Returns the same bookmark when there are none. */
export async function readOn(
  storage: Storage,
  path: string,
  mark: Bookmark | undefined,
  visit: (line: string) => boolean,
): Promise<Bookmark | undefined | "replaced"> {
  const size = (await storage.stat(path))?.size;
  if (size === undefined || size === mark?.offset) return mark;
  const sealAt = async (end: number) => {
    const length = Math.min(end, SEAL_BYTES);
    return checksum(length === 0 ? "" : ((await storage.read(path, { offset: end - length, length })) ?? ""));
  };
  if (mark && (size < mark.offset || (await sealAt(mark.offset)) !== mark.seal)) return "replaced";
  const offset = await storage.forEachLine(path, mark?.offset ?? 0, size, visit);
  return offset === mark?.offset ? mark : { offset, seal: await sealAt(offset) };
}

/** Run when a session first appears. Its own files are kept, however old. */
export async function clearOldSessions({ storage, home, dir, stem }: SessionPlace): Promise<void> {
  const others = (endings: string) =>
    new RegExp(`^(?!${stem.replace(".", "\\.")}\\.).*\\.(?:${endings})(?:\\.[\\d-]+\\.tmp)?$`);
  await storage.removeOlder(dir, others("answers|events|prompts|task|ledger|parsed"), KEPT_MS).catch(ignore);
  await storage.removeOlder(home, others("gap"), KEPT_MS).catch(ignore);
}

/** Runs each piece of work after the one before it. The mod judges parallel calls in one process. */
export function oneAtATime(): <T>(work: () => Promise<T>) => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = last.then(work);
    last = result.catch(ignore);
    return result;
  };
}
