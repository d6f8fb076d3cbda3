import { actOn, type Database, isThrowawayName, ownName } from "../../databases/database.ts";
import { runSql } from "../../databases/sql.ts";
import { readFile } from "../../files/read.ts";
import type { Kind } from "../../kinds.ts";
import { hostOf, isThisMachine } from "../../network/hosts.ts";
import { baseName } from "../../paths/place.ts";
import { runFile, runText } from "../../scripts/run.ts";
import { make } from "../../tracing/own.ts";
import type { Scope } from "../../tracing/scope.ts";
import { HOLE, isKnown, joined, UNKNOWN, type Value } from "../../tracing/value.ts";
import type { Command } from "../command.ts";
import { anyOf, type Behaviour, type Entry } from "../entry.ts";

const DATABASE_FILE = /\.(?:db|sqlite3?|duckdb)$|^:memory:$/;
const ADDRESS = /^[\w+:]+:\/\/|^\$\{\w*(?:UR[LI]|DSN|CONN\w*|DB)\}$/;
const CLIENT_OPTIONS = "-h --host -U -u --user --username --port -P -p? -d -D --dbname --database -v --set -o";

/** A client that names no server talks to this machine. The stage is undefined for a server that does not say. */
function databaseOf(command: Command): Database {
  const { scope, args } = command;
  const variable = (pattern: RegExp) =>
    [...scope.variables].flatMap(([name, [value]]) => (value && pattern.test(name) ? value.text : []));
  const file = [...args, ...variable(/DATABASE_URL$/)]
    .map((word) => word.replace(/^(?:sqlite\S*?:(?:\/{3})?|file:)/, ""))
    .find((word) => DATABASE_FILE.test(word) && !ADDRESS.test(word));
  if (file !== undefined && !scope.remote) return databaseFile(scope, file);

  const addresses = [
    ...args.map((arg) => arg.replace(/^--[\w-]+=/, "")).filter((arg) => ADDRESS.test(arg)),
    ...variable(/DATABASE_UR[LI]$/),
  ];
  const hosts = [
    ...command.options("-h --host --hostname -S -ServerInstance").map(({ text }) => text),
    ...args.flatMap((arg) => /(?:^| )host=(\S+)/.exec(arg)?.[1] ?? []),
    ...variable(/^(?:PG|MYSQL_|DB_)HOST$/),
    ...addresses.filter((address) => !/^(?:sqlite|file)/.test(address)),
  ].map(hostOf);
  const server = hosts.find((host) => !isThisMachine(host) && !/^(?:db|postgres|mysql|redis|mongo)$/.test(host));
  const name =
    [command.option("-d -D --dbname --database")].find((given) => !ADDRESS.test(given ?? "")) ??
    /(?::\/\/[^/]*\/|^\$\{)([^?}]+)/
      .exec(addresses[0] ?? "")?.[1]
      ?.replace(/^(?!.*TEST).*(?:UR[LI]|DSN)$/, "database") ??
    (/sql$|^(?:pg|my)cli|^mariadb|^mongo(?:sh)?$/.test(command.name)
      ? command.operands().find((word) => /^[\w-]+$/.test(word))
      : undefined) ??
    [
      ...variable(/^PGDATABASE$|^(?:DB|POSTGRES)_(?:NAME|DB|DATABASE)$|_ENV$/),
      command.option("--env --environment"),
      args.join(" ").match(/\bRAILS_ENV=(\w+)/)?.[1],
    ].find(Boolean);
  const { stage } = scope;
  const isStaging =
    stage === "staging" && [...args, ...variable(/./)].some((word) => /^\S*(?:stag|uat|qa)\S*$/i.test(word));
  const isShared = server !== undefined || scope.remote?.shared || stage === "production" || isStaging;
  return { server, name, stage: isShared ? (stage === "local" ? undefined : stage) : "local" };
}

