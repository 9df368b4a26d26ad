import { jsonlFiles, type LogStore } from "../../../io/fs/log-store.ts";
import { type Cursor, newCursor } from "../../../io/fs/rows.ts";
import { type JsonObject, numberOf } from "../../../kernel/text/json.ts";
import { isEdit } from "../rollout/names.ts";
import { isCompressed } from "./compressed.ts";
import { findOrigin } from "./files.ts";
import { readHead, readOwnRows } from "./heads.ts";

const MAX_FORKS = 64;

type Filter = Parameters<LogStore["rows"]>[2];

const goesOn = (path: string): boolean => isEdit(path) || readHead(path)?.base !== undefined;

/** The rows that a fork points at in place of a copy. An edit of a prompt undoes no work, so it takes all of them. */
function* readEarlierRows(path: string, wanted: Filter, depth = 0): Generator<JsonObject> {
  const base = isEdit(path) ? undefined : readHead(path)?.base;
  const origin = goesOn(path) && depth < MAX_FORKS && findOrigin(path, base?.thread);
  if (!origin || !readHead(origin)) return;
  yield* readEarlierRows(origin, wanted, depth + 1);
  for (const row of readOwnRows(origin, newCursor(), wanted)) {
    if (base && numberOf(row.ordinal) >= base.before) return;
    yield row;
  }
}

/** A fork reads as older clients wrote one: its own first row, then what it was forked from. */
function* readRollout(path: string, cursor: Cursor, wanted: Filter): Generator<JsonObject> {
  if (cursor.offset === 0 && goesOn(path)) {
    const [first = {}] = readOwnRows(path, newCursor());
    yield first;
    let count = 0;
    for (const row of readEarlierRows(path, wanted)) yield { ...row, inherited: ++count };
  }
  yield* readOwnRows(path, cursor, wanted);
}

export const rolloutStore: LogStore = {
  ...jsonlFiles,
  rows: readRollout,
  isPlainFile: (path) => !isCompressed(path) && !goesOn(path),
  lastRows: (path, size) => (isCompressed(path) ? [] : (jsonlFiles.lastRows?.(path, size) ?? [])),
};
