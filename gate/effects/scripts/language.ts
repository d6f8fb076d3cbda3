import { baseName } from "../paths/place.ts";

/** `code` is Python, JavaScript, Ruby, Perl or PHP: one reader serves them all. */
export type Language = "shell" | "powershell" | "code" | "sql";

const BY_EXTENSION: readonly (readonly [RegExp, Language])[] = [
  [/\.(?:sh|bash|zsh|fish|nu|command)$/, "shell"],
  [/\.(?:py|[cm]?[jt]s|rb|rake|pl|php|exs|lua|jl|R)$/, "code"],
  [/\.(?:ps1|bat|cmd)$/i, "powershell"],
  [/\.sql$/, "sql"],
];

/** The language that a file would be run as; undefined for a file that nothing runs. */
export function languageOf(path: string, text: string): Language | undefined {
  if (text.startsWith("#!"))
    return /^#!.*(?:python|node|ruby|perl|php|deno|bun|tsx|\buv\b)/.test(text) ? "code" : "shell";
  const name = baseName(path);
  return (
    BY_EXTENSION.find(([pattern]) => pattern.test(name))?.[1] ??
    (/^[a-z][^.]*$|\.txt$/.test(name) ? "shell" : undefined)
  );
}
