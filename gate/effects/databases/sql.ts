import type { Kind } from "../kinds.ts";
import { make } from "../tracing/own.ts";
import type { Scope } from "../tracing/scope.ts";
import { actOn, type Database, ownName } from "./database.ts";

const NAME = String.raw`(?:if (?:not )?exists |only )?([\w."\x60$\{\}\[\]-]+)`;

/** Statements of SQL, MongoDB's shell and Redis, on text without comments or string values. The first match wins. */
const STATEMENTS: readonly (readonly [RegExp, Kind])[] = [
  [/^explain (?!.*\banalyze\b)|^create (?:or replace )?temp/i, "read"],
  [new RegExp(`^drop (?:database|schema|table|keyspace|collection|dataset|owned by) ${NAME}`, "i"), "destroy-resource"],
  [new RegExp(`^(?:create or replace|insert overwrite) table (?!\\S*dev)${NAME}`, "i"), "destroy-resource"],
  [new RegExp(`^restore database ${NAME}`, "i"), "destroy-resource"],
  [new RegExp(`^truncate (?:table )?${NAME}`, "i"), "destroy-resource"],
  [
    new RegExp(`^alter table ${NAME} .*\\b(?:drop (?!constraint|default|not null|index|foreign|primary)|delete )`, "i"),
    "destroy-resource",
  ],
  [
    new RegExp(`\\bdelete from ${NAME}(?!.* where (?!1 ?= ?1|true|\\S+ is not null|id ?> ?0|\\w+$))`, "i"),
    "destroy-resource",
  ],
  [
    new RegExp(`(?:^|\\( ?)update ${NAME} (?:\\w+ )?set (?!.* where (?!1 ?= ?1|true|\\S+ is not null$|\\w+$))`, "i"),
    "destroy-resource",
  ],
  [new RegExp(`\\bdelete (?:\\w+ )?from ${NAME}`, "i"), "delete-resource"],
  [
    /^(?:grant|revoke|(?:alter|create|drop) (?:user|role|policy)(?: if exists)?)\b(?:.* (?:to|from) | )?([\w-]*)|disable row level security/i,
    "grant",
  ],
  [
    new RegExp(
      `(?:^|[()[] ?|analyze )(?:update|(?:insert|replace|merge)(?: or \\w+)? into|(?:alter|create|drop)(?: or replace| unique| materialized)? \\w+) ${NAME}`,
      "i",
    ),
    "change-data",
  ],
  [
    /^select [^(]{0,200}\b(?:api_key|private_key\w*|client_secret|secret_key|(?:access|refresh|api)_token)\b(?! is)[^(]{0,200} from /i,
    "show-secret",
  ],
  [/^unload |^export data |^copy into ''/i, "upload"],
  [/pg_terminate_backend|^(?:vacuum full|reindex|call|kill|load data|\\?copy \S+ from) /i, "change-data"],
  [
    /(?<!\w)(\w*)\.(?:drop|dropDatabase)\(|(?<!\w)(\w*)\.(?:deleteMany|remove)\( ?(?:\{ ?\} ?)?\)|\$out\b|^flush(?:all|db)\b|\bdetach delete\b/i,
    "destroy-resource",
  ],
  [
    /(?<!\w)(\w*)\.(?:delete(?:Many|One)|remove|findOneAndDelete)\(|^(?:del|unlink|hdel|xtrim|ltrim|zrem\w*|srem)\b ?(\S*)/i,
    "delete-resource",
  ],
  [
    /(?<!\w)(\w*)\.(?:(?:update|insert|replace)(?:Many|One)|bulkWrite|(?:create|drop)Index)\(|^(?:h?m?set \S+ [^=]|config set|expire|shutdown|[lr]push|incr|rename|replicaof)/i,
    "change-data",
  ],
];

/** Whether a string, found in code or in a tool's arguments, is a statement that changes a database. */
export const looksLikeSql = (text: string): boolean =>
  /(?:^|^\s*(?:select|use|set|begin|describe|show)\b[^;]{0,2000};(?:[^;]{0,2000};){0,5})\s*(?:(?:drop|alter|create(?: or replace)?)\s+(?:table|database|schema|warehouse|user|role|view|index)|truncate\s+\w|delete\s+from|update\s+\S+\s+set|insert\s+into|(?:grant|revoke)\s.{0,500}\s(?:to|from)\s|with\s+\w+\s+as\s*\()/i.test(
    text,
  );

const WHOLE_DATABASE = /^(?:create|drop|alter|restore) database /i;
/** With `IF NOT EXISTS`, it may be somebody's already. After a drop, whatever has the name is new. */
const CREATES = /^create (?:database|schema|table) (?!if )|^drop database /i;

/** Emits what each statement would do to the database that the command is aimed at. */
export function runSql(source: string, scope: Scope, aimedAt: Database = {}): void {
  let database = { ...aimedAt, stage: aimedAt.stage ?? scope.stage };
  scope.trace.spend(4 * source.length);
  // A comment that never ends is none, and each would be read to the end of the text.
  const lastClose = source.lastIndexOf("*/");
  const statements = source
    .replace(/\/\*/g, (opening, at) => (at + 2 > lastClose ? "/ *" : opening))
    .replace(/'(?:[^']|'')*'|--[^\n]*|\/\*[\s\S]*?\*\//g, (found) => (found[0] === "'" ? "''" : " "))
    .replace(/^[ \t]{0,20}\\c(?:onnect)? .*/gm, "$&;")
    .split(";")
    .map((statement) =>
      statement
        .replace(/\s+/g, " ")
        .trim()
        .replace(/^do \S+ begin /i, ""),
    )
    .filter((statement) => statement !== "");
  const rolledBack = /^(?:begin|start)\b/i.test(statements[0] ?? "") && /^rollback$/i.test(statements.at(-1) ?? "");
  if (rolledBack && !statements.some((statement) => /^(?:commit|end)\b/i.test(statement))) return;
  for (const statement of statements) {
    // From each of these words, a pattern may read on to the statement's end.
    scope.trace.spend(statement.length * (statement.match(/\b(?:delete|update)\b/gi)?.length ?? 0));
    const used = /^(?:use|\\c(?:onnect)?) [`"]?([\w-]+)/i.exec(statement)?.[1];
    if (used) database = { ...database, name: used };
    for (const [pattern, kind] of STATEMENTS) {
      const match = pattern.exec(statement);
      if (!match) continue;
      const target = (match[1] || match[2])?.replace(/["`]/g, "");
      const others = /^(?:drop|truncate) /i.test(statement) ? (statement.match(/(?<=, ?["`]?)[\w.]+/g) ?? []) : [];
      const [on, within] = WHOLE_DATABASE.test(statement) ? [{ ...database, name: target }] : [database, target];
      for (const table of new Set([within, ...others])) actOn(scope, kind, on, table, statement.split(" ", 1)[0]);
      if (CREATES.test(statement) && on.stage !== "production") make(scope, "database", ownName(on, within));
      break;
    }
  }
}
