import {
  type AndOr,
  type Case,
  type Command as CommandNode,
  type For,
  type If,
  type ParsedScript,
  parse,
  type Select,
  type SyntaxNode,
} from "unbash";
import { MAX_COMMAND_CHARS, Unreadable } from "../../core/limits.ts";
import { show } from "../files/read.ts";
import type { FileChange } from "../history.ts";
import { isConsequential } from "../kinds.ts";
import type { Scope } from "../tracing/scope.ts";
import { concat, EMPTY, isKnown, joined, UNKNOWN, type Value } from "../tracing/value.ts";
import { eachOf, forEachValue, merge, snapshot, type Variables } from "./branches.ts";
import { expand, expandWhole, followSubstitutions } from "./expand.ts";
import { redirected } from "./redirects.ts";
import { assign, EXITS_ON_ERROR, TRACING, withArguments } from "./variables.ts";

/** Follows shell source without running it, and gives what it would print. */
export function runShell(source: string, scope: Scope, stdin?: Value): Value {
  if (source.length > MAX_COMMAND_CHARS) throw new Unreadable(`it is longer than ${MAX_COMMAND_CHARS} characters`);
  scope.trace.spend(4 * source.length);
  const script = parse(source);
  // In another shell's dialect, most lines are still plain commands.
  const lines =
    script.errors?.[0] && scope.via !== undefined && source.includes("\nend")
      ? source.split("\n").map((line) => parse(line))
      : [script];
  const enclosing = scope.source;
  scope.source = source;
  const output = scope.trace.nested(() => sequence(lines, scope, stdin));
  scope.source = enclosing;
  return output;
}

/** A script file in another dialect is no reason to stop, and nor is a broken line with nothing risky in it. */
function checkSyntax({ errors }: ParsedScript, scope: Scope): void {
  const { trace, via } = scope;
  if (!errors?.[0] || (via !== undefined && via !== trace.shellTool)) return;
  trace.obscured = true;
  if (mayBeRisky(scope.source, scope)) trace.unreadable ??= `it does not parse: ${errors[0].message}`;
}

