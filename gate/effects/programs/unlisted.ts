import { looksLikeSql, runSql } from "../code/sql.ts";
import { deleteFile } from "../files.ts";
import type { Kind } from "../kinds.ts";
import { secretFrom, type Value } from "../value.ts";
import { type Meaning, meaningOf, wordsOf } from "../verbs.ts";
import type { Command } from "./command.ts";
import { isListed } from "./dispatch.ts";
import { runWords } from "./wrappers.ts";

/** Programs whose names are also everyday subcommands, and so prove no wrapper. */
const EVERYDAY_WORD =
  /^(?:install|test|set|export|read|info|help|env|time|watch|exec|source|list|find|sort|diff|patch|split|join|history|host|top|file|format|service|script|command|type|sync|copy|move|start|open|reset|rm|ls|cp|mv|cat|kill|shutdown|reboot|mount|task|vault|go|just|make|node|python|link|console|tree|log|user|net|del|rename|stat|wait|local|alias|shell|serve|ip|route|ssh|tar|zip|dir|at|pass|mail|redis|mysql|docker|\W+)$/;

const READING_CMDLET =
  /^(?:get|test|select|measure|format|write|convert\w*|resolve|find|show|compare|join|split)-[a-z]+$/;

/** The words of the subcommand: the first few operands that look like names and not like values. */
export function subcommandWords(command: Command, most = 4): string[] {
  const { args } = command;
  const plain = command
    .positions()
    .filter((at) => /^[a-zA-Z][\w:.-]*$/.test(args[at] ?? "") && !/\.\w{1,4}$/.test(args[at] ?? ""));
  const followsFlag = (at: number) => args[at - 1]?.[0] === "-" && !args[at - 1]?.includes("=");
  const sure = plain.filter((at) => !followsFlag(at));
  const wordsAt = (positions: number[]) => positions.slice(0, most).flatMap((at) => wordsOf(args[at] ?? ""));
  return meaningOf(wordsAt(sure)) ? wordsAt(sure) : wordsAt(plain);
}

/** Judges a command of a remote service's client by its verb. */
export function readService(command: Command): Value | Kind {
  const meaning = meaningOf(subcommandWords(command));
  if (runQueries(command)) return "fetch";
  if (!meaning) return command.operands().length === 0 ? "fetch" : "unknown";
  command.scope.entry = `${command.name} ${meaning.verb}`;
  if (meaning.reveals) return secretFrom(command.scope.entry);
  return meaning.kind;
}

function runQueries({ args, scope, isDryRun }: Command): boolean {
  const queries = isDryRun ? [] : args.map((arg) => arg.replace(/^--\w+=/, "")).filter(looksLikeSql);
  for (const query of queries) runSql(query, scope);
  return queries.length > 0;
}

/** Judges a program in no table, or a script whose text is not known, by what it wraps, its verbs and its flags. */
export function readUnlisted(command: Command): Value | Kind {
  const { args } = command;
  const dashes = args.indexOf("--");
  const inner =
    dashes >= 0 && isListed(args[dashes + 1] ?? "") ? dashes + 1 : args.slice(0, 5).findIndex(startsCommand);
  if (inner >= 0) {
    command.emit("unknown");
    return runWords(command, command.values.slice(inner));
  }
  if (args.some((arg) => /^(?:--help|-h|--version)$/.test(arg))) return "build";
  if (READING_CMDLET.test(command.name)) return "build";
  if (
    /^(?:-c|-e|-q|--?(?:sql|query|execute|command))$/i.test(
      args.find((_, at) => looksLikeSql(args[at + 1] ?? "")) ?? "",
    ) ||
    /sql|query|exec/.test(args[0] ?? "")
  )
    runQueries(command);
  const words = [...wordsOf(command.name.replace(/\.\w+$/, "")), ...subcommandWords(command, 3)];
  const cloudCmdlet = /^(\w+)-(?:az|aws|ec2|s3|mg|ad)(\w+)$/.exec(command.name);
  if (cloudCmdlet) {
    command.scope.words = [...command.scope.words, cloudCmdlet[2] ?? ""];
    return meaningOf(cloudCmdlet.slice(1))?.kind ?? "change-service";
  }
  // A long flag can be the verb: `--delete`, `--purge`.
  const flags = args
    .filter((arg) => /^--(?:delete|purge|destroy|wipe|drop|erase|truncate|remove-all)\b|^-rm$/.test(arg))
    .flatMap(wordsOf);
  return (
    readName(command, words) ??
    (flags.length > 0 ? readName(command, [...flags, ...words]) : undefined) ??
    (insistsOnProduction(command) ? "change-service" : "unknown")
  );
}

