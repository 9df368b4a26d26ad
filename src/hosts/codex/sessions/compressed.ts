// Codex can be told to compress the rollouts that have been idle for a week.
import { readFileSync } from "node:fs";
import type { Cursor } from "../../../io/fs/rows.ts";
import { type JsonObject, parseObject } from "../../../kernel/text/json.ts";

const MAX_BYTES = 2 ** 30;

/** What Node 18's types do not have. */
interface NewerProcess {
  getBuiltinModule?(id: "node:zlib"): { zstdDecompressSync?(bytes: Buffer, options: object): Buffer };
}

/** Loaded when it is needed, since it would slow every hook's start. */
const loadZstd = () => (process as NewerProcess).getBuiltinModule?.("node:zlib").zstdDecompressSync;

export const isCompressed = (path: string): boolean => path.endsWith(".zst");

export const isTooPacked = (path: string): boolean => isCompressed(path) && !loadZstd();

/** An offset counts the unpacked bytes. */
export function* readCompressedRows(path: string, cursor: Cursor): Generator<JsonObject> {
  const zstdDecompressSync = loadZstd();
  if (!zstdDecompressSync) {
    // Its name says whose it is, so that it is not taken for another host's.
    yield { type: "session_meta", payload: {} };
    const code = "it is compressed, which takes Node 22.15 or later";
    throw Object.assign(new Error(code), { code, path });
  }
  const bytes = zstdDecompressSync(readFileSync(path), { maxOutputLength: MAX_BYTES });
  while (cursor.offset < bytes.length) {
    const end = bytes.indexOf("\n", cursor.offset) + 1 || bytes.length;
    const row = parseObject(bytes.toString("utf8", cursor.offset, end));
    cursor.offset = end;
    if (row) yield row;
    else cursor.skipped += 1;
  }
}
