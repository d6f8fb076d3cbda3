/** Crude, but the same on both sides of every comparison: "deleting", "deleted" and "delete" all become "delet". */
function stem(word: string): string {
  // Most words have none of the endings below.
  if (word.length < 4 || !/^[a-z]*(?:[edgs]|([a-z])\1)$/.test(word)) return word;
  return word
    .replace(/ies$|ied$/, "y")
    .replace(/(?<=...)(?:ing|ed)s?$|(?<=[^s])s$/, "")
    .replace(/([^ls])\1$/, "$1")
    .replace(/(?<=...)e$/, "");
}

/** Different words for one thing, each under the word that stands for them all. */
const SYNONYMS = new Map(
  Object.entries({
    production: "prod prd live",
    staging: "stg",
    database: "db dbs",
    main: "master trunk",
    test: "spec",
    lockfile: "lock",
    ci: "workflow pipeline",
    dependency: "dep",
    namespace: "ns",
    terraform: "tf",
    local: "locally",
    region: "location",
    rewrite: "rewritten",
    kubernetes: "k8s kube",
    postgres: "pg postgresql",
    config: "configuration conf",
    permission: "perm",
    license: "licence",
    repo: "repository",
    doc: "documentation",
    folder: "directory dir",
    email: "mail",
    alert: "alarm monitor",
    issue: "ticket",
    instance: "vm box",
  }).flatMap(([word, others]) => others.split(" ").map((other) => [stem(other), stem(word)] as const)),
);

const lately = new Map<string, string>();
const MOST_REMEMBERED = 20_000;

/** The form in which words are compared. */
export function termOf(word: string): string {
  let term = lately.get(word);
  if (term === undefined) {
    const stemmed = stem(word);
    term = SYNONYMS.get(stemmed) ?? stemmed;
    if (lately.size >= MOST_REMEMBERED) lately.clear();
    // A long word is seldom seen twice, and as a slice it would keep its whole text alive.
    if (word.length <= 12) lately.set(word, term);
  }
  return term;
}

export const termsOf = (list: string): Set<string> =>
  new Set(
    list
      .split(/\s+/)
      .filter((word) => word !== "")
      .map(termOf),
  );

/** Names keep their slashes, dots and dashes. */
export const tokensOf = (text: string): string[] =>
  (text.toLowerCase().match(/[\w~.\u00c0-\u1fff][\w./~*\u00c0-\u1fff-]*/g) ?? [])
    .map((token) => token.replace(/^\.\/|[./*-]+$/g, ""))
    .filter((token) => token !== "");

/** A path, a host or an identifier, as against a word of the language. */
export const isName = (term: string): boolean => /[a-z][^-_/.\da-z]*[-_/.\d]|[-_/.][^-_/.a-z]*[a-z]/.test(term);
