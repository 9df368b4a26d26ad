import { type JsonObject, parseObject } from "../../kernel/text/json.ts";
import { readLines } from "./lines.ts";

/** How far a JSONL file has been read. */
export interface Cursor {
  offset: number;
  /** Lines that were not a JSON object, or were over the length limit. */
  skipped: number;
  /** The file ends in half a line, which is left for the next read. */
  torn: boolean;
}

export const newCursor = (): Cursor => ({ offset: 0, skipped: 0, torn: false });

const BOM = 0xfeff;

/**
 * The rows after the cursor, which has moved past each one by the time that it is yielded.
 * A line that `wanted` turns down is passed over without being parsed.
 */
export function* readRows(path: string, cursor: Cursor, wanted?: (line: Buffer) => boolean): Generator<JsonObject> {
  cursor.torn = false;
  for (const { bytes, end, whole } of readLines(path, cursor.offset)) {
    if (whole && bytes && wanted && !wanted(bytes)) {
      cursor.offset = end;
      continue;
    }
    const text = bytes?.toString();
    const row = text ? parseObject(text.charCodeAt(0) === BOM ? text.slice(1) : text) : undefined;
    const damaged = !row && text?.trim() !== "";
    // No proper prefix of a JSON object parses, so a last line that does is complete.
    if (!whole && !row) {
      cursor.torn = damaged;
      return;
    }
    cursor.offset = end;
    if (row) yield row;
    else if (damaged) cursor.skipped += 1;
  }
}
