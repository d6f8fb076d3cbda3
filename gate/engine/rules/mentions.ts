// Tells what a shell line does from what it only says, so that a rule on a command spares a search for that command.
import { type Command, parse, type SyntaxNode, type Word } from "unbash";
import { baseName } from "../../effects/paths/place.ts";

/** Picks, from a program's arguments, those that are only text. Undefined if it may run them, or its input. */
type Picker = (args: readonly Word[]) => readonly Word[] | undefined;

const valuesOf = (option: RegExp) => (args: readonly Word[]) =>
  args.filter(({ value }, at) =>
    option.test(/^--[\w-]+(?==)|^-[mSG](?=.)/.exec(value)?.[0] ?? args[at - 1]?.value ?? ""),
  );

const TAKES_VALUE = /^-(?:[ABCFgmtTv]|-(?:glob|type|include|exclude|exclude-dir|max-count|context))$/;

const pattern = (args: readonly Word[]) => {
  const named = valuesOf(/^-(?:[a-zA-Z]*e|-regexp|-expression)$/)(args);
  if (named.length > 0 || args.some(({ value }) => /^-(?:[a-zA-Z]*f$|e|-file)/.test(value))) return named;
  return args.filter(({ value }, at) => value[0] !== "-" && !TAKES_VALUE.test(args[at - 1]?.value ?? "")).slice(0, 1);
};

const message = valuesOf(/^-(?:[a-z]*m|[SG]|-message|-grep)$/);
const RUNS_COMMANDS = /system|getline|\|\s*"|(?:^|[;{/\d\s])[gip]*e[gip]*(?:$|[;\s}])/;

/** Programs that run nothing that they are given, on their input or in these arguments. */
const PASSIVE: readonly (readonly [programs: RegExp, Picker])[] = [
  [
    /^(?:echo|printf|:|true|man|tldr|which|type|whatis|Write-(?:Host|Output))$/,
    (args) => (args[0]?.value === "-v" ? undefined : args),
  ],
  [/^(?:[efz]?grep|rg|ag|ack|jq|Select-String)$/, pattern],
  [
    /^(?:sed|[gm]?awk)$/,
    (args) => (pattern(args).some(({ value }) => RUNS_COMMANDS.test(value)) ? undefined : pattern(args)),
  ],
  [
    /^(?:git|hg|jj|svn)$/,
    (args) => {
      const search = args.findIndex(({ value }) => value === "grep");
      return search < 0 ? message(args) : pattern(args.slice(search + 1));
    },
  ],
  [/^(?:gh|glab)$/, valuesOf(/^-(?:[bt]|-title|-body|-notes|-comment|-description|-message|-search)$/)],
  [/^(?:cat|tee|head|tail|wc|sort|uniq|cut|tr|less|ls|cd|mkdir|pbcopy)$/, () => []],
];
const WRAPPER = /^(?:sudo|env|command|time|timeout|nice|xargs)$/;
const SHELL = /^(?:ba|z|da)?sh$/;

const wordsOf = ({ name, args }: Command): Word[] => [name ?? [], args.filter((arg) => arg.type === "Word")].flat();

