import { jsonlFiles, type LogStore } from "../../../io/fs/log-store.ts";
import { type Cursor, newCursor } from "../../../io/fs/rows.ts";
import { type JsonObject, numberOf } from "../../../kernel/text/json.ts";
import { isCompressed } from "./compressed.ts";
import { findOrigin } from "./files.ts";
import { readHead, readOwnRows } from "./heads.ts";

const MAX_FORKS = 64;

type Filter = Parameters<LogStore["rows"]>[2];

/** The rows that a fork, or an edit of an earlier prompt, points at in place of a copy. */
function* readBaseRows(path: string, wanted: Filter, depth = 0): Generator<JsonObject> {
  const { base } = readHead(path) ?? {};
  const origin = base && depth < MAX_FORKS && findOrigin(path, base.thread);
  if (!origin || !readHead(origin)) return;
  for (const rows of [readBaseRows(origin, wanted, depth + 1), readOwnRows(origin, newCursor(), wanted)]) {
    for (const row of rows) {
      if (numberOf(row.ordinal) >= base.before) return;
      yield row;
    }
  }
}

/** A fork reads as older clients wrote one: its own first row, then what it was forked from. */
function* readRollout(path: string, cursor: Cursor, wanted: Filter): Generator<JsonObject> {
  if (cursor.offset === 0 && readHead(path)?.base) {
    const [first = {}] = readOwnRows(path, newCursor());
    yield first;
    yield* readBaseRows(path, wanted);
  }
  yield* readOwnRows(path, cursor, wanted);
}

export const rolloutStore: LogStore = {
  ...jsonlFiles,
  rows: readRollout,
  lastRows: (path, size) => (isCompressed(path) ? [] : (jsonlFiles.lastRows?.(path, size) ?? [])),
};
