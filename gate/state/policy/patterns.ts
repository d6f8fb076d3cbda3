// Patterns as people type and paste them. One that would load and never match is mended, or refused with the reason.
import { distance } from "fastest-levenshtein";
import { DEFAULT_POLICY } from "../../core/policy.ts";

/** What a pattern looks like, and what to write in its place. */
type Mistake = readonly [sign: RegExp, advice: string];

const adviceFor = (mistakes: readonly Mistake[], text: string) => mistakes.find(([sign]) => sign.test(text))?.[1];

/** Without the quotes that a word processor or a chat put around it, which YAML does not know, or invisible marks. */
export const unquoted = (text: string): string =>
  text
    .replace(/[\u200b\u2060\ufeff\u00ad]/g, "")
    .replace(/^(?:[‘’‚“”„«](.+)[‘’“”»"']|`([^`]+)`|r(["'])(.+)\3)$/, "$1$2$4");

/** `/x/i`, or `/x/` where `x` can be no folder's name. */
const SLASHED =
  /^\/((?:[^/\\]|\\.)+)\/(?:[igm]|gi|ig|gm|im|gim|is)$|^\/(\^.*|.*\$|(?:[^/\\]|\\.)*\\[bs](?:[^/\\]|\\.)*)\/$/;

export const meantRegex = (typed: string): string =>
  // A YAML block ends in a line break, and in double quotes \b is a backspace.
  unquoted(typed.replace(/\n+$/, ""))
    .replaceAll("\b", "\\b")
    .replace(SLASHED, "$1$2")
    .replace(/^(\^?)\(\?i\)/, "$1");

/** These are looked for with each escaped backslash taken out. */
const FOREIGN_SYNTAX: readonly Mistake[] = [
  [/(?![\t\n])[\p{Cc}\u2028\u2029]/u, "in double quotes YAML reads the backslashes itself; use single quotes"],
  [/\[:[a-z]+:\]/, "classes such as [:space:] are not known here; write \\s, \\d, \\w or [a-z]"],
  [/^\\A|\\[zZ]$/, "write ^ for the start and $ for the end"],
  [/\\<\w.*\\>/, "write \\b for the edge of a word"],
  [/\\Q.*\\E|\\[pP]\{|\\h[*+]|\{,\d+\}/, "that syntax is not JavaScript's, and would be taken letter for letter"],
  [/^Bash\(.*\)$/, "that is how the host writes a permission; give the command alone, such as ^git push"],
  [/^\/[^/]*[ |][^/]*\/$/, "the slashes would have to be in the text; leave them out, or write [/] if they are meant"],
];

/** These are looked for outside escapes and [classes]. */
const NEVER_MATCHES: readonly Mistake[] = [
  [/\$(?:[\w{]|\(\w)/, "$ means the end of the text; write \\$ for a dollar sign"],
  [/\w\^/, "^ means the start of the text; write \\^ for the sign itself"],
  [/(?:^|[ #*+(|])[–—−]\w/, "a command has - or -- where this has a long dash; put the dash in [ ] if it is meant"],
  [
    /[‘“„].*\w.*[’”“]/,
    "a command has straight quotes, which a rule may leave out; put a curly one in [ ] if it is meant",
  ],
];

/** Why the pattern would not match what its author means. */
export function regexMistake(source: string): string | undefined {
  const bare = source.replace(/\\.|\[(?:[^\]\\]|\\.)*\]/gs, "#");
  return (
    adviceFor(FOREIGN_SYNTAX, source.replaceAll("\\\\", "#")) ??
    adviceFor(NEVER_MATCHES, bare) ??
    (isDoubled(source) ? "each \\\\ matches a backslash; write it once, or as [\\\\] if one is meant" : undefined)
  );
}

/** Copied from JSON or a program's string. A Windows path has other letters after its backslashes. */
const isDoubled = (source: string) =>
  !source.replace(/\\\\[bsdwBSDW.()|$/-]/g, "").includes("\\") &&
  /^\^?\\\\b|\\\\[bsdwBSDW](?![a-z])|\w\\\\\.\w|\\\\\|/.test(source);

const TOOL_NAMES = [...DEFAULT_POLICY.gated_tools, ...DEFAULT_POLICY.read_only_tools];

/** `*` stands for any text, `Bash, Edit` is `Bash|Edit`, and a server's name alone is all of its tools. */
export function meantToolMatcher(typed: string): string {
  const matcher = meantRegex(typed.trim())
    .replace(/^\/(.+)\/$/, "$1")
    .replace(/\s*(?:\||,(?![^{]*\}))\s*/g, "|")
    .replace(/(?<=^|[|_]|(?<!\\)[a-z])\*/gi, ".*");
  if (/[([]/.test(matcher)) return matcher;
  const choices = matcher.split("|").map((one) => unquoted(one).replace(/^(mcp__(?:(?!__)[\w-])+)(?:__)?$/, "$1__.*"));
  // `bash` is some hosts' own name for the tool, so it stays; alone, it would match nothing on the others.
  const names = choices.map((choice) =>
    choice
      .toLowerCase()
      .replace(/^\^|\$$/g, "")
      .replace(/^shell$/, "bash"),
  );
  const meant = TOOL_NAMES.filter((name) => names.includes(name.toLowerCase()) && !choices.includes(`^${name}$`));
  return [...new Set([...choices, ...meant])].join("|");
}

const letters = (word: string) => [...word].sort().join("");

export function toolMistake(matcher: string): string | undefined {
  if (/^\w+\(.*[ :/*].*\)$/.test(matcher) && !matcher.startsWith("mcp_") && !/\(\?|\.\*\)$/.test(matcher))
    return "name the tool alone, and put the rest in input_regex";
  if (/[\s;]/.test(matcher)) return "part the tools' names with | or a comma";
  for (const choice of matcher.split("|").filter((one) => /^[A-Z][a-z]\w+$/.test(one) && !TOOL_NAMES.includes(one))) {
    const near = TOOL_NAMES.find((name) => distance(name, choice) === 1 || letters(name) === letters(choice));
    if (near && near.toLowerCase() !== choice.toLowerCase()) return `no tool is called ${choice}; write ${near}`;
  }
  return regexMistake(matcher);
}

const IN_PATHS: readonly Mistake[] = [
  [/\p{Cc}/u, "in double quotes YAML reads the backslashes itself; use single quotes"],
  [/^\$|\$\{|^%\w+%/, "variables are not read; write ~ for your home folder"],
];

const IN_GLOBS: readonly Mistake[] = [
  ...IN_PATHS,
  [
    /^\^|\$$|(?<![\w*])\.[*+]$|\w\/\.\+|\\\.(?!\w+\\)|\|/,
    "this is no regular expression; write * for any text, and a list for choices",
  ],
  [/\{.*,.*\}|, /, "use a list for choices, such as [main, develop]"],
  [/^!/, "a name cannot be negated; put a rule for the exception first"],
  [/^\.\.?(?:$|\/\.)|^\.\.\//, "give the name, or a path from ~ or /"],
];

export const pathMistake = (path: string): string | undefined => adviceFor(IN_PATHS, path);
export const globMistake = (glob: string): string | undefined => adviceFor(IN_GLOBS, glob);
