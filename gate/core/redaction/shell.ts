// Secrets and file contents in a shell line, found from its syntax tree. Only literal text is ever hidden.
import { type Command, forEachChild, type HereDoc, parse, type SyntaxNode, type Word, type WordPart } from "unbash";
import { MAX_NESTING } from "../limits.ts";
import { remembered } from "../remembered.ts";
import { argumentSecrets, freeSecrets } from "./arguments.ts";
import { codeSecrets, PATCH_START, patchContents, SECRET_MANIFEST } from "./contents.ts";
import { holdsCue, namesSecret, secrecyOf } from "./names.ts";
import { baseOf, FILTERS, INTERPRETER, PASSWORD_PLACES_OF, programOf, READS_PROSE, SHELL } from "./programs.ts";
import { asInC, Decoded, matchAt, OMITTED, type Span, without } from "./span.ts";
import { secretValue, textSecrets } from "./text.ts";

/** Shells inside shells. Each is parsed again, so deeper ones are read as plain text. */
const MAX_SHELLS = 4;
const LONG_WORD_CHARS = 4096;
/** What may give a plain word away as a secret or as a file's text, besides a name for one. */
const HINT = new RegExp(
  [
    /<<|\*\*\* |[ '"]-[pPw] |['" ]s[/|#]|\bwrite|File|_contents/.source,
    /\b(?:vault|ssm|net|fill|(?<!-)type|text|send(?:-keys|line)?|keystroke)\b/.source,
    `(?<![\\w.])(?:${[...PASSWORD_PLACES_OF.keys()].filter((name) => !name.includes("+")).join("|")})(?![\\w.])`,
  ].join("|"),
);
const PRINTS = /\b(?:echo|printf|yes)\b/;

/** Most commands hold nothing that any rule here looks for, and so need not be taken apart. */
const isPlain = remembered(
  2000,
  (text) => !HINT.test(text) && !holdsCue(text) && textSecrets(text, "suspect").length === 0,
);

const unquoted = (char: string) => (char === "\n" ? "" : char);
const inQuotes = (char: string) => (/[$`"\\\n]/.test(char) ? unquoted(char) : undefined);
/** After any other `$` may come the rest of a password that was badly quoted. */
const VARIABLE = /^\$(?:[A-Z][A-Z\d]*_\w+|[A-Z]{3,})$/;

function decode(parts: readonly WordPart[], meaningOf: typeof inQuotes, into = new Decoded()): Decoded {
  for (const part of parts) {
    const { type, text, pos } = part;
    if (type === "DoubleQuoted" || type === "LocaleString") decode(part.parts, inQuotes, into);
    else if (type === "SingleQuoted") into.add(text.slice(1, -1), pos + 1);
    else if (type === "AnsiCQuoted") into.add(text.slice(2, -1), pos + 2, asInC);
    else if (type === "SimpleExpansion" ? VARIABLE.test(text) : /\$[({]|`|^[<>]\(/.test(text) && type !== "Literal")
      into.addExpansion();
    else into.add(text, pos, meaningOf);
  }
  return into;
}

const partsOf = ({ parts, text, pos, end }: Pick<Word, "parts" | "text" | "pos" | "end">): readonly WordPart[] =>
  parts ?? [{ type: "Literal", text, value: text, pos, end }];

const decodeWord = (word: Word) => decode(partsOf(word), unquoted);

function decodeBody({ body, delimiter }: HereDoc): Decoded {
  return decode(partsOf(body), delimiter?.quoted ? () => undefined : inQuotes);
}

const wordsOf = ({ name, args }: Command): string[] =>
  [...(name ? [name] : []), ...args].map((word) => (word.type === "Word" ? word.value : word.text));

const writesFile = (node: SyntaxNode): boolean =>
  (node.type === "Command" || node.type === "Redirected") &&
  node.redirects.some(
    (to) =>
      to.type === "Redirect" &&
      /^&?>[>|]?$/.test(to.operator) &&
      !(to.descriptor?.type === "FileDescriptor" && to.descriptor.value !== 1) &&
      !to.target?.value.startsWith("/dev/"),
  );

/** Where text ends up: on the screen, in a file, or with a program that runs it, applies it or is unknown. */
type Sink = "screen" | "file" | "shell" | "code" | "patch" | "prose" | "unknown" | "login";

/** Where a command's input ends up, given where its output does. */
function sinkOf(node: SyntaxNode, output: Sink): Sink {
  if (node.type !== "Command") return output;
  const words = wordsOf(node);
  const program = programOf(words);
  const runs = (kind: RegExp) => words.some((word) => kind.test(baseOf(word)));
  if (/^su .*-c |(?:^| )sudo (?:-\w+ (?:\w+ )?)?(?:-[a-zA-Z]*S|--stdin)/.test(words.slice(0, 12).join(" ")))
    return "login";
  if (FILTERS.has(program)) return writesFile(node) ? "file" : output;
  if (words.some((word) => /^(?:tee|sponge|dd|\/dev\/stdin)$|^cat ?>|\btee /.test(word)))
    return output === "shell" ? output : "file";
  if (/^(?:apply_?)?patch$/.test(program) || (program === "git" && words.includes("apply"))) return "patch";
  const runsInput = INTERPRETER.test(program) || (SHELL.test(program) && program !== "ssh");
  if (!runsInput && words.some((word) => /passw|secret|login|-stdin|-token/i.test(word) && !/[\s=.]/.test(word)))
    return "login";
  if (runs(INTERPRETER) || words.includes("eval")) return "code";
  if (runs(SHELL)) return "shell";
  return READS_PROSE.has(program) ? "prose" : "unknown";
}

const omitted = (text: string): Span[] =>
  /[\p{L}\p{N}]/u.test(text) ? [{ start: 0, end: text.replace(/\n$/, "").length, mark: OMITTED }] : [];

/** What goes of a text that is fed to a sink. */
function fedSecrets(text: string, sink: Sink, depth: number): Span[] {
  if (sink === "shell") return shellSecrets(text, depth + 1);
  if (sink === "code") return codeSecrets(text);
  if (sink === "patch") return patchContents(text);
  if (sink === "file") return omitted(text);
  const line = text.replace(/\n$/, "");
  if (sink === "login" || (sink === "unknown" && !/[ {]/.test(line)))
    return /^(?:[yn]|%s|\\n|\s)*$/i.test(line) ? [] : secretValue(line);
  if ((sink === "unknown" && line.includes("\n")) || SECRET_MANIFEST.test(line)) return omitted(text);
  return freeSecrets(text, sink === "unknown" ? "value" : "name");
}

/** For each word of a command. */
export function commandSecrets(words: readonly string[], depth = 0): Span[][] {
  const shell = words.findIndex((word) => SHELL.test(baseOf(word)));
  const interpreter = words.findIndex((word) => INTERPRETER.test(baseOf(word)));
  return argumentSecrets(words, (at) => {
    const word = words[at] ?? "";
    if (word.startsWith(PATCH_START)) return patchContents(word);
    if (interpreter >= 0 && interpreter < at && /[\s(]/.test(word)) return codeSecrets(word);
    return shell >= 0 && shell < at && /\s/.test(word) ? shellSecrets(word, depth + 1) : undefined;
  });
}

function assignedSecrets(name: string, value: string): Span[] {
  if (namesSecret(name)) return secretValue(value);
  const isName = /\s\S+\s/.test(value) || /branch|dir|path|file|sha|commit|ref|tag|id$/i.test(name);
  return freeSecrets(value, secrecyOf(name) ? "suspect" : isName ? "name" : "value");
}

export function shellSecrets(line: string, depth = 0): Span[] {
  if (!(PRINTS.test(line) && /[>|]/.test(line)) && isPlain(line)) return [];
  if (depth > MAX_SHELLS) return freeSecrets(line, "value");
  const found: Span[][] = [];
  /** Where the tree has words. What lies between them is operators and comments. */
  const read: Span[] = [];
  let isBroken = false;
  let nesting = 0;

  function hide(node: SyntaxNode, decoded: Decoded, spans: readonly Span[], output: Sink = "screen"): void {
    found.push(decoded.written(spans));
    read.push({ start: node.pos, end: node.end });
    // The parser reads a word again for each one that it is inside.
    const maxNesting = node.end - node.pos < LONG_WORD_CHARS ? MAX_NESTING : isBroken ? 0 : MAX_SHELLS;
    if (++nesting > maxNesting) isBroken = true;
    else forEachChild(node, (child) => visit(child, output));
    nesting--;
  }

  function visitInput(node: SyntaxNode, sink: Sink): void {
    const text = node.type === "HereDoc" ? node.body : node.type === "HereString" ? node.target : undefined;
    if (!text) return void visit(node, "screen");
    const decoded = node.type === "HereDoc" ? decodeBody(node) : decodeWord(text as Word);
    hide(text, decoded, fedSecrets(decoded.text, node.type === "HereDoc" && sink === "unknown" ? "file" : sink, depth));
  }

  function visitCommand(command: Command, output: Sink): void {
    const source = line.slice(command.pos, command.end);
    const isDiverted = PRINTS.test(source) && (output !== "screen" || /[>|]/.test(source));
    if (!isDiverted && isPlain(source)) return void read.push({ start: command.pos, end: command.end });
    const words = [...(command.name ? [command.name] : []), ...command.args].filter((word) => word.type === "Word");
    const decoded = words.map(decodeWord);
    const texts = decoded.map(({ text }) => text);
    const printsTo = writesFile(command) ? "file" : output;
    const prints = /^(?:echo|printf|yes)$/.test(texts[0] ?? "") && printsTo !== "screen";
    const spans = commandSecrets(texts, depth);
    words.forEach((word, at) => {
      const text = texts[at] ?? "";
      const isFed = prints && at > 0 && !/^-[neE]+$/.test(text);
      // Unquoted, the longer mark would be two words.
      const sink = printsTo === "file" && !/^\$?["']/.test(word.text) ? "login" : printsTo;
      const own = [...(isFed ? fedSecrets(text, sink, depth) : []), ...(spans[at] ?? [])];
      const isSecret = namesSecret(texts[at - 1] ?? "") && texts[at - 1]?.startsWith("-");
      hide(word, decoded[at] ?? new Decoded(), own, isFed ? printsTo : isSecret ? "login" : "screen");
    });
    for (const part of [...command.prefix, ...command.suffix]) {
      if (part.type === "HereDoc" || part.type === "HereString") visitInput(part, sinkOf(command, output));
      else if (part.type !== "Word") visit(part, "screen");
    }
  }

  function visit(node: SyntaxNode, output: Sink): void {
    if (node.type === "Script" && node.errors?.length) isBroken = true;
    // Its positions are those of a text that is not the line.
    if (node.type === "Script" && node.source !== undefined) isBroken = true;
    else if (node.type === "Command") visitCommand(node, output);
    else if (node.type === "Pipeline") {
      node.commands.reduceRight((sink, command) => {
        visit(command, sink);
        return sinkOf(command, sink);
      }, output);
    } else if (node.type === "Redirected") {
      visit(node.command, writesFile(node) ? "file" : output);
      for (const redirect of node.redirects) visitInput(redirect, "unknown");
    } else if (node.type === "Assignment" && node.value.type === "Word") visitValue(node.name, node.value);
    else if (node.type === "ParameterExpansion" && node.operation?.type === "Default")
      visitValue(/[?+]/.test(node.operation.operator) ? "" : node.parameter, node.operation.operand);
    else if (node.type === "Word") visitValue("", node);
    else forEachChild(node, (child) => visit(child, output));
  }

  function visitValue(name: string, word: Word): void {
    const decoded = decodeWord(word);
    const spans = assignedSecrets(name, decoded.text);
    hide(
      word,
      decoded,
      spans,
      namesSecret(name) && /^"?\$\(\s*(?:echo|printf|cat <<)/.test(word.text) ? "login" : "screen",
    );
    // The shell would cut an unquoted password at `&` or `;`, but what follows is still part of it.
    const tail = spans.length > 0 ? matchAt(/[&;](?![a-z./_-]*(?:[\s=]|$))([^\s&;|()"']+)/y, line, word.end) : null;
    if (tail) found.push([{ start: word.end, end: word.end + tail[0].length, mark: "" }]);
  }

  visit(parse(line), "screen");
  if (isBroken) found.push(freeSecrets(line, "value"));
  else if (line.includes("#")) found.push(commentSecrets(line, read));
  return found.flat();
}

function commentSecrets(line: string, words: readonly Span[]): Span[] {
  const blanks = words.map((word) => ({ ...word, mark: " ".repeat(word.end - word.start) }));
  const comments = without(line, blanks).replace(/^[^#\n]+/gm, (code) => " ".repeat(code.length));
  return freeSecrets(comments, "name");
}
