import type { Reader } from "#gate/core";
import { type Fields, InputError, type TranscriptFormat } from "#gate/core";
import { HOSTS } from "#gate/hosts";
import { type JsonLine, readJsonLines } from "../../base/files/json-lines.ts";
import { causeOf } from "../../base/files/problems.ts";
import { type SessionFile, stemOf } from "./files.ts";
import type { Step } from "./step.ts";
import { toolgateLogReader } from "./toolgate-log.ts";
import { wicketLogReader } from "./wicket-log.ts";

export type Steps = AsyncGenerator<Step[]>;
export type OnBytes = (count: number) => void;

let loaded: Promise<TranscriptFormat[]> | undefined;

export function formats(): Promise<TranscriptFormat[]> {
  loaded ??= Promise.all(HOSTS.map(async (host) => (await host.transcript()).format));
  return loaded;
}

export const databaseFormat = async () => (await formats()).find(({ database }) => database)?.database;

/** What a replay reads, in words. */
export async function knownKinds(): Promise<string> {
  const clients = (await formats()).map(({ client }) => client);
  return `a transcript of ${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(clients)}, or a Wicket or toolgate audit log`;
}

/** A file that the user named must be readable. One that was only found is reported, and the replay goes on. */
async function* recordsOf(
  { path, row, named, fault, bytes }: SessionFile,
  onBytes: OnBytes,
  chunkBytes?: number,
): AsyncGenerator<JsonLine[]> {
  try {
    if (fault !== undefined) yield [{ line: 0, fault }];
    else if (row === undefined) yield* readJsonLines(path, onBytes, { documents: true, chunkBytes });
    else {
      yield [{ line: 1, record: (await databaseFormat())?.record(path, row) ?? {} }];
      onBytes(bytes);
    }
  } catch (error) {
    if (named) throw error;
    yield [{ line: 0, fault: causeOf(error).replace(`${path}: `, "").replace(/\.$/, "") }];
  }
}

const skipped = (cause: string): Step => ({ kind: "skipped", cause });

/** A record can hold a value of any type in any field. */
function guarded(read: () => Step[]): Step[] {
  try {
    return read();
  } catch (error) {
    if (error instanceof TypeError || error instanceof RangeError) return [skipped("a record is damaged")];
    throw error;
  }
}

/** The steps of one file, in batches. Returns whether any of it was in a known format. */
export async function* fileSteps(
  file: SessionFile,
  onBytes: OnBytes,
  chunkBytes?: number,
): AsyncGenerator<Step[], boolean> {
  const { path, named } = file;
  const ofHosts = (await formats()).map(({ reader }) => reader({ path, stem: stemOf(path) }));
  const readers: Reader<Step>[] = [wicketLogReader(path), ...ofHosts, toolgateLogReader(path)];
  let current: Reader<Step> | undefined;
  function read(record: Fields, line: number): Step[] {
    // Formats share words such as `type: "user"`, so the one that has read the file so far goes first.
    const steps = current?.(record, line);
    if (steps) return steps;
    for (const reader of readers) {
      const others = reader === current ? undefined : reader(record, line);
      if (!others) continue;
      current = reader;
      return others;
    }
    return [];
  }
  const placed = (step: Step, line: number): Step =>
    step.kind === "skipped" ? { ...step, where: line === 0 ? path : `${path}:${line}` } : step;
  let firstFault: string | undefined;
  for await (const batch of recordsOf(file, onBytes, chunkBytes)) {
    const steps: Step[] = [];
    for (const { line, record, fault } of batch) {
      for (const step of record ? guarded(() => read(record, line)) : [skipped(fault)]) steps.push(placed(step, line));
      if (fault) firstFault ??= `${path}:${line}: ${fault}.\n`;
    }
    yield steps;
  }
  if (named && !current)
    throw new InputError(`${firstFault ?? ""}${path}: no line of this file belongs to ${await knownKinds()}.`);
  yield readers.flatMap((reader) => guarded(() => reader.end?.() ?? [])).map((step) => placed(step, 0));
  return current !== undefined;
}
