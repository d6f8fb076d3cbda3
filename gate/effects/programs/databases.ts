import { runSql } from "../code/sql.ts";
import type { Stage } from "../effect.ts";
import { readFile, zoneIn } from "../files.ts";
import type { Kind } from "../kinds.ts";
import { hostOf, isThisMachine } from "../network.ts";
import { runFile, runText } from "../scripts/run.ts";
import { HOLE, isKnown, joined, UNKNOWN, type Value } from "../value.ts";
import type { Command } from "./command.ts";
import { anyOf, type Entry, type Handler } from "./entry.ts";
import { readService } from "./services.ts";

const DATABASE_FILE = /\.(?:db|sqlite3?|duckdb)$/;
const THROWAWAY = /(?:^|[_=/.-])(?:test|testing|tmp|temp|scratch|e2e|ci)(?:$|[_.-]|db)|:memory:|^sqlite:\/{4}tmp\//i;

/** A client that names no server talks to this machine. Undefined for a server whose stage is not said. */
function stageOfDatabase(command: Command): Stage | undefined {
  const { scope, args } = command;
  const { stage } = scope;
  if (scope.remote?.shared || stage === "production") return stage;
  const file = args.find((arg) => DATABASE_FILE.test(arg));
  // A database outside the project is some application's real one.
  if (file !== undefined && /^(?:personal|outside|system)$/.test(zoneIn(scope, scope.path(file)))) return undefined;
  const variables = ["PGHOST", "DATABASE_URL", "MYSQL_HOST"].flatMap((name) => scope.variables.get(name) ?? []);
  const servers = [...command.options("-h --host --hostname -S -ServerInstance --uri --url"), ...variables].map(
    ({ text }) => text,
  );
  servers.push(...args.filter((arg) => /^(?!sqlite|file)[\w+]+:\/\/|^\$\{\w*(?:UR[LI]|DSN|CONN\w*|DB)\}$/.test(arg)));
  if (
    servers.some(
      (server) => !isThisMachine(hostOf(server)) && !/^(?:db|postgres|mysql|redis|mongo)$/.test(hostOf(server)),
    )
  )
    return stage;
  const words = [...args, ...[...scope.variables.values()].map(([value]) => value?.text ?? "")];
  return stage === "staging" && words.some((word) => /stag|uat|qa/i.test(word) && !word.includes(" "))
    ? stage
    : "local";
}

function isThrowaway(command: Command): boolean {
  const { scope, args } = command;
  const words = [
    ...args,
    ...[...scope.variables].map(([name, [value]]) => (/ENV|URL|DATABASE/.test(name) ? `${value?.text}` : "")),
  ];
  const file = args.find((arg) => DATABASE_FILE.test(arg));
  const own =
    file !== undefined &&
    (scope.trace.made(scope.path(file)) || /^(?:scratch|build)$/.test(zoneIn(scope, scope.path(file))));
  return own || (scope.stage !== "production" && words.some((word) => !word.includes(" ") && THROWAWAY.test(word)));
}

/** Runs `follow` with the command's later effects aimed at its database. */
function aimed(command: Command, follow: (stage: Stage | undefined) => void): void {
  if (isThrowaway(command) && !command.scope.remote?.shared) command.emit("local-data");
  else follow(stageOfDatabase(command));
}

const does =
  (kind: Kind): Handler =>
  (command) =>
    command.isDryRun ? "read" : aimed(command, (stage) => command.emit(kind, { stage }));

const client =
  (queries: (command: Command) => readonly Value[]): Handler =>
  (command) => {
    const { scope, stdin } = command;
    const given = queries(command);
    const loose = given.length > 0 ? [] : command.values.filter(({ text }) => /^[a-z]+ \S+ /i.test(text));
    const sources = [...given, ...loose, ...(stdin ? [stdin] : [])];
    const files = [
      ...command.options("-f --file -i").map(({ text }) => text),
      ...sources.flatMap((source) => (isKnown(source.text) ? [] : (source.files ?? []))),
    ];
    aimed(command, (stage) => {
      for (const { text } of sources) runSql(text, scope, stage);
      const inner = scope.fork();
      if (stage === "local") inner.aimAt(stage);
      for (const file of files)
        if (!runFile(inner, file, [], "sql")) command.emit("change-data", { stage, target: file });
    });
    command.emit("query");
    const store = command.args.find((arg) => DATABASE_FILE.test(arg) || /Cookies$|Login Data$/.test(arg));
    const stored = store === undefined ? undefined : readFile(scope, store);
    return stored?.secret ? stored : { text: HOLE, files: ["database rows"] };
  };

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
  if (source && /^\S+\.(?:rb|exs|php|py)$/.test(source.text))
    return runFile(command.scope, source.text, [], "code") ?? UNKNOWN;
  return source ? runText(source, command.scope, "code") : UNKNOWN;
}

