import { existsSync, statSync } from "node:fs";
import { basename, dirname, normalize } from "node:path";
import pLimit from "p-limit";
import { InputError, type StartStep } from "#gate/core";
import { causeOf } from "../../base/files/problems.ts";
import { DATABASE, DOCUMENT, type Found, filesInFolder, filesUnder, type SessionFile, stemOf } from "./files.ts";
import { databaseFormat, fileSteps, formats, knownKinds } from "./read.ts";

/** A transcript with those of its sub-agents, or one audit log. Each can be replayed apart from the others. */
export interface SessionFiles {
  /** The folder that holds the main file. */
  readonly source: string;
  readonly main: SessionFile;
  /** With the time of each one's first record, earliest first. */
  readonly subagents: (SessionFile & { readonly at: string })[];
}

const MAY_BE_SUBAGENT = /(?:^|[\\/])(?:subagents[\\/]|(?:agent-|rollout-|ses_|chats[\\/][^\\/]+[\\/])[^\\/]*$)/;
/** Sorts after any time, so that a sub-agent with none meets every prompt of its parent. */
const LAST = "~";
/** Enough for most first records. */
const OPENING_BYTES = 1 << 13;
const FILES_AT_ONCE = 16;

interface Opening extends Pick<StartStep, "parent"> {
  readonly at: string;
  readonly id: string;
}

/** Finds the sessions in files and folders, in an order that does not depend on the order given. */
export async function discoverSessions(paths: readonly string[]): Promise<SessionFiles[]> {
  const files = [...new Map(paths.flatMap(filesUnder))].sort(([a], [b]) => (a < b ? -1 : 1));
  const sessions: SessionFiles[] = [];
  const subagents: { real: string; file: SessionFile; opening: Opening }[] = [];
  const byId = new Map<string | undefined, SessionFiles>();
  const opened = await pLimit(FILES_AT_ONCE).map(files, sessionsIn);
  for (const [at, [real]] of files.entries()) {
    for (const { file, opening } of opened[at] ?? []) {
      if (opening?.parent !== undefined) subagents.push({ real, file, opening });
      else {
        const session = { source: sourceOf(real), main: file, subagents: [] };
        sessions.push(session);
        // Most hosts end a transcript's name with the session's id.
        byId.set(opening?.id ?? stemOf(file.path).slice(-36), session);
      }
    }
  }

  const ownIds = new Set(subagents.flatMap(({ opening }) => (opening.id === opening.parent ? [] : opening.id)));
  if (subagents.some(({ opening: { parent = "" } }) => !byId.has(parent) && !ownIds.has(parent))) {
    for (const one of sessions.filter(({ main }) => main.bytes > 0 && main.row === undefined))
      byId.set((await openingOf(one.main))?.id, one);
  }
  for (const { real, file, opening } of subagents.sort((a, b) => compare(a.opening.at, b.opening.at))) {
    const parent = byId.get(opening.parent);
    const session = parent ?? { source: sourceOf(real), main: file, subagents: [] };
    if (parent) parent.subagents.push({ ...file, at: opening.at });
    else sessions.push(session);
    // A sub-agent may have its own. One of Claude Code's has no id but its parent's.
    if (opening.id !== opening.parent) byId.set(opening.id, session);
  }
  return sessions;
}

const compare = (a: string, b: string) => Number(a > b) - Number(a < b);

/** The project's folder among a client's, or else the folder that holds the file. */
const sourceOf = (path: string) =>
  basename(
    dirname(path.replace(/[\\/]subagents[\\/].*/, "").replace(/(?<=[\\/](?:chats|agent-transcripts))[\\/].*/, "")),
  );

/** A database holds many sessions. Any other file is one, and is opened only if it may be a sub-agent's. */
async function sessionsIn([real, file]: Found): Promise<{ file: SessionFile; opening?: Opening }[]> {
  if (file.fault !== undefined) return [{ file }];
  if (!DATABASE.test(real)) {
    const mayBeSubagent = file.bytes > 0 && (MAY_BE_SUBAGENT.test(real) || DOCUMENT.test(real));
    return [{ file, opening: mayBeSubagent ? await openingOf(file) : undefined }];
  }
  try {
    const rows = (await databaseFormat())?.sessions(file.path) ?? [];
    const bytes = Math.floor(file.bytes / rows.length);
    return rows.map((opening) => ({ file: { ...file, bytes, row: opening.id }, opening }));
  } catch (error) {
    if (file.named) throw new InputError(`${file.path}: ${causeOf(error)}.`);
    return [{ file: { ...file, bytes: 0, fault: causeOf(error) } }];
  }
}

async function openingOf(file: SessionFile): Promise<Opening | undefined> {
  for await (const steps of fileSteps({ ...file, named: false }, () => {}, OPENING_BYTES)) {
    const step = steps.find(({ kind }) => kind === "start" || kind === "logged");
    if (step) return step.kind === "start" ? { at: step.at ?? LAST, id: step.session, parent: step.parent } : undefined;
  }
  return undefined;
}

/** False for a folder with no transcript or log in it. */
export const holdsSessions = (path: string): boolean => !statSync(path).isDirectory() || filesInFolder(path).length > 0;

/** Files of other kinds in a folder are passed over, but a folder of nothing else is the wrong folder. */
export async function requireAnySession(folder: string): Promise<void> {
  const found = filesInFolder(folder).filter(([, { bytes, fault }]) => bytes > 0 || fault);
  let fault = "";
  for (const one of found) {
    for (const { file } of await sessionsIn(one)) {
      const batches = fileSteps(file, () => {});
      for (let next = await batches.next(); next.value !== false; next = await batches.next()) {
        if (next.value === true || next.value.some(({ kind }) => kind !== "skipped")) return void batches.return(true);
        const [step] = next.value;
        if (step?.kind === "skipped") fault ||= `${step.where}: ${step.cause}.\n`;
      }
    }
  }
  if (found.length > 0) throw new InputError(`${fault}${folder}: no file in this folder is ${await knownKinds()}.`);
}

/** Where the clients on this machine keep sessions. `fault` says why a place cannot be read. */
export async function clientPlaces(home: string): Promise<{ client: string; path: string; fault?: string }[]> {
  return (await formats()).flatMap(({ client, places, database }) =>
    places(home, process.env)
      .map(normalize)
      .filter((path) => existsSync(path))
      .flatMap((path) => {
        try {
          return (database ? database.sessions(path) : filesInFolder(path)).length > 0 ? { client, path } : [];
        } catch (error) {
          return { client, path, fault: causeOf(error) };
        }
      }),
  );
}
