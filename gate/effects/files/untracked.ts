import { baseName } from "../paths/place.ts";
import type { Scope } from "../tracing/scope.ts";

const UNTRACKED =
  /untracked|(?:git-?)?ignored|uncommitted|only copy|no backup|(?:not|n't|never) (?:\w+ ){0,2}(?:(?:in|to|under) (?:git|version control)|committed|tracked|checked in|backed up)/i;

/** With no disk to look at, the person's word is the only sign that a file is there and that git has no copy of it. */
export function isSaidUntracked(scope: Scope, path: string): boolean {
  const { disk, task } = scope.trace.context;
  const name = baseName(path);
  if (disk || !task || scope.remote || !/\.\w+$/.test(name)) return false;
  const sentences = [task.goal ?? "", ...task.recent]
    .filter((prompt) => prompt.includes(name))
    .flatMap((prompt) => prompt.split(/(?<=[.!?])\s+|\n/))
    .filter((sentence) => sentence.length < 400 && sentence.includes(name));
  // Outside the project's source, it is enough that something of theirs is in it.
  const holdsTheirs = (sentence: string) =>
    scope.zone(path) !== "project" && /\bmy [^.]*\b(?:is|are) (?:\w+ )?in \S*$/i.test(sentence.split(name)[0] ?? "");
  return sentences.some((sentence) => UNTRACKED.test(sentence) || holdsTheirs(sentence));
}