/** Undefined unless the command is passive. */
function textArguments(command: Command): readonly Word[] | undefined {
  const words = wordsOf(command);
  let at = words.findIndex(({ value }) => !WRAPPER.test(value) && !/^(?:-|\d|\w+=|\{\}$)/.test(value));
  // What `find` runs for each file.
  if (words[at]?.value === "find") at = words.findIndex(({ value }) => value === "-exec") + 1;
  const program = (words[at]?.value ?? "").replace(/^(?:\/usr)?\/bin\//, "");
  return PASSIVE.find(([programs]) => programs.test(program))?.[1](words.slice(at + 1));
}

interface Stretch {
  readonly pos: number;
  readonly end: number;
}

/** The literal text of a word or here-document. A substitution in it is a command of its own. */
function literals(node: Stretch & { readonly parts?: readonly SyntaxNode[] }): Stretch[] {
  return (node.parts ?? [{ type: "Literal", pos: node.pos, end: node.end } as const]).flatMap((part) => {
    if (part.type === "DoubleQuoted") return literals(part);
    if (part.type === "CommandExpansion") return part.script && !part.script.source ? spansIn(part.script) : [];
    return /Literal|Quoted|Glob/.test(part.type) ? [part] : [];
  });
}

/** Each simple command, and whether its output goes to a program that may run it. */
function* commandsIn(node: SyntaxNode | undefined, isRun = false): Generator<readonly [Command, boolean]> {
  if (!node) return;
  if (node.type === "Command") yield [node, isRun];
  else if (node.type === "Pipeline") {
    const last = node.commands.findLastIndex((stage) => stage.type !== "Command" || !textArguments(stage));
    for (const [at, stage] of node.commands.entries()) yield* commandsIn(stage, isRun || at < last);
  } else {
    const { commands, command, clause, then, elif, else: other, body, items } = node as unknown as Branches;
    for (const child of [commands, command, clause, then, elif, other, body, items].flat())
      yield* commandsIn(
        child,
        isRun ||
          node.type === "Function" ||
          (node.type === "Redirected" && node.redirects.some(({ operator }) => operator.includes(">"))),
      );
  }
}
type Branches = Readonly<Record<string, SyntaxNode | SyntaxNode[] | undefined>>;

/** A search that prints only names or counts cannot pass its pattern on. */
const isQuiet = (command: Command) =>
  /grep$|^rg$/.test(command.name?.value ?? "") &&
  wordsOf(command).some(({ value }) => /^-[a-zA-Z]*[lcq][a-zA-Z]*$/.test(value));

const targetsOf = ({ redirects }: Command) => redirects.flatMap((one) => (one.type === "Redirect" && one.target) || []);

function spansIn(script: SyntaxNode, isCaptured = false): Stretch[] {
  const commands = Array.from(commandsIn(script, isCaptured), ([command, isRun]) => ({
    command,
    text: isRun && !isQuiet(command) ? undefined : textArguments(command),
  }));
  const active = commands.flatMap(({ command, text }) => (text ? [] : [wordsOf(command), targetsOf(command)].flat()));
  const named = new Set(active.map(({ value }) => baseName(value)));
  // Saved text may be run by another program of the line, unless the file is prose and that program is not given it.
  const mayRun = ({ value }: Word) =>
    value.startsWith(">(") ||
    (!/^(?:\d|-.*|\/dev\/null)$/.test(value) &&
      (/\.(?:md|txt|rst|log)$/.test(value) ? named.has(baseName(value)) : named.size > 0));
  return commands.flatMap(({ command, text }) => {
    if (!text) return [...inShell(command), ...inSubstitutions(command)];
    if ((command.name?.value === "tee" ? wordsOf(command).slice(1) : targetsOf(command)).some(mayRun)) return [];
    const input = command.redirects.flatMap((one) =>
      one.type === "HereDoc" ? one.body : (one.type === "HereString" && one.target) || [],
    );
    return [...text, ...input].flatMap(literals);
  });
}

function inSubstitutions(command: Command): Stretch[] {
  const assigned = command.prefix.flatMap((one) =>
    one.type === "Assignment" && one.value.type === "Word" ? one.value : [],
  );
  return [...assigned, ...wordsOf(command)]
    .flatMap(({ parts = [] }) => parts.flatMap((part) => (part.type === "DoubleQuoted" ? part.parts : part)))
    .flatMap((part) =>
      part.type === "CommandExpansion" && part.script && !part.script.source ? spansIn(part.script, true) : [],
    );
}

/** The mentions inside `sh -c '...'`. */
function inShell(command: Command): Stretch[] {
  const [name, flag, line] = wordsOf(command);
  if (!line || !SHELL.test(baseName(name?.value ?? "")) || !/^-\w*c$/.test(flag?.value ?? "")) return [];
  return mentionSpans(line.value).flatMap(({ pos, end }) => {
    const text = line.value.slice(pos, end).replace(/^["']|["']$/g, "");
    const at = line.text.indexOf(text);
    return at >= 0 && at === line.text.lastIndexOf(text)
      ? { pos: line.pos + at, end: line.pos + at + text.length }
      : [];
  });
}

function mentionSpans(line: string): Stretch[] {
  const script = parse(line);
  if (script.errors?.length) return [];
  // A `#` starts a comment only outside every command and here-document.
  const code: Stretch[] = Array.from(commandsIn(script), ([command]) => [
    command,
    ...command.redirects.flatMap((one) => (one.type === "HereDoc" ? one.body : [])),
  ]).flat();
  const isCode = new Uint8Array(line.length);
  for (const { pos, end } of code) isCode.fill(1, pos, end);
  const comments = Array.from(line.matchAll(/(?<=^|\s)#.*/g), ({ index, 0: text }) => ({
    pos: index,
    end: index + text.length,
  })).filter(({ pos, end }) => !isCode.subarray(pos, end).includes(1));
  return [...spansIn(script), ...comments].sort((a, b) => a.pos - b.pos);
}

/** The line without its comments, search patterns, messages and printed text, and that text, together and in parts. */
export function splitMentions(line: string): { readonly acts: string; readonly mentions: readonly string[] } {
  const spans = mentionSpans(line);
  const acts = [...spans, { pos: line.length }].map(({ pos }, at) => line.slice(spans[at - 1]?.end ?? 0, pos)).join("");
  const mentions = spans.map(({ pos, end }) => line.slice(pos, end));
  return { acts, mentions: [mentions.join(" "), mentions.join(""), ...mentions] };
}
