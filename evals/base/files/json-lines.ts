import { createReadStream } from "node:fs";
import { pipeline, type Readable } from "node:stream";
import { constants, createGunzip } from "node:zlib";
import { type Fields, isFields } from "#gate/core";
import { fileError } from "./problems.ts";

/** Well above a line that holds several screenshots. */
const MAX_LINE_MB = 64;
const CHUNK_BYTES = 1 << 17;
const NEWLINE = 10;

export type JsonLine =
  | { readonly line: number; readonly record: Fields; readonly fault?: undefined }
  | { readonly line: number; readonly record?: undefined; readonly fault: string };

const CUT_OFF = "the last line is cut off";

/** Undefined for a blank line. A fault never quotes the line, which may hold a secret. */
export function parseJsonLine(text: string, line: number): JsonLine | undefined {
  try {
    const record: unknown = JSON.parse(text);
    return isFields(record) ? { line, record } : { line, fault: "this line is not a JSON object" };
  } catch (error) {
    if (text.trim() === "") return undefined;
    const position = /position (\d+)/.exec(String(error))?.[1];
    return { line, fault: `this line is not valid JSON${position ? ` (at column ${Number(position) + 1})` : ""}` };
  }
}

/**
 * Streams a JSON Lines file, gzipped if it is named `.gz`, in batches. `onBytes` hears the bytes read from disk.
 * With `documents`, a file that opens with a brace on a line of its own is one record. `parse` gets a first try at each line.
 */
export async function* readJsonLines(
  path: string,
  onBytes?: (count: number) => void,
  {
    documents = false,
    chunkBytes = CHUNK_BYTES,
    parse,
  }: { documents?: boolean; chunkBytes?: number; parse?: (bytes: Buffer, line: number) => JsonLine | undefined } = {},
): AsyncGenerator<JsonLine[]> {
  const decoder = new TextDecoder();
  let parts: Buffer[] = [];
  let length = 0;
  let line = 0;
  let mayBeDocument = documents;
  let isDocument = false;
  const keep = (part: Buffer) => {
    length += part.length;
    if (length <= MAX_LINE_MB * 2 ** 20) parts.push(part);
  };
  const endLine = (): JsonLine | undefined => {
    line++;
    const bytes = parts.length === 1 && parts[0] ? parts[0] : Buffer.concat(parts);
    const parsed =
      length > MAX_LINE_MB * 2 ** 20
        ? { line, fault: `this line is longer than the limit of ${MAX_LINE_MB} MB` }
        : (parse?.(bytes, line) ?? parseJsonLine(decoder.decode(bytes), line));
    parts = [];
    length = 0;
    return parsed;
  };
  try {
    for await (const chunk of open(path, chunkBytes, onBytes) as AsyncIterable<Buffer>) {
      const batch: JsonLine[] = [];
      let start = 0;
      for (let end = chunk.indexOf(NEWLINE); end >= 0 && !isDocument; end = chunk.indexOf(NEWLINE, start)) {
        keep(chunk.subarray(start, end));
        start = end + 1;
        isDocument = mayBeDocument && length < 9 && decoder.decode(Buffer.concat(parts)).trim() === "{";
        const parsed = isDocument ? undefined : endLine();
        if (parsed) batch.push(parsed);
        if (parsed?.record || line > 2) mayBeDocument = false;
      }
      if (start < chunk.length) keep(chunk.subarray(start));
      yield batch;
    }
  } catch (error) {
    throw fileError(path, error);
  }
  const last = endLine();
  if (isDocument && last?.fault)
    yield [{ line, fault: last.fault.replace("this line", "this document").replace("column", "character") }];
  else if (last) yield [last.fault?.includes("not valid JSON") ? { line, fault: CUT_OFF } : last];
}

function open(path: string, chunkBytes: number, onBytes?: (count: number) => void): Readable {
  const file = createReadStream(path, { highWaterMark: chunkBytes });
  if (onBytes) file.pause().on("data", (chunk) => onBytes(chunk.length));
  if (!/\.gz$/i.test(path)) return file;
  // A flush in place of a finish gives what there is of a file that was cut off. Errors reach the reader.
  return pipeline(file, createGunzip({ chunkSize: chunkBytes, finishFlush: constants.Z_SYNC_FLUSH }), () => {});
}
