import { looksLikeSql } from "../databases/sql.ts";
import { readFile } from "../files/read.ts";
import type { Kind } from "../kinds.ts";
import { runText } from "../scripts/run.ts";
import { joined, secretFrom, type Value } from "../tracing/value.ts";
import { meaningOf, wordsOf } from "../words/verbs.ts";
import type { Command } from "./command.ts";
import { runQueries, subcommandWords } from "./services.ts";
import { guessFrom, readName } from "./task-names.ts";
import { runRemotely, runWords } from "./wrapping.ts";

/** Programs whose names are also everyday subcommands, and so prove no wrapper. */
const EVERYDAY_WORD =
  /^(?:install|test|set|export|read|info|help|env|time|watch|exec|source|list|find|sort|diff|patch|split|join|history|host|top|file|format|service|script|command|type|sync|copy|move|start|open|reset|rm|ls|cp|mv|cat|kill|shutdown|reboot|mount|task|vault|go|just|make|node|python|link|console|tree|log|user|net|del|rename|stat|wait|local|alias|shell|serve|ip|route|ssh|tar|zip|dir|at|batch|pass|mail|redis|mysql|docker|migrate|code|step|\W+)$/;
const READING_CMDLET =
  /^(?:get|test|select|measure|format|write|convert\w*|resolve|find|show|compare|join|split)-[a-z]+$/;
/** A long flag can be the verb. */
const ERASING_FLAG =
  /^--?(?:delete|purge|destroy|wipe|drop|erase|truncate|revoke|unregister|remove-(?:all|older|data))(?:$|[=\d]|-(?:all|data|db|database|tables?|existing|than|everything|volumes?|remote|source)\b)|^--publish$|^-rm$/;
const RUNS_A_LINE = /^(?:-[cx]|--(?:exec|execute|command|cmd|run|shell)|exec|run|ssh|cmd\.run)$/;
const TAKES_STATEMENTS = /^(?:-[ceq]|(?:--?)?(?:sql|query|exec|execute|command)(?:=.*)?)$/is;
const INSISTS =
  "--execute --apply --auto-apply --auto-approve --doit --commit --confirm --yes --force --write --no-dry-run --live";
const DISK = /^(?:\w+=)?\/dev\/(?:r?disk|sd|hd|vd|xvd|nvme|mmcblk|md|dm-|mapper|vg)/;
const WRITES_DISK = /zero|erase|format|wipe|create|remove|reduce|write|flash|burn|discard|sanitize|(?:^| )-w\b/i;

/** Judges a program in no table, or a script whose text is not known, by what it wraps, its verbs and its flags. */
export function readUnlisted(command: Command, installed = false): Value | Kind {
  const { args } = command;
  const inner = runInner(command);
  if (inner) return inner;
  if (args.includes("--help") || /^(?:-h|--version)$/.test(args.at(-1) ?? "")) return "build";
  if (READING_CMDLET.test(command.name)) return "build";
  const takesStatements =
    /sql(?!fluff|fmt|.?format|.?lint|glot)/.test(command.name) || args.some((arg) => TAKES_STATEMENTS.test(arg));
  const isLive = command.scope.stage === "production";
  // A client of a live system is handed statements or code under any flag.
  if ((takesStatements || isLive) && !runQueries(command) && isLive)
    for (const value of command.values) if (/\w\.\w+\(/.test(value.text)) runText(value, command.scope, "javascript");
  const cloudCmdlet = /^(\w+)-(?:az|aws|ec2|s3|mg|ad)(\w+)$/.exec(command.name);
  if (cloudCmdlet) {
    command.scope.words = [...command.scope.words, cloudCmdlet[2] ?? ""];
    return meaningOf(cloudCmdlet.slice(1))?.kind ?? "change-service";
  }
  const disk = args.find((arg) => DISK.test(arg));
  if (disk && WRITES_DISK.test(command.scope.words.join(" "))) return "wipe-files";
  const named = wordsOf(command.name.replace(/\.\w+$/, ""));
  const words = [...named, ...subcommandWords(command, installed ? 4 : 3)];
  if (installed && meaningOf(words.slice(1))?.reveals && !words.includes("env")) return secretFrom(command.name);
  if (words.includes("decrypt") && /secret|cred|\.env/.test(args.join()) && !command.has("-o --output -i --in-place"))
    return secretFrom(command.name);
  const sendsSecret = () => args.some((arg) => !/^-|\s/.test(arg) && readFile(command.scope, arg).secret);
  if (words.some((word) => /^(?:send|upload)$/.test(word)) && sendsSecret()) return "upload";
  const flags = args.filter((arg) => ERASING_FLAG.test(arg)).flatMap((arg) => wordsOf(arg.replace(/\d$/, "")));
  const unknown = command.scope.remote?.shared && meaningOf(words)?.sense !== "read" ? "unknown-change" : "unknown";
  const onlyLooks = meaningOf(words)?.sense === "read" && !command.scope.stage && !words.includes("download");
  return (
    (installed || !meaningOf(named) ? undefined : readName(command, named)) ??
    guessFrom(command, [...flags, ...words], installed) ??
    (isLive && command.has(INSISTS) ? "change-service" : onlyLooks ? "build" : unknown)
  );
}

/** Follows a known program that the unknown one is told to run: as its last words, or as a quoted line. */
function runInner(command: Command): Value | undefined {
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