/** Another shell may take what this parser rejects, so every stretch of the text is tried as a command. */
function mayBeRisky(source: string, scope: Scope): boolean {
  const trial = Object.assign(scope.fork(), { trace: scope.trace.aside(), via: "a broken line" });
  const joinedLines = source.replaceAll("\\\n", " ");
  const stretches = [joinedLines.replace(/["']/g, ""), joinedLines.replace(/["']/g, ";")].flatMap((text) =>
    text.replace(/\$\{(\w+)\}/g, "$$$1").split(/[\n;(){}`]|&&|\|\|/),
  );
  for (const stretch of new Set(stretches)) {
    const command = stretch.replace(/^(?:\s*(?:[|&!]|(?:if|then|elif|else|while|until|do)\b))+/, "");
    show(trial, runShell(command, trial));
  }
  return trial.trace.effects.some(({ kind }) => isConsequential(kind) || kind === "delete-unknown");
}

export function substitute(script: ParsedScript | undefined, scope: Scope): Value {
  if (!script) throw new Unreadable("it nests substitutions too deeply");
  const inner = scope.fork();
  inner.command = "";
  return scope.trace.nested(() => walk(script, inner, undefined));
}

/** Both sides of every branch count: the gate cannot know which will be taken. */
function walk(node: SyntaxNode, scope: Scope, stdin: Value | undefined): Value {
  scope.trace.spend(20);
  switch (node.type) {
    case "Script":
      checkSyntax(node, scope);
      return sequence(node.commands, scope, stdin);
    case "CompoundList":
      return sequence(node.commands, scope, stdin);
    case "AndOr":
      return chain(node, scope, stdin);
    case "Statement":
      return walk(node.command, node.background ? scope.fork() : scope, stdin);
    case "Pipeline": {
      let stream = stdin;
      for (const stage of node.commands) stream = walk(stage, node.commands.length > 1 ? scope.fork() : scope, stream);
      return stream ?? EMPTY;
    }
    case "Command":
      return forEachValue(scope, node, () => simple(node, scope, stdin));
    case "Redirected":
      return redirected(node.redirects, scope, stdin, (input) => walk(node.command, scope, input));
    case "Subshell":
      return walk(node.body, scope.fork(), stdin);
    case "BraceGroup":
    case "Coproc":
      return walk(node.body, scope, stdin);
    case "If":
      return conditional(node, scope, stdin);
    case "While":
      return eachOf(scope, [() => EMPTY, () => sequence([node.clause, node.body], scope, stdin)]);
    case "For":
    case "Select":
      return forEachValue(scope, node, () => loop(node, scope, stdin));
    case "ArithmeticFor":
      for (const part of [node.initialize, node.test, node.update]) if (part) followSubstitutions(part, scope);
      return walk(node.body, scope, stdin);
    case "Case":
      return eachOf(
        scope,
        possibleItems(node, scope).map((item) => () => walk(item.body, scope, stdin)),
      );
    case "Function":
      scope.functions.set(node.name.value, node);
      return EMPTY;
    default:
      followSubstitutions(node, scope);
      return EMPTY;
  }
}

function sequence(nodes: readonly SyntaxNode[], scope: Scope, stdin: Value | undefined): Value {
  const outputs = nodes.map((node) => walk(node, scope, stdin)).filter((output) => output !== EMPTY);
  return joined(outputs, "");
}

function loop(node: For | Select, scope: Scope, stdin: Value | undefined): Value {
  const items = node.wordlist?.flatMap((word) => expand(word, scope)) ?? scope.lookup("@");
  const passes = () =>
    joined(
      (items.length > 0 ? items : [UNKNOWN]).map((item) => {
        scope.set(node.name.value, item);
        return walk(node.body, scope, stdin);
      }),
      "",
    );
  // A computed list may be empty.
  return items.some(({ text }) => isKnown(text)) ? passes() : eachOf(scope, [() => EMPTY, passes]);
}

function conditional(node: If, scope: Scope, stdin: Value | undefined): Value {
  const { ifStranded } = scope;
  const arms = [node, ...node.elif].map(({ clause, then }) => () => {
    const printed = walk(clause, scope, stdin);
    scope.ifStranded = ifStranded;
    return concat(printed, walk(then, scope, stdin));
  });
  return eachOf(scope, [...arms, () => (node.else ? walk(node.else, scope, stdin) : EMPTY)]);
}

/** After `cd X &&` the shell is surely in X, but only until the chain ends. After `cd X || exit` it is for good. */
function chain({ commands, operators }: AndOr, scope: Scope, stdin: Value | undefined): Value {
  const before = scope.ifStranded;
  let atEnd: string | undefined;
  const stops: Variables[] = [];
  const outputs = commands.map((command, at) => {
    const { changes, unproven } = scope.trace;
    const known = changes.length;
    const output = walk(command, scope, stdin);
    const added = changes.splice(known);
    // `make-it || true` succeeds on a thing that was somebody's already.
    const isDoubted = ({ path, op }: FileChange) => op === "make" && (unproven.has(path) || path[0] !== "/");
    for (const change of added) if (operators[at] !== "||" || !isDoubted(change)) changes.push(change);
    if (operators[at] === "&&") {
      for (const { path } of added) unproven.delete(path);
      atEnd ??= scope.ifStranded;
      // In `cd X || echo no && rm`, the last command runs either way.
      if (!operators.slice(0, at).includes("||")) scope.ifStranded = before;
    } else if (operators[at - 1] === "||" && /^(?:exit|return|continue|break|die)$/.test(scope.words[0] ?? "")) {
      atEnd = undefined;
      scope.ifStranded = before;
    }
    if (assigns(commands[at + 1])) stops.push(snapshot(scope));
    return output;
  });
  if (!scope.variables.has(EXITS_ON_ERROR)) scope.ifStranded ??= atEnd;
  merge(scope, stops);
  return joined(
    outputs.filter((output) => output !== EMPTY),
    "",
  );
}

const assigns = (node: SyntaxNode | undefined) =>
  node?.type === "BraceGroup" || (node?.type === "Command" && /^(?:export|local|)$/.test(node.name?.value ?? ""));

/** A script that switches on its first argument does only what that argument selects. */
function possibleItems(node: Case, scope: Scope): Case["items"] {
  const subject = expandWhole(node.word, scope).text;
  const plain = node.items.every(
    (item) => item.pattern.every(({ value }) => /^(?:[\w:.-]*|\*)$/.test(value)) && !item.terminator?.includes("&"),
  );
  if (!isKnown(subject) || subject.includes("*") || !plain) return node.items;
  const chosen = node.items.find((item) => item.pattern.some(({ value }) => value === subject || value === "*"));
  return chosen ? [chosen] : [];
}

function simple(node: CommandNode, outer: Scope, stdin: Value | undefined): Value {
  outer.trace.step();
  const words: Value[] = node.name ? [...expand(node.name, outer)] : [];
  for (const argument of node.args) {
    if (argument.type === "Assignment") assign(argument, outer, outer);
    else words.push(...expand(argument, outer));
  }
  // An assignment in front of a command lasts for that command alone.
  let scope = outer;
  for (const item of node.prefix) {
    if (item.type !== "Assignment") continue;
    if (node.name && node.name.value !== "read" && scope === outer) scope = outer.fork();
    assign(item, scope, scope);
  }
  const enclosing = scope.command;
  if (enclosing === "") scope.command = written(node);
  // zsh's `>! file` is `> file`, and its file is parsed here as the last word.
  const isForced = node.redirects.some((redirect) => redirect.type !== "HereDoc" && redirect.target?.text === "!");
  if (scope.variables.has(TRACING)) show(scope, joined(words));
  const run = (input?: Value) => (words.length > 0 ? invoke(words, scope, input) : EMPTY);
  const output = redirected(node.redirects, scope, stdin, run, isForced ? words.at(-1) : undefined);
  if (output.secret && !stdin?.secret) scope.trace.secretSource = scope.fork();
  scope.command = enclosing;
  return output;
}

function written({ prefix, name, suffix }: CommandNode): string {
  const words = name ? [...prefix, name, ...suffix] : prefix;
  return words
    .map((item) =>
      "text" in item
        ? item.text
        : `${item.descriptor?.type === "FileDescriptor" ? item.descriptor.value : ""}${item.operator}${"target" in item ? item.target?.text : ""}`,
    )
    .join(" ");
}

function invoke(words: readonly Value[], scope: Scope, stdin: Value | undefined): Value {
  const name = words[0]?.text ?? "";
  const defined = scope.functions.get(name);
  if (!defined) return scope.readers.runProgram(words, scope, stdin);
  const { running } = scope.trace;
  if (running.has(name)) {
    if (/^\W+$/.test(name)) scope.emit("system-config", { target: "a function that starts itself without end" });
    return UNKNOWN;
  }
  const inner = withArguments(scope, words.slice(1));
  running.add(name);
  const output = scope.trace.nested(() => walk(defined.body, inner, stdin));
  running.delete(name);
  scope.cwd = inner.cwd;
  for (const [variable, value] of inner.variables) if (!/^[\d@*]$/.test(variable)) scope.variables.set(variable, value);
  return output;
}

/** Follows a whole line whose output the agent will see. */
export function runLine(source: string, scope: Scope): void {
  const output = runShell(source, scope);
  show(scope.trace.secretSource ?? scope, output);
}
