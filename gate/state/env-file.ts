const LINE = /^[^\S\r\n]*(?:export\s+)?(\w+)[ \t]*=[ \t]*(?:(["'`])(.*?)\2|([^#\r\n]*))/gm;

/** The `NAME=value` lines of an env file. Node's own parser is not there in the mod, and on Node 20 it loses lines. */
export const keysIn = (text = ""): Record<string, string | undefined> =>
  Object.fromEntries(Array.from(text.matchAll(LINE), ([, name, , quoted, bare]) => [name, quoted ?? bare?.trim()]));
