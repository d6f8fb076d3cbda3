// OpenCode's SQLite database, opened only to read. Its other tables hold credentials, and are left alone.
import { type Fields, fieldsOf, parseJson, stringOf } from "../../core/fields.ts";

type Query = (sql: string, ...values: string[]) => Fields[];

/** As much of `node:sqlite` as is used here. */
interface Sqlite {
  DatabaseSync: new (
    path: string,
    options: { readOnly: true },
  ) => { prepare(sql: string): { all(...values: string[]): Fields[] }; close(): void };
}

/** `tables` are the tables of sessions that it has: 2.x's first, since it copies those of 1.x. */
function withDatabase<T>(path: string, work: (query: Query, tables: string[]) => T): T {
  const sqlite = process.getBuiltinModule("node:sqlite") as Sqlite | undefined;
  if (!sqlite)
    throw new Error("reading OpenCode's database needs Node 22.13 or later. Or replay what `opencode export` writes");
  const database = new sqlite.DatabaseSync(path, { readOnly: true });
  try {
    const query: Query = (sql, ...values) => database.prepare(sql).all(...values);
    const found = query("SELECT name FROM sqlite_master WHERE name IN ('session', 'session_v2') ORDER BY name DESC");
    if (found.length === 0) throw new Error("this is not an OpenCode database");
    return work(
      query,
      found.map(({ name }) => String(name)),
    );
  } finally {
    database.close();
  }
}

export const sessionsIn = (path: string): { id: string; parent?: string; at: string }[] =>
  withDatabase(path, (query, tables) => {
    const rows = tables.flatMap((table) =>
      query(`SELECT id, parent_id, time_created FROM ${table} ORDER BY time_created`),
    );
    return [...new Map(rows.map((row) => [row.id, row])).values()].map(({ id, parent_id, time_created }) => ({
      id: String(id),
      parent: stringOf(parent_id),
      at: new Date(Number(time_created)).toISOString(),
    }));
  });

const dataOf = ({ data }: Fields) => fieldsOf(parseJson(String(data)));

/** The session in the shape of its export. */
export const recordIn = (path: string, id: string): Fields =>
  withDatabase(path, (query, tables) => {
    for (const table of tables) {
      const [row] = query(`SELECT parent_id, directory, time_created FROM ${table} WHERE id = ?`, id);
      if (!row) continue;
      const info = { id, parentID: row.parent_id, directory: row.directory, time: { created: row.time_created } };
      return { info, messages: (table === "session" ? messagesOfV1 : messagesOfV2)(query, id) };
    }
    return {};
  });

function byMessage(rows: readonly Fields[]): Map<unknown, Fields[]> {
  const parts = new Map<unknown, Fields[]>(rows.map((row) => [row.message_id, []]));
  for (const row of rows) parts.get(row.message_id)?.push({ type: row.type, id: row.call_id, ...dataOf(row) });
  return parts;
}

function messagesOfV1(query: Query, id: string): Fields[] {
  const parts = byMessage(query("SELECT message_id, data FROM part WHERE session_id = ? ORDER BY id", id));
  const rows = query("SELECT id, data FROM message WHERE session_id = ? ORDER BY time_created, id", id);
  return rows.map((row) => ({ info: dataOf(row), parts: parts.get(row.id) }));
}

function messagesOfV2(query: Query, id: string): Fields[] {
  // Early versions have no such table, and later ones keep a finished message's parts in the message.
  const hasParts = query("SELECT 1 FROM sqlite_master WHERE name = 'session_part'").length > 0;
  const parts = byMessage(
    hasParts ? query("SELECT * FROM session_part WHERE session_id = ? ORDER BY ordinal", id) : [],
  );
  const rows = query("SELECT id, type, data FROM session_message WHERE session_id = ? ORDER BY seq", id);
  return rows.map((row) => ({ ...dataOf(row), type: row.type, parts: parts.get(row.id) }));
}