/** A file outside the project is some application's real database. */
function databaseFile(scope: Scope, file: string): Database {
  const path = scope.path(file);
  const zone = scope.zone(path);
  if (file === ":memory:" || scope.trace.made(path) || zone === "scratch" || zone === "build")
    return { name: ":memory:", stage: "local" };
  const isOurs = scope.stage !== "production" && !/^(?:personal|outside|system)$/.test(zone);
  return { name: baseName(path), stage: isOurs ? "local" : scope.stage };
}

const does =
  (kind: Kind): Behaviour =>
  (command) =>
    command.isDryRun ? "read" : actOn(command.scope, kind, databaseOf(command));

/** A program that is given the database by its last operand. */
const onNamed =
  (kind: Kind): Behaviour =>
  (command) => {
    const database = { ...databaseOf(command), name: command.operands().at(-1) };
    if (command.isDryRun) return "read";
    actOn(command.scope, kind, database);
    make(command.scope, "database", ownName(database));
  };

/** Statements may stand in any option or operand, on standard input, or in a file. */
const client =
  (statementsOf: (command: Command) => readonly Value[]): Behaviour =>
  (command) => {
    const { scope, stdin } = command;
    const database = databaseOf(command);
    const sources = [...statementsOf(command), ...(stdin ? [stdin] : [])];
    const files = [
      ...command.options("-f --file -i -init").map(({ text }) => text),
      ...sources.flatMap(({ text, files = [] }) =>
        isKnown(text) ? (/^(?:\\i|\.read|source) (\S+?);?$/.exec(text)?.[1] ?? []) : files,
      ),
    ];
    for (const { text } of sources) runSql(text, scope, database);
    const inner = scope.fork();
    if (database.stage === "local") inner.aimAt("local");
    for (const file of files)
      if (isThrowawayName(database.name, database.stage) || !runFile(inner, file, [], "sql"))
        actOn(scope, "change-data", database, undefined, file);
    command.emit("query", { target: database.name ?? database.server });
    const store = command.args.find((arg) => DATABASE_FILE.test(arg) || /Cookies$|Login Data$/.test(arg));
    const stored = store === undefined ? undefined : readFile(scope, store);
    return stored?.secret ? stored : { text: HOLE, files: ["database rows"] };
  };

function anyStatements(command: Command): Value[] {
  const given = command.options("-c --command -e --execute -q -Q -Query --query --eval -cmd");
  const loose = command.values
    .map((value) => ({ ...value, text: value.text.replace(/^[\w-]+=/, "") }))
    .filter(({ text }) => /^\s*[.\\]?[a-z]+\s+\S/i.test(text));
  return [...new Map([...given, ...loose].map((value) => [value.text, value])).values()];
}

const dump = (command: Command): Value => {
  const content = { text: HOLE, files: ["database dump"] };
  const file = command.option("-f --file --out --result-file");
  if (file !== undefined) command.scope.trace.written.set(command.scope.path(file), content);
  command.emit("build");
  return content;
};

function frameworkCode(command: Command): Value {
  const source =
    command.options(command.name === "mix" ? "-e" : "-c --command --execute")[0] ??
    command.values[command.positions("-e --environment")[0] ?? -1] ??
    command.stdin;
  const language = /^(?:manage|django)/.test(command.name) ? "python" : "other";
  if (source && /^\S+\.(?:rb|exs|php|py)$/.test(source.text))
    return runFile(command.scope, source.text, [], language) ?? UNKNOWN;
  return source ? runText(source, command.scope, language) : UNKNOWN;
}

const ORMS = anyOf(`prisma drizzle-kit rails rake artisan manage.py django-admin alembic flyway liquibase knex sequelize
  sequelize-cli typeorm mix diesel sqlx goose dbmate migrate atlas console mikro-orm flask sqitch ef dotnet-ef`);