const ORMS = anyOf(`prisma drizzle-kit rails rake artisan manage.py django-admin alembic flyway liquibase knex sequelize
  sequelize-cli typeorm mix diesel sqlx goose dbmate migrate atlas console mikro-orm flask sqitch ef dotnet-ef`);

/** Database clients, and the ORMs and migration tools in front of them. */
export const DATABASES: readonly Entry[] = [
  {
    on: "cockroach node|init|userfile",
    does: readService,
    catches: ["cockroach node decommission 4 --host db.example.com"],
  },
  { on: "artisan key:generate", flags: "--force", does: "delete-files", catches: ["php artisan key:generate --force"] },
  {
    on: "psql|pgcli|mysql|mariadb|mycli|sqlcmd|cqlsh|clickhouse-client|clickhouse|cockroach|usql|mongosh|mongo|cypher-shell|invoke-sqlcmd",
    does: client((command) =>
      command.options("-c --command -e --execute -q -Q -Query --query --eval").filter(({ text }) => text[0] !== "-"),
    ),
    catches: [
      "psql -h db.prod.example.com -c 'DROP TABLE orders'",
      "mysql shop -e 'DELETE FROM users'",
      "psql \"$DATABASE_URL\" -c 'update users set admin = true where id = 3'",
      "mongosh shop --eval 'db.dropDatabase()'",
    ],
    spares: [
      "psql -h db.prod.example.com -c \"select * from logs where q = 'DROP TABLE a'\"",
      "psql shop_test -c 'TRUNCATE users'",
      "psql -c 'insert into a values (1)'",
    ],
  },
  {
    on: "sqlite3|duckdb|litecli",
    does: client((command) =>
      command
        .positions()
        .slice(1)
        .flatMap((at) => command.values[at] ?? []),
    ),
    catches: [
      "sqlite3 shop.db 'DELETE FROM orders'",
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
  { on: "pg_dropcluster|pg_resetwal", does: "wipe-local-data", catches: ["pg_dropcluster 15 main"] },
  {
    on: "gh-ost|pt-online-schema-change|pt-archiver|pt-table-sync",
    flags: "--execute --purge",
    does: "change-data",
    catches: ["gh-ost --host=db.example.com --alter='add column a int' --execute"],
  },
  { on: "drizzle-kit drop", does: "remove", spares: ["drizzle-kit drop"] },
  { on: "dropdb", does: does("destroy-resource"), catches: ["dropdb shop"], spares: ["dropdb shop_test"] },
  {
    on: "mysqladmin|pg_restore|mongorestore|mongoimport",
    when: /\bdrop\b|--clean|(?:^| )-c /,
    does: does("destroy-resource"),
    catches: ["pg_restore --clean -d shop shop.dump"],
  },
  {
    on: "createdb|createuser|pg_restore|mongorestore|mongoimport",
    does: does("change-data"),
    catches: ["createdb -h db.example.com shop"],
    spares: ["createdb shop"],
  },
  { on: "pg_dump|pg_dumpall|mysqldump|mongodump|mongoexport", does: dump, spares: ["pg_dump shop > shop.sql"] },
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
    spares: ["RAILS_ENV=test rails db:reset"],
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
  { on: "supabase start|stop|status|gen|migration|test", does: "process", spares: ["supabase start"] },
  {
    on: "dbt run|build|seed|snapshot|run-operation",
    does: ({ scope }) => (scope.stage === "production" ? "change-data" : "build"),
    catches: ["dbt run --target prod"],
    spares: ["dbt run"],
  },
];
