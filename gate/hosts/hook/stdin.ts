import { readSync } from "node:fs";
import { attempt } from "../../core/attempt.ts";
import { parseJson } from "../../core/fields.ts";
import { withoutMark } from "../../state/storage.ts";

const MAX_STDIN_BYTES = 8 << 20;
const STDIN_DEADLINE_MS = 3000;
/** Kept from each end of input that is too large: enough for the fields around the tool's input. */
const END_BYTES = 1 << 16;

export interface Stdin {
  readonly text: string;
  /** Why `text` is not the whole input. */
  readonly fault?: string;
}

/** All of stdin, within a bound on memory and, from its first byte, on time. */
export function readStdin(): Stdin | Promise<Stdin> {
  // One read nearly always brings the whole event, and spares loading Node's streams, which costs more than a verdict.
  const buffer = Buffer.allocUnsafeSlow(END_BYTES);
  const first = buffer.subarray(0, attempt(() => readSync(0, buffer, 0, END_BYTES, null)) ?? 0);
  const text = withoutMark(first.toString());
  return text.startsWith("{") && parseJson(text) ? { text } : readRest(first);
}

function readRest(first: Buffer): Promise<Stdin> {
  return new Promise((resolve) => {
    const chunks = [first];
    let size = first.length;
    const finish = (fault?: string) => {
      clearTimeout(timer);
      const bytes = Buffer.concat(chunks);
      if (size <= MAX_STDIN_BYTES) return resolve({ text: withoutMark(bytes.toString()), fault });
      // The NUL keeps the two ends from joining into valid JSON, with the middle of a command cut out.
      const ends = `${bytes.subarray(0, END_BYTES)}\0${bytes.subarray(-END_BYTES)}`;
      resolve({ text: ends, fault: `the hook's input is over the limit of ${MAX_STDIN_BYTES >> 20} MB` });
    };
    // After a stall of the whole process, input that is already waiting gets its turn first.
    const timer = setTimeout(() => setImmediate(finish, "the hook's input did not end in time"), STDIN_DEADLINE_MS);
    process.stdin
      .on("data", (chunk: Buffer) => {
        size += chunk.length;
        // The rest is still read, so that the host's write does not fail.
        if (size > MAX_STDIN_BYTES) chunks.splice(2, chunks.length - 3);
        chunks.push(chunk);
      })
      .on("end", finish)
      .on("error", (error) => finish(`the hook's input cannot be read (${error.message})`));
  });
}