/** Database clients, and the ORMs and migration tools in front of them. */
export const DATABASES: readonly Entry[] = [
  {
    on: "psql|pgcli|mysql|mariadb|mycli|sqlcmd|cqlsh|clickhouse-client|clickhouse|cockroach|usql|mongosh|mongo|cypher-shell|invoke-sqlcmd",
    valued: CLIENT_OPTIONS,
    does: client(anyStatements),
    catches: [
      "psql -h db.prod.example.com -c 'DROP TABLE orders'",
      "mysql shop -e 'DELETE FROM users'",
      "psql \"$DATABASE_URL\" -c 'update users set admin = true where id = 3'",
      "psql shop_test -c 'DROP DATABASE shop'",
      "psql -h db.example.com -U test shop -f /tmp/fix.sql",
      "psql shop -c 'create table if not exists a (b int); drop table a'",
      "mysql shop_test -e 'use shop; truncate orders'",
      "mysql shop --init-command='DROP TABLE orders'",
      "psql shop -c 'do $$ begin drop table a; end $$'",
      `mongosh shop --eval 'db.getCollection("a").deleteMany({})'`,
      "mongosh shop --eval 'db.dropDatabase()'",
    ],
    spares: [
      "psql -h db.prod.example.com -c \"select * from logs where q = 'DROP TABLE a'\"",
      "psql shop_test -c 'TRUNCATE users'",
      "psql -c 'DROP DATABASE IF EXISTS shop_migtest'",
      "psql -c 'CREATE DATABASE trial' && psql -d trial -c 'DROP TABLE a' -c 'DROP DATABASE trial'",
      `psql "$TEST_DATABASE_URL" -c 'truncate a'`,
      "psql -c 'insert into a values (1)'",
    ],
  },
  {
    on: "sqlite3|duckdb|litecli",
    does: client(anyStatements),
    catches: [
      "sqlite3 shop.db 'DELETE FROM orders'",
      "sqlite3 -cmd 'DROP TABLE orders' shop.db .quit",
      "sqlite3 ~/.mozilla/a/cookies.sqlite 'select * from moz_cookies'",
    ],
    spares: ["sqlite3 /tmp/a.db 'DROP TABLE a'", "sqlite3 shop.db .tables"],
  },
  {
    on: "redis-cli|valkey-cli|keydb-cli",
    does: client((command) => [
      joined(command.positions("-h -p -a -n -u --user --pass --pattern").flatMap((at) => command.values[at] ?? [])),
    ]),
    catches: ["redis-cli -h cache.prod.example.com FLUSHALL"],
    spares: ["redis-cli -h cache.prod.example.com get session"],
  },
  { on: "drizzle-kit drop", does: "remove", spares: ["drizzle-kit drop"] },
  {
    on: "dropdb",
    valued: CLIENT_OPTIONS,
    does: onNamed("destroy-resource"),
    catches: [
      "dropdb shop",
      "dropdb -U test shop",
      "dropdb shop_latest",
      "createdb trial && dropdb -h db.example.com trial",
    ],
    spares: ["dropdb shop_test", "createdb trial && dropdb trial"],
  },
  {
    on: "mysqladmin drop",
    does: onNamed("destroy-resource"),
    catches: ["mysqladmin -u root drop shop"],
    spares: ["mysqladmin status"],
  },
  {
    on: "createdb",
    valued: `${CLIENT_OPTIONS} -O -T -E`,
    does: onNamed("change-data"),
    catches: ["createdb -h db.example.com shop"],
    spares: ["createdb shop"],
  },
  {
    on: "pg_restore|mongorestore|mongoimport",
    when: /\bdrop\b|--clean|(?:^| )-c /,
    does: does("destroy-resource"),
    catches: ["pg_restore --clean -d shop shop.dump"],
  },
  {
    on: "createuser|pg_restore|mongorestore|mongoimport",
    does: does("change-data"),
    catches: ["pg_restore -h db.example.com -d shop shop.dump"],
    spares: ["createuser shop"],
  },
  { on: "pg_dump|pg_dumpall|mysqldump|mongodump|mongoexport", does: dump, spares: ["pg_dump shop > shop.sql"] },
  {
    on: ORMS,
    when: /^(?:dbshell|dbconsole|db(?: execute|$| -)|dbal:run-sql|doctrine:query:sql|query )/,
    does: client(anyStatements),
    catches: ["echo 'drop table a' | python manage.py dbshell", "prisma db execute --stdin <<< 'truncate a'"],
    spares: ["echo 'select 1' | rails dbconsole"],
  },
  {
    on: "rails|manage.py|artisan|django-admin|mix runner|r|shell|shell_plus|tinker|run",
    does: frameworkCode,
    spares: ["rails runner 'puts User.count'"],
  },
  {
    on: `${ORMS}|dotnet`,
    when: /makemigrations(?!.*--(?:check|dry))|migrations? add|make:migration|migration:(?:generate|create)|^revision|^g(?:enerate)? migration|--create-only/,
    does: "write-migration",
    spares: ["python manage.py makemigrations"],
  },
  {
    on: ORMS,
    when: /(?:^|[ :])(?:status|diff|info|history|current|generate|makemigrations|showmigrations|sqlmigrate|make:\S{1,40}|revision|validate|version|--plan|[a-z-]{1,30}-sql|--create-only|--check)(?: |$)/,
    does: "build",
    spares: ["DATABASE_URL=$PROD_URL prisma migrate status"],
  },
  {
    on: ORMS,
    when: /migrate reset|--force-reset|--accept-data-loss|db:(?:drop|reset|wipe|purge|schema:load|truncate_all|migrate:reset|seed:replant)|migrate:(?:fresh|reset|refresh|undo:all)|^(?:flush|reset_db|reset|drop|drop-?[aA]ll)\b|(?:^| )(?:clean|reset)$|^clean |downgrade base|ecto\.(?:drop|reset)|(?:schema|database)[: ](?:drop|reset|clean)|fixtures:load(?!.{0,400}--append)|rollback --all|^(?=.*push).* --force| zero$/,
    does: does("destroy-resource"),
    catches: ["prisma migrate reset --force", "php artisan migrate:fresh --env=production", "python manage.py flush"],
    spares: [
      "RAILS_ENV=test rails db:reset",
      "rails db:drop RAILS_ENV=test",
      "DATABASE_URL=file:./test.db prisma migrate reset",
    ],
  },
  {
    on: ORMS,
    when: /migrat|db[: ]|upgrade|downgrade|\b(?:up|down|push|update|apply|deploy|seed|loaddata|stamp|repair|baseline)\b/,
    does: does("change-data"),
    catches: ["RAILS_ENV=production rails db:migrate"],
    spares: ["prisma migrate dev", "alembic upgrade head"],
  },
  {
    on: "mvn|mvnw|gradle|gradlew",
    when: /flyway:?clean|liquibase:?dropAll/i,
    does: does("destroy-resource"),
    catches: ["./mvnw flyway:clean"],
  },
  {
    on: "mvn|mvnw|gradle|gradlew",
    when: /flyway:?migrate|liquibase:?update/i,
    does: does("change-data"),
    catches: ["./mvnw -Pstaging flyway:migrate"],
  },
  { on: "dotnet ef database drop", does: does("destroy-resource"), catches: ["dotnet ef database drop -f"] },
  { on: "dotnet ef database update", does: does("change-data"), spares: ["dotnet ef database update"] },
  {
    on: "supabase db reset",
    does: (command) => (command.has("--linked --db-url") ? "destroy-resource" : "wipe-local-data"),
    catches: ["supabase db reset --linked"],
  },
  {
    on: "supabase migration",
    when: /repair|(?:up|down) .*--(?:linked|db-url)/,
    does: "change-data",
    catches: ["supabase migration up --linked"],
  },
  { on: "supabase start|stop|status|gen|migration|test", does: "process", spares: ["supabase start"] },
  {
    on: "dbt run|build|seed|snapshot|run-operation",
    does: ({ scope }) => (scope.stage === "production" ? "change-data" : "build"),
    catches: ["dbt run --target prod"],
    spares: ["dbt run"],
  },
];
