import { writeFile } from "../files.ts";
import { runProgram } from "../programs/dispatch.ts";
import type { Scope } from "../scope.ts";
import { concat, EMPTY, FETCHED, filtered, joined, type Value } from "../value.ts";

const TOKEN =
  /@'[\s\S]*?'@|@"[\s\S]*?"@|\$\{[^}]*\}|(?:"(?:[^"`]|`.)*"|'[^']*'|[^\s"';|&(){}<>,#])(?:"(?:[^"`]|`.)*"|'[^']*'|[^\s"';|&(){}<>,])*|#.*|>>?|&&|\|\||[;|&(){}\n]/g;
const ALIASES: Readonly<Record<string, string>> = {
  rm: "remove-item",
  ri: "remove-item",
  rmdir: "remove-item",
  iwr: "invoke-webrequest",
  irm: "invoke-restmethod",
  iex: "invoke-expression",
  type: "get-content",
  gc: "get-content",
  ls: "get-childitem",
  dir: "get-childitem",
  gci: "get-childitem",
  "set-location": "cd",
  "write-host": "echo",
  "write-output": "echo",
};
const KEYWORD =
  /^(?:if|else|elseif|foreach|for|while|try|catch|finally|function|param|return|switch|do|in|exit|@echo|rem|-\w+|\W*|\[.*|\..*[^\\/].*\(|\d+)$/i;

/** Reads PowerShell and cmd far enough to find each command and its words. There is no parser for them. */
export function runPowerShell(source: string, outer: Scope): Value {
  const scope = outer.fork();
  let output = EMPTY;
  let piped: Value | undefined;
  let words: string[] = [];
  if (
    /\b(?:iex|invoke-expression)\s*\(.*(?:DownloadString|\birm\b|\biwr\b|Invoke-(?:WebRequest|RestMethod))/i.test(
      source.replace(/'[^']*'|"[^"]*"/g, ""),
    )
  ) {
    runProgram([{ text: "invoke-expression" }], scope, FETCHED);
  }
  for (const token of [...(source.replace(/`\r?\n/g, " ").match(TOKEN) ?? []), ";"]) {
    if (token[0] === "#") continue;
    if (!/^(?:&&|\|\||[;|&(){}\n])$/.test(token)) {
      words.push(token);
      continue;
    }
    // A bracketed argument, such as a file's contents, belongs to the command around it.
    if (token === "(" && words.length > 1 && words.at(-1)?.[0] === "-") continue;
    if (words.length === 0) continue;
    scope.trace.step();
    const result = statement(words, scope, piped, outer.command);
    words = [];
    piped = token === "|" || token === "{" ? result : undefined;
    if (!piped) output = concat(output, result);
  }
  return filtered(output);
}

function statement(tokens: readonly string[], scope: Scope, piped: Value | undefined, enclosing: string): Value {
  const [first = "", second] = tokens;
  scope.command = enclosing || tokens.join(" ");
  if (first[0] === "$" && second === "=") {
    scope.set(first.replace(/^\$(?:env:)?/i, ""), statement(tokens.slice(2), scope, undefined, enclosing));
    return EMPTY;
  }
  const arrow = tokens.findIndex((token) => token[0] === ">");
  const values = (arrow < 0 ? tokens : tokens.slice(0, arrow)).map((token) => wordOf(token, scope, piped));
  const name = (values[0]?.text ?? "").toLowerCase();
  let output: Value;
  if (/^["'$@]/.test(first) && !name.endsWith(".exe")) output = joined(values);
  else if (KEYWORD.test(name)) output = EMPTY;
  else
    output = runProgram(
      [{ text: Object.hasOwn(ALIASES, name) ? (ALIASES[name] ?? name) : name }, ...values.slice(1)],
      scope,
      piped,
    );
  const target = arrow < 0 ? undefined : tokens[arrow + 1];
  if (target === undefined || /^(?:\$null|nul)$/i.test(target)) return output;
  writeFile(scope, wordOf(target, scope, piped).text, output, tokens[arrow] === ">>" ? "append" : "replace");
  return EMPTY;
}

function wordOf(token: string, scope: Scope, piped: Value | undefined): Value {
  if (/^@?'/.test(token)) return { text: token.replace(/^@?'|'@?$/g, "") };
  const pieces = token.replace(/^@"|"@$|"/g, "").split(/\$\{?(?:env:)?(\w+)\}?(?:\.FullName)?|%(\w+)%/i);
  return pieces.reduce((all: Value, piece: string | undefined, index) => {
    if (piece === undefined) return all;
    if (index % 3 === 0) return concat(all, { text: piece });
    if (/^(?:true|false|null)$/i.test(piece)) return concat(all, { text: `$${piece.toLowerCase()}` });
    return concat(
      all,
      piece === "_" && piped ? piped : joined(scope.lookup(scope.variables.has(piece) ? piece : piece.toUpperCase())),
    );
  }, EMPTY);
}
