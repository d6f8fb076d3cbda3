import { looksLikeSql, runSql } from "../code/sql.ts";
import type { Kind } from "../kinds.ts";
import { stageOf } from "../stage.ts";
import { secretFrom, type Value } from "../value.ts";
import { meaningOf, wordsOf } from "../verbs.ts";
import type { Command } from "./command.ts";

/** The words of the subcommand: the first few operands that look like names and not like values. */
export function subcommandWords(command: Command, most = 4): string[] {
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
  // After a flag, a lone word may still be the verb; a compound one is the flag's value.
  const maybe = plain.filter(
    (at) => !followsFlag(at) || /^[a-z]+$/.test(args[at] ?? "") || sure.length === 0 || at < (sure[0] ?? 0),
  );
  return meaningOf(wordsAt(sure)) ? wordsAt(sure) : wordsAt(maybe);
}

/** Judges a command of a remote service's client by its verb. */
export function readService(command: Command): Value | Kind {
  const meaning = meaningOf(subcommandWords(command));
  if (runQueries(command)) return "fetch";
  if (!meaning) return readVerbless(command);
  command.scope.entry = `${command.name} ${meaning.verb}`;
  // One harmless field of a secret is no secret.
  if (
    meaning.reveals &&
    /^(?!.*(?:value|secret|string|password|key|data|token))\w/i.test(command.option("--query") ?? "")
  )
    return "fetch";
  if (meaning.reveals) return secretFrom(command.scope.entry);
  return meaning.kind;
}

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
  const texts = [...args.map((arg) => arg.replace(/^--\w+=/, "")), stdin?.text ?? ""];
  const queries = isDryRun ? [] : texts.filter(looksLikeSql);
  for (const query of queries) runSql(query, scope);
  return queries.length > 0;
}
