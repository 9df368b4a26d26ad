import { readFileSync, statSync } from "node:fs";
import { writeState } from "./home.ts";

// A sealed file is a line with its label, then its content twice. Damage makes the copies differ, and comparing
// them is native code, where a hash would be a loop in JavaScript that is still cold, or the crypto module to load.

/** What was sealed under this same label. Nothing if it is missing or damaged. */
export function readSealed(path: string, label: string): Buffer | undefined {
  try {
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return undefined;
    const bytes = readFileSync(path);
    const start = bytes.indexOf("\n") + 1;
    const middle = (start + bytes.length) / 2;
    const content = bytes.subarray(start, middle);
    const intact =
      bytes.toString("utf8", 0, start) === headOf(label, content) && content.equals(bytes.subarray(middle));
    return intact ? content : undefined;
  } catch {
    return undefined;
  }
}

/** The label is one line. Throws if the file cannot be written. */
export function writeSealed(path: string, label: string, content: Buffer): void {
  writeState(path, Buffer.concat([Buffer.from(headOf(label, content)), content, content]));
}

const headOf = (label: string, content: Buffer): string => `${label} ${content.length}\n`;
