// Only a rollout's first row says whose it is. That row never changes, so it is read once.
import { loadCache, saveCache } from "../../../io/cache/checkpoint.ts";
import { jsonlFiles } from "../../../io/fs/log-store.ts";
import { type Cursor, newCursor } from "../../../io/fs/rows.ts";
import { cachePath } from "../../../io/fs/state-folder.ts";
import type { JsonObject } from "../../../kernel/text/json.ts";
import { baseName } from "../../../kernel/text/paths.ts";
import { readIdInName } from "../rollout/names.ts";
import { parseThread, type Thread } from "../rollout/thread.ts";
import { isCompressed, readCompressedRows } from "./compressed.ts";

/** Fewer files than this are quicker to read than the cache is. */
const FEW = 32;
const MAX_CACHED = 50_000;

export const readOwnRows = (path: string, cursor: Cursor, wanted?: (line: Buffer) => boolean): Iterable<JsonObject> =>
  isCompressed(path) ? readCompressedRows(path, cursor) : jsonlFiles.rows(path, cursor, wanted);

const keys = new Map<string, string>();
const known = new Map<string, Thread>();

/** A name that Codex gave stays through archiving and compression. Any other file may be replaced, and has none. */
function keyOf(path: string): string {
  if (!keys.has(path)) keys.set(path, readIdInName(path) ? baseName(path).replace(/\.zst$/, "") : "");
  return keys.get(path) ?? "";
}

/** Nothing for a file that is no rollout, or that cannot be read. */
export function readHead(path: string): Thread | undefined {
  const key = keyOf(path);
  if (known.has(key)) return known.get(key);
  try {
    const [first = {}] = readOwnRows(path, newCursor());
    const thread = parseThread(first);
    if (!thread?.id) return undefined;
    if (key) known.set(key, thread);
    return thread;
  } catch {
    return undefined;
  }
}

/** Makes `readHead` cheap for each of these files. */
export function prepareHeads(paths: readonly string[]): void {
  const unread = paths.filter((path) => keyOf(path) && !known.has(keyOf(path)));
  if (unread.length < FEW) return;
  const file = cachePath("spend", "codex.heads");
  for (const [key, thread] of loadCache<[string, Thread][]>(file) ?? []) known.set(key, thread);
  const cached = known.size;
  for (const path of unread) readHead(path);
  if (known.size - cached >= FEW) saveCache(file, [...known].slice(-MAX_CACHED));
}