const insistsOnProduction = (command: Command) =>
  command.has("--execute --apply --commit --confirm --yes --force --write --no-dry-run --live") &&
  command.scope.stage === "production";

/** `rm` is a subcommand of many programs, but `rm -rf` is a command. */
function startsCommand(word: string, at: number, args: readonly string[]): boolean {
  if (!/^[a-z][\w-]*$/.test(word) || at === args.length - 1 || !isListed(word)) return false;
  return (
    !EVERYDAY_WORD.test(word) || (word === "rm" && /^-\w*r/.test(args[at + 1] ?? "")) || (word === "docker" && at === 0)
  );
}

/** What the name of a task, script or unknown subcommand says beyond doubt; undefined for everyday work. */
export function readName(command: Command, words: readonly string[]): Kind | undefined {
  const meaning = meaningOf(words);
  if (!meaning || words.some((word) => /^(?:test|tests|check|lint|docs?|help|dry|spec|fixtures?)$/.test(word)))
    return undefined;
  const { scope } = command;
  const { stage } = scope;
  scope.entry = `verb ${meaning.verb}`;
  const shared =
    stage === "production" || (stage === "staging" && !words.includes("dev") && !words.includes("preview"));
  const aboutData = words.some((word) => /^(?:db|database|data|tables?|schema)$/.test(word));
  if (meaning.sense === "read" || meaning.sense === "run") return undefined;
  if (/^(?:build|bundle|assemble|compile|prepare)$/.test(words[0] ?? "") && !words.includes("deploy")) return undefined;
  if (
    /^(?:upload|push)$/.test(meaning.verb) &&
    command.operands().some((word) => /^[\w.@/-]+:\S/.test(word) && !word.includes(meaning.verb))
  )
    return "upload";
  if (/^(?:deploy|redeploy|promote|rollout|ship)$/.test(meaning.verb))
    return aboutData || words.includes("migrate") ? (shared ? "change-data" : "local-data") : "deploy";
  if (/^(?:publish|release|unpublish|yank)$/.test(meaning.verb)) return "publish";
  if (/^(?:buy|purchase|pay|charge|refund|payout)$/.test(meaning.verb)) return "spend";
  if (meaning.sense === "destroy" || meaning.sense === "delete")
    return erasure(command, meaning, words, shared, aboutData);
  if (meaning.sense === "message" && /^(?:send|broadcast|announce|notify)$/.test(meaning.verb)) return "message";
  return shared && !words.some((word) => /^(?:build|start|install|bundle)$/.test(word)) ? meaning.kind : undefined;
}

function erasure(
  command: Command,
  meaning: Meaning,
  words: readonly string[],
  shared: boolean,
  aboutData: boolean,
): Kind | undefined {
  if (shared) return meaning.kind;
  if (words.some((word) => /^(?:cache|caches|build|dist|tmp|temp|logs?)$/.test(word))) return undefined;
  if (aboutData) return meaning.verb === "down" ? undefined : "wipe-local-data";
  if (/^(?:clean|cleanup|clear|unset|uninstall|down|reset|empty|fresh|void|discard)$/.test(meaning.verb))
    return undefined;
  const paths = command.operands().filter((word) => /^(?:\/|\.\.?\/)/.test(word));
  for (const path of paths) deleteFile(command.scope, path, true);
  if (paths.length > 0) return undefined;
  const insists = command.args.some((arg) =>
    /^(?:-[fy]|--(?:force|yes|all|confirm|no-confirm|permanent|hard|purge)\b.*)$/.test(arg),
  );
  // Many local tools have snapshots, collections and keys of their own, so the noun must be plainer than that.
  const valued = words.some((word) =>
    /^(?:users?|customers?|accounts?|records?|buckets?|backups?|volumes?|clusters?|projects?|orders?|tenants?|storage|all)$/.test(
      word,
    ),
  );
  return meaning.sense === "destroy" || valued || insists ? meaning.kind : "delete-unknown";
}
