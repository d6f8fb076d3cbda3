import { baseName } from "../paths/place.ts";

/** `other` is Ruby, Perl, PHP and their like. */
export type CodeLanguage = "python" | "javascript" | "other";
export type Language = "shell" | "powershell" | "sql" | CodeLanguage;

const BY_NAME_OR_FIRST_LINE: readonly (readonly [RegExp, Language])[] = [
  [/\.(?:sh|bash|zsh|fish|nu|command)$/, "shell"],
  [/\.py$|^#!.*(?:python|\buv\b)/, "python"],
  [/\.[cm]?[jt]s$|^#!.*(?:node|deno|bun|tsx|zx)/, "javascript"],
  [/\.(?:rb|rake|pl|php|exs|lua|jl|R)$|^#!.*(?:ruby|perl|php)/, "other"],
  [/\.(?:ps1|bat|cmd)$/i, "powershell"],
  [/\.sql$/, "sql"],
];

/** The language that a file would be run as; undefined for a file that nothing runs. */
export function languageOf(path: string, text: string): Language | undefined {
  const name = /^#!.*/.exec(text)?.[0] ?? baseName(path);
  return (
    BY_NAME_OR_FIRST_LINE.find(([pattern]) => pattern.test(name))?.[1] ??
    (/^#!|^[a-z][^.]*$|\.txt$/.test(name) ? "shell" : undefined)
  );
}

/**
 * Whether source that is being written is a part of a program, and no script of its own. Parsing each would slow every
 * edit, and should one be run after all, it is read from the disk then.
 */
export function isModule(path: string, text: string): boolean {
  if (!/\.(?:py|[cm]?[jt]s|rb|php)$/.test(path) || /\/(?:scripts?|bin|tools|tmp)\/[^/]+$/.test(path)) return false;
  if (text.startsWith("#!") || text.includes("__main__")) return false;
  return text.length > 20_000 || /[./_](?:test|spec)s?[./_]|\/(?:src|lib)\//.test(path) || /^export /m.test(text);
}
