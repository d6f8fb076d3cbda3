import { runText } from "../scripts/run.ts";
import type { Remote } from "../tracing/remote.ts";
import type { Scope } from "../tracing/scope.ts";
import type { Value } from "../tracing/value.ts";
import { stageOf } from "../words/stage.ts";
import type { Command } from "./command.ts";

/** The command that a wrapper runs: what follows its `valued` flags and `skipped` operands, or follows `--`. */
export function wrapped(command: Command, valued = "", skipped = 0): readonly Value[] {
  const at = command.positions(valued)[skipped];
  const dashes = command.args.indexOf("--", command.start);
  return command.values.slice(
    dashes >= 0 && (at === undefined || dashes <= at) ? dashes + 1 : (at ?? command.args.length),
  );
}

/** Runs the words as a command, after any `NAME=value` in front. One word with spaces is a shell line. */
export function runWords(command: Command, words: readonly Value[], scope: Scope = command.scope.fork()): Value {
  const isLine = words.length === 1 && /^\w+=\S* +\S/.test(words[0]?.text ?? "");
  const at = isLine ? 0 : words.findIndex(({ text }) => !/^\w+=/.test(text));
  for (const word of words.slice(0, at < 0 ? undefined : at)) {
    const equals = word.text.indexOf("=");
    scope.set(word.text.slice(0, equals), { ...word, text: word.text.slice(equals + 1) });
  }
  const rest = at < 0 ? [] : words.slice(at);
  scope.aimAt(stageOf(command.args.slice(0, command.args.length - rest.length)));
  const [only] = rest;
  if (only && rest.length === 1 && only.text.includes(" ")) return runText(only, scope, "shell", false, command.stdin);
  return scope.trace.nested(() => scope.readers.runProgram(rest, scope, command.stdin));
}

/** Runs the words in a container or on another machine. */
export function runRemotely(
  command: Command,
  words: readonly Value[],
  remote: Remote,
  cwd = "/srv/app/current",
): Value {
  const scope = command.scope.fork();
  scope.remote = command.scope.remote?.shared ? command.scope.remote : remote;
  scope.cwd = cwd;
  scope.ifStranded = undefined;
  scope.variables.clear();
  return runWords(command, words.length === 0 && command.stdin ? [{ text: "sh" }] : words, scope);
}
