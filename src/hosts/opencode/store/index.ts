import type { LogStore } from "../../../io/fs/log-store.ts";
import type { Cursor } from "../../../io/fs/rows.ts";
import { type JsonObject, textOf } from "../../../kernel/text/json.ts";
import { databaseSource } from "./database.ts";
import { exportSource } from "./exports.ts";
import { handedOverSource, isHandedOver } from "./handed-over.ts";
import { splitLog } from "./log-names.ts";
import { completedAt, rowsOfMessage, SESSION_ROW } from "./rows.ts";
import type { SessionSource, StoredSession } from "./stored-session.ts";

function sourceOf(log: string): SessionSource {
  if (isHandedOver(log)) return handedOverSource;
  return splitLog(log) ? databaseSource : exportSource;
}

/** Empty where it cannot be read. */
export function readSessionHead(log: string): JsonObject {
  try {
    return sourceOf(log).readHead(log);
  } catch {
    return {};
  }
}

/** The logs of a session's subagents, at any depth. */
export function listDescendants(log: string): string[] {
  const found = new Set([log]);
  for (const each of found) for (const child of sourceOf(each).listChildren(each)) found.add(child);
  return [...found].slice(1).sort();
}

/** The latest response may still be running. An earlier one that never completed was cut off. */
function countSettled({ messages }: StoredSession): number {
  const latest = messages.findLastIndex(({ info }) => info.role === "assistant");
  return latest === -1 || completedAt(messages[latest]?.info ?? {}) ? messages.length : latest;
}

function* readSessionRows(log: string, cursor: Cursor): Generator<JsonObject> {
  const source = sourceOf(log);
  if (source === exportSource && !source.readHead(log).id) return;
  // Before the load, so that recognising a log costs little, and works where this Node cannot read it.
  yield SESSION_ROW;
  const session = source.load(log);
  const settled = countSettled(session);
  for (const [index, message] of session.messages.entries()) {
    if (index < cursor.offset) continue;
    yield* rowsOfMessage(message, session, index < settled);
    cursor.offset = Math.min(index + 1, settled);
  }
}

/** An offset counts the messages that are settled. The rows of later ones come again, under the same ids. */
export const sessionStore: LogStore = {
  stat: (log) => sourceOf(log).stat(log),
  rows: readSessionRows,
  fingerprint(log, offset) {
    try {
      // An undo removes messages from the end.
      return `${offset} ${textOf(sourceOf(log).load(log).messages[offset - 1]?.info.id)}`;
    } catch {
      return "";
    }
  },
};
