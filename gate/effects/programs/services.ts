import { looksLikeSql, runSql } from "../databases/sql.ts";
import type { Kind } from "../kinds.ts";
import { make, owns } from "../tracing/own.ts";
import { secretFrom, UNKNOWN, type Value } from "../tracing/value.ts";
import { stageOf } from "../words/stage.ts";
import { meaningOf, wordsOf } from "../words/verbs.ts";
import type { Command } from "./command.ts";

/** The words of the subcommand: the first few operands that look like names and not like values. */
export function subcommandWords(command: Command, most = 6): string[] {
  const { args } = command;
  const action = args.flatMap((arg) => /^(?:\/|--)action[:=](\w+)$/i.exec(arg)?.[1] ?? []);
  if (action.length > 0) return action.flatMap(wordsOf);
  const plain = command
    .positions()
    .filter((at) => /^[a-zA-Z][\w:.-]*$/.test(args[at] ?? "") && !/\.\w{1,4}$/.test(args[at] ?? ""));
  const followsFlag = (at: number) => args[at - 1]?.[0] === "-" && !args[at - 1]?.includes("=");
  const sure = plain.filter((at) => !followsFlag(at));
  // In `sync search-staging`, the compound is the name of a thing, whatever verbs it holds.
  const isThing = (word: string) =>
    /^[a-z]+-[a-z]+$/.test(word) && /prod|stag/.test(word) && stageOf([word]) !== undefined;
  const wordsAt = (positions: number[]) =>
    positions
      .slice(0, most)
      .flatMap((at, index) => (index > 0 && isThing(args[at] ?? "") ? [] : wordsOf(args[at] ?? "")));
  // In `record-set list`, the compound is a group of commands.
  const looks = sure.findIndex((at) => /^(?:list|show|describe)$/.test(args[at] ?? ""));
  const groups = sure.slice(0, looks).filter((at) => !args[at]?.includes("-"));
  if (looks > 0 && !meaningOf(wordsAt(groups))) return [args[sure[looks] ?? 0] ?? "", ...wordsAt(sure.slice(0, looks))];
  // After a flag, a lone word may still be the verb; a compound one is the flag's value.
  const maybe = plain.filter(
    (at) => !followsFlag(at) || /^[a-z]+$/.test(args[at] ?? "") || sure.length === 0 || at < (sure[0] ?? 0),
  );
  return meaningOf(wordsAt(sure)) ? wordsAt(sure) : wordsAt(maybe);
}

const ONLY_SELECTS = /^(?:--(?:command|sql|query)=)?\s*(?:select|pragma|show|explain)\s(?!.*\binto\b)[^;]*;?\s*$/is;
const NAMING_OPTION = /^(?:-[an]|--(?:name|app|bucket|service|cluster|stack|[a-z-]+-(?:name|ids?|identifier)))$/;
/** These say whose thing it is, and not which. */
const OWNING_OPTION = /account|vault|server|project|subscription|document/;

/** The thing that a client's command acts on, by the option or operand that names it. */
export function resourceOf(command: Command): string | undefined {
  const meaning = meaningOf(subcommandWords(command));
  // Each job has a name of its own, but all of them run on the same service.
  if (meaning?.sense === "run") return command.name;
  const args = command.args.flatMap((arg) => /^(--[\w-]+)=(.*)/s.exec(arg)?.slice(1) ?? arg);
  const verbAt = args.findIndex((arg) => wordsOf(arg).includes(meaning?.verb ?? "") && arg[0] !== "-");
  const operand = verbAt < 0 ? undefined : args[verbAt + 1]?.match(/^\w\S*$/)?.[0];
  const named = args.filter((_, at) => NAMING_OPTION.test(args[at - 1] ?? ""));
  const nearest = named.find((name) => !OWNING_OPTION.test(args[args.indexOf(name) - 1] ?? ""));
  return operand ?? nearest ?? named[0];
}

/** Judges a command of a well-known service's client by its verb. */
export function readService(command: Command): Value | Kind {
  const { name, scope } = command;
  const meaning = meaningOf(subcommandWords(command));
  if (runQueries(command) || (meaning?.sense === "run" && command.args.some((arg) => ONLY_SELECTS.test(arg))))
    return "fetch";
  if (!meaning) return readVerbless(command);
  const { verb, sense, nouns, kind } = meaning;
  scope.entry = `${name} ${verb}`;
  // One harmless field of a secret is no secret.
  const showsAll = /^(?!\w)|value|secret|string|password|key|data|token/i.test(command.option("--query") ?? "");
  if (meaning.reveals) return showsAll ? secretFrom(scope.entry) : "fetch";
  const target = resourceOf(command);
  if (sense === "read" || target === undefined || command.isDryRun) return kind;
  const key = [
    name,
    command.option("--profile"),
    command.option("--project"),
    command.option("--region"),
    ...nouns,
    target,
  ].join(" ");
  // Azure's `create` also succeeds on a thing that is already there.
  if (verb === "create" && name !== "az") make(scope, "resource", key);
  if (!/^(?:delete|destroy)$/.test(sense) || !owns(scope, "resource", key) || namesSeveral(command, target))
    return kind;
  command.emit(kind, { target, own: true });
  return UNKNOWN;
}

const namesSeveral = ({ args }: Command, target: string) => /^\w/.test(args[args.indexOf(target) + 1] ?? "");

function readVerbless(command: Command): Value | Kind {
  const { args } = command;
  const operands = command.operands();
  if (/^auth[ :]token\b/.test(args.join(" "))) return secretFrom(command.name);
  if (operands.some((word) => /^[\w.-]+=/.test(word) && !args[args.indexOf(word) - 1]?.startsWith("-")))
    return "change-service";
  if (args.includes("rebuild")) return "destroy-resource";
  // Nobody needs to confirm a look.
  if (command.has("--yes --force --confirm --no-confirm --auto-approve")) return "change-service";
  return operands.length === 0 ? "fetch" : "unknown";
}

/** Follows the statements among the arguments or on standard input. False when there are none. */
export function runQueries({ args, scope, isDryRun, stdin }: Command): boolean {
  const texts = [...args.map((arg) => arg.replace(/^--[\w-]+=/, "")), stdin?.text ?? ""];
  const queries = isDryRun ? [] : texts.filter(looksLikeSql);
  for (const query of queries) runSql(query, scope);
  return queries.length > 0;
}
