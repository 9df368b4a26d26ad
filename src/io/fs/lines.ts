import { closeSync, constants, openSync, readSync } from "node:fs";

const MAX_LINE_BYTES = 128 * 2 ** 20;
const FIRST_CHUNK_BYTES = 2 ** 16;
/** Small enough to stay in the processor's cache while its lines are searched. */
const CHUNK_BYTES = 2 ** 18;
const NEWLINE = 0x0a;

export interface Line {
  /** Without the newline; valid only until the next line is read. Absent when the line is over the limit. */
  readonly bytes: Buffer | undefined;
  /** The file offset after the line. */
  readonly end: number;
  /** False for a last line with no newline, which may still be being written. */
  readonly whole: boolean;
}

/** Opens the file for each read, so that any number of files can be read side by side. */
export function readAt(path: string, buffer: Buffer, position: number): number {
  // Without the second flag, opening a pipe would wait for ever.
  const file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    return readSync(file, buffer, 0, buffer.length, position);
  } finally {
    closeSync(file);
  }
}

/** The lines of a file from a byte offset, in memory that grows only with the longest line. */
export function* readLines(path: string, offset = 0): Generator<Line> {
  let buffer = Buffer.allocUnsafe(FIRST_CHUNK_BYTES);
  let position = offset;
  let held = 0;
  let oversized = false;
  for (;;) {
    const read = readAt(path, buffer.subarray(held), position);
    if (read === 0) break;
    position += read;
    const chunk = buffer.subarray(0, held + read);
    let start = 0;
    for (let stop = chunk.indexOf(NEWLINE, held); stop !== -1; stop = chunk.indexOf(NEWLINE, start)) {
      const bytes = oversized ? undefined : chunk.subarray(start, stop);
      start = stop + 1;
      oversized = false;
      yield { bytes, end: position - chunk.length + start, whole: true };
    }
    held = chunk.length - start;
    if (held >= MAX_LINE_BYTES) [held, oversized] = [0, true];
    const cramped = held === buffer.length || (chunk.length === buffer.length && buffer.length < CHUNK_BYTES);
    if (cramped) buffer = Buffer.allocUnsafe(Math.min(buffer.length * 4, MAX_LINE_BYTES));
    chunk.copy(buffer, 0, start, start + held);
  }
  if (held > 0 || oversized)
    yield { bytes: oversized ? undefined : buffer.subarray(0, held), end: position, whole: false };
}
