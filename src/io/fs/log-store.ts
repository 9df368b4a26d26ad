import { statSync } from "node:fs";
import type { JsonObject } from "../../kernel/text/json.ts";
import { fingerprint } from "../cache/checkpoint.ts";
import { type Cursor, readRows } from "./rows.ts";

export interface LogStats {
  readonly size: number;
  readonly modifiedMs: number;
  /** Changes whenever the log does. */
  readonly stamp: string;
}

/** Where logs of rows are kept. What a log's name and a cursor's `offset` mean is the store's own affair; 0 is the start. */
export interface LogStore {
  /** Throws if the log cannot be read, with the code ENOENT if it is not there. */
  stat(log: string): LogStats;
  /** The rows after the cursor, which has moved past each one by the time that it is yielded. `wanted` may be ignored. */
  rows(log: string, cursor: Cursor, wanted?: (line: Buffer) => boolean): Iterable<JsonObject>;
  /** Stands for what lies before an offset. When it changes, the log is read again from the start. Never throws. */
  fingerprint(log: string, offset: number): string;
  /** Whether the log is a file whose rows are its own lines and nothing else, so that an offset counts its bytes. */
  isPlainFile?(log: string): boolean;
  /** Rows from about the last `size` of a log. Without it, the log is read from the start. */
  lastRows?(log: string, size: number): Iterable<JsonObject>;
}

/** Files with one JSON object a line, which grow at the end. An offset counts bytes. */
export const jsonlFiles: LogStore = {
  stat(path) {
    const stats = statSync(path);
    // Opening a pipe would wait for ever.
    if (!stats.isFile()) throw new Error("not a regular file");
    return { size: stats.size, modifiedMs: stats.mtimeMs, stamp: `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` };
  },
  rows: readRows,
  fingerprint,
  isPlainFile: () => true,
  lastRows: (path, size) =>
    readRows(path, { offset: Math.max(0, statSync(path).size - size), skipped: 0, torn: false }),
};
