export const MAX_STDIN_BYTES = 16 << 20;
const STDIN_DEADLINE_MS = 3000;
/** Kept from each end of input that is too large: enough for the fields around the tool's input. */
const END_BYTES = 1 << 16;

export interface Stdin {
  readonly text: string;
  /** Why `text` is not the whole input. */
  readonly fault?: string;
}

/** All of stdin, within a bound on memory and on time. */
export function readStdin(): Promise<Stdin> {
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const finish = (fault?: string) => {
      clearTimeout(timer);
      const bytes = Buffer.concat(chunks);
      if (size <= MAX_STDIN_BYTES) return resolve({ text: new TextDecoder().decode(bytes), fault });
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
