import type { Effect } from "../../effects/effect.ts";
import { baseName, isWithin, type Place } from "../../effects/paths/place.ts";
import { namesIn } from "../../session/words/names.ts";
import { FILE_WORDS, PROGRAM_WORDS, spokenOf } from "./spoken.ts";

/** The words by which a person could point at an effect. */
export interface Subject {
  /** The file or folder, in lower case, and relative to the project if it is inside. */
  readonly path?: string;
  /** Its program and subcommands, as someone would quote them. */
  readonly command?: string;
  /** The last part of its target. */
  readonly target: readonly string[];
  /** The words of its command and of its target's folders. */
  readonly words: readonly string[];
  /** What such things are called. */
  readonly nouns: readonly string[];
}

const MOST_WORDS = 30;

export function subjectOf({ kind, target = "", words, stage, via = "" }: Effect, { project, home }: Place): Subject {
  const root = [project, home].find((folder) => folder !== "" && isWithin(target, folder));
  const inner = (root === undefined ? target : target.slice(root.length + 1)).toLowerCase();
  const path = target.startsWith("/") ? (root === undefined || root === project ? inner : `~/${inner}`) : undefined;
  // A word with spaces is a message or a file's text, and names nothing. A query does.
  const plain = words
    .slice(0, MOST_WORDS)
    .filter((word) => !/\s/.test(word) || /^\s*(?:delete|update|drop|truncate|alter|insert) /i.test(word));
  const typed = plain.map((word) => (word.startsWith("/") ? baseName(word) : word.slice(0, 200)));
  const called = [
    ...PROGRAM_WORDS.filter(([programs]) => programs.test(words[0] ?? "")),
    ...(path === undefined ? [] : FILE_WORDS.filter(([paths]) => paths.test(path))),
  ].map(([, said]) => said);
  const opening = words.slice(0, 3).join(" ").toLowerCase();
  // The project's name is in every path and address, and so tells nothing.
  const everywhere = namesIn(`${baseName(project).toLowerCase()} gh api method repos input sudo`);
  return {
    path,
    command: /^[\w-]+(?: [\w./:-]+){1,2}$/.test(opening) ? opening : undefined,
    target: namesIn(
      path === undefined ? inner : baseName(inner.replace(/\/\*[^/]*$/, "")).replace(/(?<=\w)\.\w+$/, ""),
    ),
    words: namesIn(`${typed.join(" ")} ${inner} ${baseName(via)} ${stage ?? ""}`.toLowerCase()).filter(
      (name) => !everywhere.includes(name),
    ),
    nouns: namesIn(`${spokenOf(kind).nouns ?? ""} ${called.join(" ")}`),
  };
}
