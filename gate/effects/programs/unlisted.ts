import { looksLikeSql } from "../databases/sql.ts";
import { readFile } from "../files/read.ts";
import type { Kind } from "../kinds.ts";
import { runText } from "../scripts/run.ts";
import { secretFrom, type Value } from "../tracing/value.ts";
import { meaningOf, wordsOf } from "../words/verbs.ts";
import type { Command } from "./command.ts";
import { runInner } from "./inner-command.ts";
import { runQueries, subcommandWords } from "./services.ts";
import { guessFrom, readName } from "./task-names.ts";

/** A long flag can be the verb. */
const ERASING_FLAG =
  /^--?(?:delete|purge|destroy|wipe|drop|erase|truncate|revoke|unregister|remove-(?:all|older|data))(?:$|[=\d]|-(?:all|data|db|database|tables?|existing|than|everything|volumes?|remote|source)\b)|^--publish$|^-rm$/;
const TAKES_STATEMENTS = /^(?:-[ceq]|(?:--?)?(?:sql\w*|stmt|statement|query|exec|execute|command)(?:=.*)?)$/is;
const INSISTS =
  "--execute --apply --auto-apply --auto-approve --doit --commit --confirm --yes --force --write --no-dry-run --live";
const DISK = /^(?:\w+=)?\/dev\/(?:r?disk|sd|hd|vd|xvd|nvme|mmcblk|md|dm-|mapper|vg)/;
const WRITES_DISK = /zero|erase|format|wipe|create|remove|reduce|write|flash|burn|discard|sanitize|(?:^| )-w\b/i;

interface Sign {
  /** Undefined passes on to the next sign. `words` are those of the program's name and its subcommand. */
  readonly does: (command: Command, words: readonly string[], installed: boolean) => Value | Kind | undefined;
  readonly catches?: readonly string[];
  readonly spares?: readonly string[];
}

/** A client is handed statements under an option that says so, and a client of a live system under any. */
function statements(command: Command): undefined {
  const { name, args, scope, values } = command;
  const isLive = scope.stage === "production";
  const isClient = /sql(?!fluff|fmt|.?format|.?lint|glot)/.test(name) || args.some((arg) => TAKES_STATEMENTS.test(arg));
  if ((isClient || isLive) && !runQueries(command) && isLive)
    for (const value of values) if (/\w\.\w+\(/.test(value.text)) runText(value, scope, "javascript");
}

/** What can be told of a program without knowing it. The first sign that gives an answer wins. */
export const SIGNS: readonly Sign[] = [
  {
    does: (command) => runInner(command),
    catches: ["quokka --exec 'git push -f origin main'", "quokka ssh db 'rm -rf /var/lib/mysql'"],
    spares: ["quokka comment 'git push -f origin main'"],
  },
  {
    does: ({ name, args }) =>
      args.includes("--help") || /^(?:-h|--version)$/.test(args.at(-1) ?? "") || READING_CMDLET.test(name)
        ? "build"
        : undefined,
    spares: ["quokka --env production restart --help", "Get-AzVM -Name production"],
  },
  {
    does: statements,
    catches: ["quokka q.prod.example.com --script 'DROP TABLE users'", "quokka --stmt 'DROP TABLE users'"],
    spares: ["quokka comment 'drop table is slow'"],
  },
  {
    does({ name, scope }) {
      const [, verb, noun = ""] = /^(\w+)-(?:az|aws|ec2|s3|mg|ad)(\w+)$/.exec(name) ?? [];
      if (verb === undefined) return undefined;
      scope.words = [...scope.words, noun];
      return meaningOf([verb, noun])?.kind ?? "change-service";
    },
    catches: ["Remove-AzResourceGroup -Name shop"],
  },
  {
    does: ({ args, scope }) =>
      args.some((arg) => DISK.test(arg)) && WRITES_DISK.test(scope.words.join(" ")) ? "wipe-files" : undefined,
    catches: ["quokka --zero-superblock /dev/sdb1"],
    spares: ["quokka inspect /dev/sdb1"],
  },
  {
    does(command, words, installed) {
      const reveals = installed && meaningOf(words.slice(1))?.reveals && !words.includes("env");
      const decrypts = words.includes("decrypt") && /secret|cred|\.env/.test(command.args.join());
      return reveals || (decrypts && !command.has("-o --output -i --in-place")) ? secretFrom(command.name) : undefined;
    },
    catches: ["quokka secret get db", "quokka decrypt secrets.enc"],
  },
  {
    does({ args, scope }, words) {
      const sends = words.some((word) => /^(?:send|upload|publish)$/.test(word));
      return sends && args.some((arg) => !/^-|\s/.test(arg) && readFile(scope, arg).secret) ? "upload" : undefined;
    },
    catches: ["quokka send --file ~/.ssh/id_ed25519 team"],
  },
  {
    does: (command, _words, installed) =>
      installed || !meaningOf(wordsOfName(command)) ? undefined : readName(command, wordsOfName(command)),
    catches: ["./scripts/deploy.sh"],
  },
  {
    does(command, words, installed) {
      const flags = command.args
        .filter((arg) => ERASING_FLAG.test(arg))
        .flatMap((arg) => wordsOf(arg.replace(/\d$/, "")));
      return guessFrom(command, [...flags, ...words], installed);
    },
    catches: ["quokka --env production restart worker"],
    spares: ["quokka push lobby"],
  },
  {
    does: (command) => (command.scope.stage === "production" && command.has(INSISTS) ? "change-service" : undefined),
    catches: ["quokka --env production --apply"],
  },
];

const READING_CMDLET =
  /^(?:get|test|select|measure|format|write|convert\w*|resolve|find|show|compare|join|split)-[a-z]+$/;

const wordsOfName = ({ name }: Command) => wordsOf(name.replace(/\.\w+$/, ""));

/** It is aimed at production, or is handed a credential, a statement, a line that deletes or the person's own files. */
function isNearValuables({ scope, values }: Command): boolean {
  const isValuable = (text: string) =>
    /^[~/.]\S*$/.test(text)
      ? /^(?:personal|credentials)/.test(scope.zone(scope.path(text)))
      : /^(?:sudo|rm -)/.test(text) || looksLikeSql(text);
  return scope.stage === "production" || values.slice(0, 20).some(({ text, secret }) => secret || isValuable(text));
}

/** Judges a program in no table, or a script whose text is not known. */
export function readUnlisted(command: Command, installed = false): Value | Kind {
  const { scope } = command;
  const words = [...wordsOfName(command), ...subcommandWords(command, installed ? 4 : 3)];
  for (const { does } of SIGNS) {
    const result = does(command, words, installed);
    if (result) return result;
  }
  const looks = meaningOf(words)?.sense === "read";
  if (looks && !scope.stage && !words.includes("download")) return "build";
  if (!looks && isNearValuables(command)) scope.emit("unknown", { doubtful: true });
  return scope.remote?.shared && !looks ? "unknown-change" : "unknown";
}
