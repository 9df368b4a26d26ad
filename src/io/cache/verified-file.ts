import { readFileSync, statSync } from "node:fs";
import { writeState } from "../fs/state-folder.ts";

// A verified file is a line with its label, then its content twice. Damage makes the copies differ, and comparing
// them is native code, where loading the crypto module for a hash would slow every hook by more than a tenth.

const headOf = (label: string, length: number): Buffer => Buffer.from(`${label} ${`${length}`.padStart(12, "0")}\n`);

/** What was written under this same label. Nothing if it is missing or damaged. */
export function readVerified(path: string, label: string): Buffer | undefined {
  try {
    // Opening a pipe would wait for ever.
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return undefined;
    const bytes = readFileSync(path);
    const start = headOf(label, 0).length;
    const length = (bytes.length - start) / 2;
    if (!bytes.subarray(0, start).equals(headOf(label, length))) return undefined;
    const content = bytes.subarray(start, start + length);
    return content.equals(bytes.subarray(start + length)) ? content : undefined;
  } catch {
    return undefined;
  }
}

/** The label is one line. Throws if the file cannot be written. */
export function writeVerified(path: string, label: string, content: Buffer): void {
  writeState(path, headOf(label, content.length), content, content);
}
