import { statSync } from "node:fs";
import { type Database, openDatabase } from "../../../io/fs/sqlite.ts";
import { type JsonObject, numberOf, parseObject, textOf } from "../../../kernel/text/json.ts";
import type { ListedSession } from "../../sessions.ts";
import { nameLog, splitLog } from "./log-names.ts";
import type { SessionSource } from "./stored-session.ts";

const ACTIVITY = `
  SELECT s.id, count(m.id) AS size, max(s.time_created, coalesce(max(m.time_updated), 0)) AS modifiedMs
  FROM session s LEFT JOIN message m ON m.session_id = s.id`;

const opened = new Map<string, Database>();

function query(database: string, sql: string, ...values: string[]): JsonObject[] {
  // Its error for a missing file is the one that callers know.
  statSync(database);
  const select = opened.get(database) ?? openDatabase(database);
  opened.set(database, select);
  return select(sql, ...values);
}

function queryLog(log: string, sql: string): JsonObject[] {
  const { database = "", id = "" } = splitLog(log) ?? {};
  return query(database, sql, id);
}

function querySession(log: string, sql: string): JsonObject {
  const [row] = queryLog(log, sql);
  if (!row) throw Object.assign(new Error(`There is no session ${log}`), { code: "ENOENT" });
  return row;
}

const readHead = (log: string): JsonObject =>
  querySession(log, "SELECT id, parent_id AS parentID, directory, title, time_created FROM session WHERE id = ?");

/** The client keeps the ids in columns, and the rest as JSON. */
const unpackRow = ({ id, data }: JsonObject): JsonObject => ({ ...parseObject(textOf(data)), id });

export const databaseSource: SessionSource = {
  stat(log) {
    const row = querySession(log, `${ACTIVITY} WHERE s.id = ? GROUP BY s.id`);
    const [size, modifiedMs] = [numberOf(row.size), numberOf(row.modifiedMs)];
    return { size, modifiedMs, stamp: `${size} ${modifiedMs}` };
  },
  readHead,
  load(log) {
    const head = readHead(log);
    // Messages come first, so that one that is marked as complete has all its parts.
    const rows = queryLog(log, "SELECT id, data FROM message WHERE session_id = ? ORDER BY time_created, id");
    const messages = new Map(rows.map((row) => [row.id, { info: unpackRow(row), parts: [] as JsonObject[] }]));
    for (const row of queryLog(log, "SELECT id, message_id, data FROM part WHERE session_id = ? ORDER BY id"))
      messages.get(row.message_id)?.parts.push(unpackRow(row));
    return { info: { ...head, time: { created: head.time_created } }, messages: [...messages.values()] };
  },
  listChildren: (log) =>
    queryLog(log, "SELECT id FROM session WHERE parent_id = ?").map(({ id }) =>
      nameLog(textOf(id), splitLog(log)?.database),
    ),
};

/** Every session but the subagents'. A size counts messages. */
export const listDatabase = (database: string): ListedSession[] =>
  query(database, `${ACTIVITY} WHERE s.parent_id IS NULL GROUP BY s.id`).map(({ id, size, modifiedMs }) => ({
    id: textOf(id),
    path: nameLog(textOf(id), database),
    size: numberOf(size),
    modifiedMs: numberOf(modifiedMs),
  }));
