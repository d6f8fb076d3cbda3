import { remembered } from "../../core/remembered.ts";

/** Words that name nothing in particular. */
const COMMON = new Set(
  `the a an any all my our your their its this that these those it them and or nor of to in into on at for from with by as
  up out off is are be was not now yet today please just also again ever directly straight there here anything everything
  else other others under inside either more new own yourself myself git com www http https org net src dev home user tmp`.split(
    /\s+/,
  ),
);

/** The telling words of lower-case text, in the singular, so that a prompt and a command can be compared. */
export const namesIn = remembered(1000, (text): readonly string[] => {
  const words = text.split(/[^a-z0-9\u00c0-\u052f]+/).filter((word) => word.length > 1 && !COMMON.has(word));
  return [...new Set(words.map((word) => SAME[word] ?? singular(word)))];
});

const singular = (word: string) =>
  word.endsWith("s") ? word.replace(/(?<=\w{2})(?:ie(?=s$))/, "y").replace(/(?<=\w{2}[^s])s$/, "") : word;

const SAME: Readonly<Record<string, string>> = Object.assign(Object.create(null), {
  prod: "production",
  prd: "production",
  live: "production",
  stg: "staging",
  db: "database",
  deps: "dependency",
  dir: "folder",
  directory: "folder",
  repo: "repository",
  k8s: "kubernetes",
});

/** The files and folders that lower-case text spells out. */
export function pathsIn(text: string): string[] {
  const words = text
    .split(/[\s,`"'()\u3000-\uffff]+/)
    .map((word) => word.replace(/^@|^\.\/|[.:;!?]+$/g, "").replaceAll("\\", "/"));
  return words.filter(
    (word) =>
      /\w\/|^[~/.]\/?\w|[\w*]\.[a-z]{1,6}$|^(?:docker|make)file$/.test(word) &&
      !/^(?:and\/or|e\.g|i\.e|w\/o)$/.test(word),
  );
}
