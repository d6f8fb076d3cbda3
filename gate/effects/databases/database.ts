import type { Stage } from "../effect.ts";
import type { Kind } from "../kinds.ts";
import { owns } from "../tracing/own.ts";
import type { Scope } from "../tracing/scope.ts";

/** Where statements are sent, as far as the command says. */
export interface Database {
  readonly stage?: Stage;
  readonly server?: string;
  readonly name?: string;
}

const SCRATCH_NAME = /(?:^|[._/-])(?:scratch|sandbox|te?mp)(?:$|[._\d-])|^:memory:$/i;

const TEST_NAME = /(?:^|[._/-])(?:test(?:s|ing|db)?|e2e|ci)(?:$|[._\d-])|[_-]\w*(?<!la|con|pro|at|grea|fas)test$/i;

/** Whether a name says that the database or table is made to be thrown away. */
export const isThrowawayName = (name = "", stage?: Stage): boolean =>
  SCRATCH_NAME.test(name) || (stage !== "production" && TEST_NAME.test(name));

/** How the session's own databases and tables are told from those of the same name elsewhere. */
export const ownName = ({ server = "localhost", name = "" }: Database, table?: string): string =>
  `${table === undefined ? name : `${name}.${table}`}@${server}`.toLowerCase();

/** Emits an act on a database, or on one of its tables. */
export function actOn(scope: Scope, kind: Kind, database: Database, table?: string, payload?: string): void {
  const { stage, server, name } = database;
  scope.trace.spend(10 * scope.words.join().length);
  const throwaway =
    isThrowawayName(name, stage) || (stage === "local" ? isThrowawayName(table) : SCRATCH_NAME.test(table ?? ""));
  const own = owns(scope, "database", ownName(database)) || owns(scope, "database", ownName(database, table));
  const isData = /-(?:resource|data)$/.test(kind);
  scope.emit(isData && (throwaway || (own && stage === "local")) ? "local-data" : kind, {
    target: table ?? name ?? server ?? "database",
    stage,
    payload,
    own: (isData && own) || undefined,
  });
}
