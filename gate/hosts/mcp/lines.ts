import type { Readable } from "node:stream";

const END_BYTES = 256;
const NEWLINE = 10;

export interface LineReader {
  readonly maxBytes: number;
  /** Without its newline. */
  line(bytes: Buffer): void;
  /** Only the two ends of a line past the limit are kept. */
  tooLong(ends: string): void;
}

/** Splits a stream at newlines alone, in bounded memory, which `readline` does not. */
export function readLines(stream: Readable, reader: LineReader): void {
  let parts: Buffer[] = [];
  let size = 0;
  const add = (part: Buffer) => {
    size += part.length;
    parts.push(part);
    if (size <= reader.maxBytes) return;
    const held = Buffer.concat(parts);
    parts = [Buffer.concat([held.subarray(0, END_BYTES), held.subarray(-END_BYTES)])];
  };
  const finish = () => {
    const bytes = Buffer.concat(parts);
    const isWhole = size <= reader.maxBytes;
    parts = [];
    size = 0;
    if (!isWhole) reader.tooLong(bytes.toString());
    else if (bytes.length > 0) reader.line(bytes);
  };
  stream.on("end", finish).on("data", (chunk: Buffer) => {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      add(chunk.subarray(start, end));
      finish();
      start = end + 1;
    }
    if (start < chunk.length) add(chunk.subarray(start));
  });
}
