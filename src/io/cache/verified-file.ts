import { closeSync, fstatSync, openSync, readSync, statSync } from "node:fs";
import { writeState } from "../fs/state-folder.ts";

// A sealed file is a line with its label, then its content twice. Damage makes the copies differ, and comparing
// them is native code, where a hash would be a loop in JavaScript that is still cold, or the crypto module to load.

/** Memory that a process touches for the first time is slow, so the second copy goes through one small buffer. */
const PIECE_BYTES = 2 ** 16;

function holdsAt(file: number, bytes: Buffer, position: number): boolean {
  const piece = Buffer.allocUnsafe(Math.min(PIECE_BYTES, bytes.length));
  for (let at = 0; at < bytes.length; at += piece.length) {
    const end = Math.min(at + piece.length, bytes.length);
    const read = readSync(file, piece, 0, end - at, position + at);
    if (piece.compare(bytes, at, end, 0, read) !== 0) return false;
  }
  return true;
}

/** What was sealed under this same label, in `room` if it fits. Nothing if it is missing or damaged. */
export function readSealed(path: string, label: string, room?: Buffer): Buffer | undefined {
  let file: number | undefined;
  try {
    // Opening a pipe would wait for ever.
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return undefined;
    file = openSync(path, "r");
    const start = headOf(label, 0).length;
    const length = (fstatSync(file).size - start) / 2;
    if (!holdsAt(file, headOf(label, length), 0)) return undefined;
    const content = room && room.length >= length ? room.subarray(0, length) : Buffer.allocUnsafe(length);
    const isWhole = readSync(file, content, 0, length, start) === length;
    return isWhole && holdsAt(file, content, start + length) ? content : undefined;
  } catch {
    return undefined;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** The label is one line. Throws if the file cannot be written. */
export function writeSealed(path: string, label: string, content: Buffer): void {
  writeState(path, headOf(label, content.length), content, content);
}

const headOf = (label: string, length: number): Buffer => Buffer.from(`${label} ${`${length}`.padStart(12, "0")}\n`);
