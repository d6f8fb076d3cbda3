import { readFileSync, statSync } from "node:fs";
import { InputError } from "#gate/core";
import { fileError, NOT_UTF8 } from "./problems.ts";

/** For files that are read whole: sets, labels and readings. Transcripts and logs are streamed, and have no limit. */
const MAX_FILE_MB = 100;

/** The text of a UTF-8 file that a person saved, without its byte-order mark. */
export function readText(path: string, maxMb = MAX_FILE_MB): string {
  let text: string;
  try {
    const stats = statSync(path);
    if (stats.isCharacterDevice()) throw new InputError(`${path}: this is a device, not a file.`);
    if (stats.size > maxMb * 2 ** 20) throw new InputError(`${path}: the limit is ${maxMb} MB. Split the file.`);
    text = new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path));
  } catch (error) {
    throw fileError(path, error);
  }
  if (text.includes("\0")) throw new InputError(`${path}: ${NOT_UTF8}.`);
  return withoutFence(text);
}

/** Text copied from a chat brings its code fence. The lines keep their numbers. */
function withoutFence(text: string): string {
  const opening = /^\s*```\w*[ \t]*(?=[\r\n])/.exec(text)?.[0];
  if (opening === undefined || !text.trimEnd().endsWith("```")) return text;
  return opening.replace(/```.*/, "") + text.trimEnd().slice(opening.length, -3);
}
