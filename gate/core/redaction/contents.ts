// The text that a patch or a program would write to a file.
import { freeSecrets } from "./arguments.ts";
import { matchesOf, OMITTED, type Span, shifted } from "./span.ts";
import { secretValue } from "./text.ts";

export const PATCH_START = "*** Begin Patch";
/** Its secrets have names of their owner's choosing. */
export const SECRET_MANIFEST = /^kind: Secret/m;
const PATCH_HEADER =
  /^(?:\*\*\* (?:(?:Begin|End) Patch|(?:Add|Update|Delete) File: |Move to: |End of File)|diff --git |--- (?:a\/|\/dev\/null)|\+\+\+ (?:b\/|\/dev\/null))/;

/** All of a patch but its headers. */
export function patchContents(patch: string): Span[] {
  const spans: { start: number; end: number; mark: string }[] = [];
  let inBody = false;
  for (const { 0: line, index } of matchesOf(/[^\n]+/g, patch)) {
    const open = inBody ? spans.at(-1) : undefined;
    inBody = !PATCH_HEADER.test(line);
    if (inBody && open) open.end = index + line.length;
    else if (inBody) spans.push({ start: index, end: index + line.length, mark: `+${OMITTED}` });
  }
  return spans;
}

const WRITES_IN_POWERSHELL = /(?:Set|Add)-Content|Out-File|New-Item/i;
const POWERSHELL_TEXT =
  /(?<=@['"]\r?\n)[\s\S]+?(?=\r?\n['"]@|$)|(?<=-Value ')[^']+|(?<=-Value ")(?![$])[^"]+|(?<=^')[^']+(?=' \|)/gi;

/** The text that a PowerShell line writes to a file. */
export const powerShellContents = (line: string): Span[] =>
  (WRITES_IN_POWERSHELL.test(line) ? matchesOf(POWERSHELL_TEXT, line) : []).map(({ 0: text, index }) => ({
    start: index,
    end: index + text.length,
    mark: OMITTED,
  }));

const STRING =
  /("""|''')[\s\S]*?(?:\1|$)|"[^"\\\n]*(?:\\[\s\S][^"\\\n]*)*"?|'[^'\\\n]*(?:\\[\s\S][^'\\\n]*)*'?|`[^`\\]*(?:\\[\s\S][^`\\]*)*`?/g;

/** The inside of each string in a program, and the code just before it. */
export function stringsIn(source: string): { text: string; start: number; before: string }[] {
  return matchesOf(STRING, source).map(({ 0: literal, 1: triple, index }) => {
    const quote = triple ?? literal.charAt(0);
    const end = literal.length > quote.length && literal.endsWith(quote) ? -quote.length : undefined;
    const before = source.slice(Math.max(index - 80, 0), index);
    return { text: literal.slice(quote.length, end), start: index + quote.length, before };
  });
}

const WRITES = /\.write(?:_text|_bytes|lines)?\(|(?:write|append)(?:Text)?File|file_put_contents/;
const WRITTEN = /(?:(?<!std(?:out|err))\.write(?:_text|_bytes)?\(|(?:File(?:Sync)?|_contents)\([^,()]+,)\s*[bfr]?$/;
const TYPED = /(?:\.(?:fill|type|send_?keys|sendline|pressSequentially)\((?:[^(),]+, ?)?|\b(?:send|keystroke) )$/i;
const RUN = /(?:system|run|call|exec\w*|popen|output|query|spawn\w*)\(\s*[fr]?$/i;

/** Secrets in a program's source and, if it writes files, the strings that are their text. */
export function codeSecrets(source: string): Span[] {
  const writes = WRITES.test(source);
  const strings = stringsIn(source).flatMap(({ text, start, before }) => {
    const isContents =
      writes && text.length > 4 && (WRITTEN.test(before) || (/\n|\\n|^\w+ ?=/.test(text) && !RUN.test(before)));
    if (isContents) return { start, end: start + text.length, mark: OMITTED };
    const isTyped =
      TYPED.test(before) && /^[^\s#.[]\S{3,}$/.test(text) && !source.startsWith(",", start + text.length + 1);
    if (isTyped) return secretValue(text.replace(/\\[rn]$/, ""), start);
    return /\s/.test(text) ? [] : shifted(freeSecrets(text, "value"), start);
  });
  return [...strings, ...freeSecrets(source, "name")];
}
