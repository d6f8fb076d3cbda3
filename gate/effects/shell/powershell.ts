import { MAX_COMMAND_CHARS, Unreadable } from "../../core/limits.ts";
import { writeFile } from "../files/write.ts";
import { runProgram } from "../programs/dispatch.ts";
import { otherValuesOf, type Scope } from "../tracing/scope.ts";
import { concat, EMPTY, FETCHED, filtered, joined, sizeOf, type Value } from "../tracing/value.ts";
import { merge, snapshot, withEachValue } from "./branches.ts";

const TOKEN =
  /@'[\s\S]*?'@|@"[\s\S]*?"@|\$\{[^{}]*\}|(?:"(?:[^"`]|`.)*"|'[^']*'|[^\s"';|&(){}<>,#])(?:"(?:[^"`]|`.)*"|'[^']*'|[^\s"';|&(){}<>,])*|#.*|>>?|&&|\|\||[;|&(){}\n]/g;
const ALIASES = new Map(
  Object.entries({
    "remove-item": "rm ri rmdir",
    "invoke-webrequest": "iwr",
    "invoke-restmethod": "irm",
    "invoke-expression": "iex",
    "get-content": "type gc cat",
    "get-childitem": "ls dir gci get-item",
    "select-string": "sls",
    "copy-item": "cp cpi",
    "rename-item": "ren rni",
    "move-item": "mv mi",
    "format-table": "ft fl",
    "clear-content": "clc",
    "add-content": "ac",
    "new-item": "ni",
    "stop-service": "spsv",
    "start-process": "saps",
    cd: "set-location sl push-location",
    echo: "write-host write-output",
  }).flatMap(([name, aliases]) => aliases.split(" ").map((alias) => [alias, name] as const)),
);
/** `sc` is also Windows' own program for services, whose first word is a verb. */
const unaliased = (name: string, first = "") =>
  /^sc$/i.test(name) && /^-|[./\\]/.test(first) ? "set-content" : (ALIASES.get(name.toLowerCase()) ?? name);

const DELETES = /^\[(?:System\.)?IO\.(?:File|Directory)\]::Delete$|^(\$\w+)\.Delete$/i;
const KEYWORD =
  /^(?:if|else|elseif|foreach|for|while|try|catch|finally|function|param|return|switch|do|in|exit|@echo|rem|-\w+|\W*|\[.*|\.\w+|\d+)$/i;

/** Reads PowerShell and cmd far enough to find each command and its words. There is no parser for them. */
export function runPowerShell(source: string, outer: Scope): Value {
  if (source.length > MAX_COMMAND_CHARS) throw new Unreadable(`it is longer than ${MAX_COMMAND_CHARS} characters`);
  outer.trace.spend(4 * source.length);
  const tokens = (source.replace(/`\r?\n/g, " ").match(TOKEN) ?? []).filter((token) => token[0] !== "#").reverse();
  const scope = outer.fork();
  let output = EMPTY;
  // A stray closing bracket ends a block early, and what follows it still counts.
  while (tokens.length > 0) output = concat(output, block(tokens, scope, undefined, outer.command));
  return filtered(output);
}

/** Follows statements up to the bracket that closes the block. `tokens` is a stack; `item` is what `$_` stands for. */
function block(tokens: string[], scope: Scope, item: Value | undefined, enclosing: string): Value {
  let output = EMPTY;
  let piped: Value | undefined;
  let words: string[] = [];
  for (;;) {
    const token = tokens.pop();
    if (token === "(" || token === "{") {
      // A bracketed part becomes a variable, so that it can stand as a word of the command around it.
      const downloads = /Download(?:String|Data)$/i.test(words.at(-1) ?? "");
      if (downloads) words = words.slice(0, -1).filter((word) => word[0] !== "$");
      const deletes = DELETES.exec(words.at(-1) ?? "");
      if (deletes) words = ["remove-item", "-Recurse", ...(deletes[1] ? [deletes[1]] : [])];
      const skipped = token === "{" ? [snapshot(scope)] : [];
      const inner = scope.trace.nested(() => block(tokens, scope, piped ?? item, enclosing));
      merge(scope, skipped);
      const name = `bracket${tokens.length}`;
      scope.set(name, downloads ? FETCHED : { ...inner, text: inner.text.replace(/ \$true$/, "") });
      words.push(`$${name}`);
    } else if (token !== undefined && !/^(?:&&|\|\||[;|&)}\n])$/.test(token)) {
      words.push(token);
    } else {
      if (item) scope.set("_", item);
      const used = words.join(" ").match(/(?<=\$)(?!_)\w+/g) ?? [];
      const result =
        words.length > 0 ? withEachValue(scope, used, () => statement(words, scope, piped, enclosing)) : EMPTY;
      words = [];
      piped = token === "|" ? result : undefined;
      if (!piped) output = concat(output, result);
      if (token === undefined || token === ")" || token === "}") return output;
    }
  }
}

function statement(tokens: readonly string[], scope: Scope, piped: Value | undefined, enclosing: string): Value {
  const [first = "", second] = tokens;
  scope.trace.step();
  scope.command = enclosing || tokens.join(" ").replace(/\$bracket\d+/g, "(…)");
  if (first[0] === "$" && (second === "=" || second === "in")) {
    const given = tokens.slice(2).filter((token) => token !== "=");
    // In `if (...) {A} else {B}`, a bracket that follows `if` is a condition.
    const arms =
      given[0] === "if" ? given.filter((token, at) => token[0] === "$" && !given[at - 1]?.endsWith("if")) : [];
    const name = first.replace(/^\$(?:env:)?/i, "");
    const [value = statement(given, scope, undefined, enclosing), ...others] = arms.map((arm) => wordOf(arm, scope));
    scope.set(name, value);
    if (others.length > 0) scope.variables.set(otherValuesOf(name), others);
    return EMPTY;
  }
  // A field of a table, as in `@{ Name = 'a' }`.
  if (/^\w+=/.test(first) || second === "=") return joined(tokens.map((token) => wordOf(token, scope)));
  const [, variable, text] = /^set$/i.test(first) ? (/^"?(\w+)=(.*?)"?$/.exec(tokens.slice(1).join(" ")) ?? []) : [];
  if (variable !== undefined) {
    scope.set(variable, wordOf(text ?? "", scope));
    return EMPTY;
  }
  const arrow = tokens.findIndex((token) => token[0] === ">");
  const values = (arrow < 0 ? tokens : tokens.slice(0, arrow)).map((token) => wordOf(token, scope));
  scope.trace.spend(sizeOf(values));
  const name = values[0]?.text ?? "";
  let output: Value;
  if (/^["'$@]/.test(first) && !/\.(?:exe|ps1)$/i.test(name)) output = joined(values);
  else if (KEYWORD.test(name) && name !== "%" && name !== "?") output = joined(values.slice(1));
  else output = runProgram([{ text: unaliased(name, values[1]?.text) }, ...values.slice(1)], scope, piped);
  const target = arrow < 0 ? undefined : tokens[arrow + 1];
  if (target === undefined || /^(?:\$null|nul)$/i.test(target)) return output;
  writeFile(scope, wordOf(target, scope).text, output, tokens[arrow] === ">>" ? "append" : "replace");
  return EMPTY;
}

function wordOf(token: string, scope: Scope): Value {
  if (/^@?'/.test(token)) return { text: token.replace(/^@?'|'@?$/g, "") };
  const pieces = token.replace(/^@"|"@$|"/g, "").split(/\$\{?(?:env:)?(\w+)\}?(?:\.FullName)?|%(\w+)%/i);
  return pieces.reduce((all: Value, piece: string | undefined, index) => {
    if (piece === undefined) return all;
    if (index % 3 === 0) return concat(all, { text: piece });
    if (/^(?:true|false|null)$/i.test(piece)) return concat(all, { text: `$${piece.toLowerCase()}` });
    return concat(all, joined(scope.lookup(scope.variables.has(piece) ? piece : piece.toUpperCase())));
  }, EMPTY);
}
