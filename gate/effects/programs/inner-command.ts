import { looksLikeSql } from "../databases/sql.ts";
import { joined, type Value } from "../tracing/value.ts";
import type { Command } from "./command.ts";
import { runRemotely, runWords } from "./wrapping.ts";

/** Programs whose names are also everyday subcommands, and so prove no wrapper. */
const EVERYDAY_WORD =
  /^(?:install|test|set|export|read|info|help|env|time|watch|exec|source|list|find|sort|diff|patch|split|join|history|host|top|file|format|service|script|command|type|sync|copy|move|start|open|reset|rm|ls|cp|mv|cat|kill|shutdown|reboot|mount|task|vault|go|just|make|node|python|link|console|tree|log|user|net|del|rename|stat|wait|local|alias|shell|serve|ip|route|ssh|tar|zip|dir|at|batch|pass|mail|redis|mysql|docker|migrate|code|step|\W+)$/;

const RUNS_A_LINE = /^(?:-[cx]|--(?:exec|execute|command|cmd|run|shell)|exec|run|ssh|cmd\.run)$/;

/** Follows a known program that the unknown one is told to run: as its last words, or as a quoted line. */
export function runInner(command: Command): Value | undefined {
  const { args, values, name } = command;
  const { isListed } = command.scope.readers;
  const dashes = args.indexOf("--");
  const at =
    dashes >= 0 && isListed(args[dashes + 1] ?? "")
      ? dashes + 1
      : args.slice(0, 5).findIndex((word, at, all) => startsCommand(word, at, all) && isListed(word));
  const runner = args.findIndex((arg) => RUNS_A_LINE.test(arg));
  const lines = values.filter(
    ({ text }, index) =>
      runner >= 0 &&
      index > runner &&
      index <= runner + 2 &&
      isListed(/^[a-z][\w-]*(?= )/.exec(text)?.[0] ?? " ") &&
      !looksLikeSql(text),
  );
  if (at < 0 && lines.length === 0) return undefined;
  command.emit("unknown");
  // The line may be in the program's own language, so one that does not parse is no fault.
  const scope = command.scope.fork();
  if (at < 0) scope.via ??= name;
  const remote = /^(?:ssh|cmd\.run)$/.test(args[runner] ?? "");
  const run = (words: readonly Value[]) =>
    remote
      ? runRemotely(command, words, { name, shared: true, stage: command.scope.stage })
      : runWords(command, words, scope);
  return at >= 0 ? run(values.slice(at)) : joined(lines.map((line) => run([line])));
}

/** `rm` is a subcommand of many programs, but `rm -rf` is a command. */
function startsCommand(word: string, at: number, args: readonly string[]): boolean {
  if (!/^[a-z][\w-]*$/.test(word) || at === args.length - 1) return false;
  return (
    !EVERYDAY_WORD.test(word) || (word === "rm" && /^-\w*r/.test(args[at + 1] ?? "")) || (word === "docker" && at === 0)
  );
}
