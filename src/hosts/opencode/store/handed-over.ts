// The plugin sends the session with each event, so that the guard needs no SQLite and no knowledge of the database.
import { textOf } from "../../../kernel/text/json.ts";
import { nameLog } from "./log-names.ts";
import { type SessionSource, type StoredSession, toStoredSession } from "./stored-session.ts";

let sessions = new Map<string, StoredSession>();
let receivedAt = 0;

/** For the rest of this hook, these stand in for the database's copies. */
export function takeHandedOver(given: readonly StoredSession[]): void {
  sessions = new Map(given.map((session) => [nameLog(textOf(session.info.id)), session]));
  receivedAt = Date.now();
}

export const isHandedOver = (log: string): boolean => sessions.has(log);

const load = (log: string): StoredSession => sessions.get(log) ?? toStoredSession({});

export const handedOverSource: SessionSource = {
  stat: (log) => ({ size: load(log).messages.length, modifiedMs: receivedAt, stamp: `${process.pid} ${receivedAt}` }),
  readHead: (log) => load(log).info,
  load,
  listChildren: (log) => [...sessions.keys()].filter((other) => load(other).info.parentID === load(log).info.id),
};
