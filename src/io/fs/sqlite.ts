import type { JsonObject } from "../../kernel/text/json.ts";

/** Runs one query. Its errors say what is wrong in their message, and have no code. */
export type Database = (sql: string, ...values: string[]) => JsonObject[];

/** As much of `node:sqlite` as is used. Node 18's types do not have it. */
interface Sqlite {
  readonly DatabaseSync: new (
    path: string,
    options: { readOnly: true },
  ) => { prepare(sql: string): { all(...values: string[]): JsonObject[] } };
}

const WAIT_FOR_WRITER = "PRAGMA busy_timeout = 2000";

function loadSqlite(): Sqlite {
  const { emitWarning, getBuiltinModule } = process as NodeJS.Process & {
    getBuiltinModule?(id: "node:sqlite"): Sqlite | undefined;
  };
  // Node 22 would tell the user that the module is experimental.
  process.emitWarning = () => {};
  const sqlite = getBuiltinModule?.("node:sqlite");
  process.emitWarning = emitWarning;
  if (!sqlite) throw new Error(`SQLite needs Node 22.13 or later, and this is ${process.versions.node}`);
  return sqlite;
}

function withoutCode<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new Error((error as Error).message);
  }
}

/** Opens another program's database for reading, until the process ends. Throws on a Node that has no SQLite. */
export function openDatabase(path: string): Database {
  const { DatabaseSync } = loadSqlite();
  const database = withoutCode(() => new DatabaseSync(path, { readOnly: true }));
  const select: Database = (sql, ...values) => withoutCode(() => database.prepare(sql).all(...values));
  select(WAIT_FOR_WRITER);
  return select;
}
