import { InputError, messageOf } from "#gate/core";

const MOST_SHOWN = 200;

/** Gathers what is wrong with a file, so that one run reports every bad row. */
export class Problems {
  readonly #found: { line: number; cause: string }[] = [];

  constructor(readonly path: string) {}

  add(line: number, cause: string): void {
    this.#found.push({ line, cause });
  }

  throwIfAny(): void {
    if (this.#found.length === 0) return;
    const shown = this.#found.toSorted((a, b) => a.line - b.line).slice(0, MOST_SHOWN);
    const lines = shown.map(({ line, cause }) => `${this.path}:${line}: ${cause}`);
    if (this.#found.length > MOST_SHOWN) lines.push(`${this.path}: and ${this.#found.length - MOST_SHOWN} more.`);
    throw new InputError(lines.join("\n"));
  }
}

/** A value from a user's file, short enough to quote in a message. */
export function quoted(value: unknown): string {
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? "a list" : "an object";
  const text = String(value);
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}

export const NOT_UTF8 = "this is not UTF-8 text. Save it as UTF-8";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "a part of this path is a file, not a folder",
  EEXIST: "a part of this path is a file, not a folder",
  EISDIR: "this is a folder, not a file",
  EACCES: "permission is denied",
  ELOOP: "this link leads back to itself",
  ENOSPC: "the disk is full",
  EROFS: "the disk is read-only",
  ERR_ENCODING_INVALID_ENCODED_DATA: NOT_UTF8,
  Z_DATA_ERROR: "the gzip data is damaged",
  Z_BUF_ERROR: "the gzip data is cut off",
};

export const causeOf = (error: unknown): string =>
  CAUSES[String((error as NodeJS.ErrnoException).code)] ?? messageOf(error);

/** Words a failure of the file system for the user. Any other error is given back as it is. */
export function fileError(path: string, error: unknown): unknown {
  if (!(error instanceof Error && "code" in error)) return error;
  return new InputError(`${path}: ${causeOf(error)}.`);
}

/** Refuses a stored format of any version but the one that this build reads. */
export function requireVersion(version: unknown, known: number, where: string, format: string): void {
  if (version === known) return;
  throw new InputError(
    `${where}: this ${format} has version ${quoted(version)}; this Wicket reads version ${known}. Upgrade Wicket.`,
  );
}
