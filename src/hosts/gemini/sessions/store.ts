// A session is a JSONL file, or from an older client, one JSON document with the same rows under `messages`.
import { readAt } from "../../../io/fs/lines.ts";
import { jsonlFiles, type LogStore } from "../../../io/fs/log-store.ts";
import { type Cursor, newCursor } from "../../../io/fs/rows.ts";
import { decodeText, readTextFile } from "../../../io/fs/text-file.ts";
import { type JsonObject, listOf, objectOf, parseObject } from "../../../kernel/text/json.ts";

const HEAD_BYTES = 1024;
const DOCUMENT = /^\s{0,8}\{[^{}[]*"messages"\s{0,8}:\s{0,8}\[/;

/** The start of a file, or "" if it cannot be read. */
export function readHead(path: string): string {
  try {
    const bytes = Buffer.allocUnsafe(HEAD_BYTES);
    return decodeText(bytes.subarray(0, readAt(path, bytes, 0))).text;
  } catch {
    return "";
  }
}

const isDocument = (path: string): boolean => DOCUMENT.test(readHead(path));

/** The offset counts rows. */
function* readDocument(path: string, cursor: Cursor): Generator<JsonObject> {
  const document = parseObject(readTextFile(path)?.text ?? "");
  cursor.torn = !document;
  if (!document) return;
  const { messages, ...header } = document;
  for (const row of [header, ...listOf(messages)].slice(cursor.offset)) {
    cursor.offset += 1;
    yield objectOf(row);
  }
}

export const chatStore: LogStore = {
  stat: jsonlFiles.stat,
  rows: (path, cursor, wanted) =>
    isDocument(path) ? readDocument(path, cursor) : jsonlFiles.rows(path, cursor, wanted),
  // A document is written anew at each change, and its head has the time of the last.
  fingerprint: (path, offset) => jsonlFiles.fingerprint(path, isDocument(path) ? HEAD_BYTES : offset),
  isPlainFile: (path) => !isDocument(path),
  lastRows: (path, size) =>
    isDocument(path) ? readDocument(path, newCursor()) : (jsonlFiles.lastRows?.(path, size) ?? []),
};
