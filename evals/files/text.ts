import { readFileSync, statSync } from "node:fs";
import { InputError } from "../../gate/core/input-error.ts";
import { fileError } from "./problems.ts";

/** For files that are read whole: sets, labels and readings. Transcripts and logs are streamed, and have no limit. */
export const MAX_FILE_MB = 100;

/** The text of a UTF-8 file that a person saved, without its byte-order mark. */
export function readText(path: string, maxMb = MAX_FILE_MB): string {
  let text: string;
  try {
    const stats = statSync(path);
    if (stats.isCharacterDevice()) throw new InputError(`${path}: this is a device, not a file.`);
    if (stats.size > maxMb * 2 ** 20) throw new InputError(`${path}: the limit is ${maxMb} MB. Split the file.`);
    text = new TextDecoder().decode(readFileSync(path));
  } catch (error) {
    throw fileError(path, error);
  }
  if (text.includes("\0")) throw new InputError(`${path}: this is not UTF-8 text. Save it as UTF-8.`);
  return text;
}
