import { readFileSync, statSync } from "node:fs";

const MAX_BYTES = 2 ** 22;

export type Encoding = "utf8" | "utf16le" | "utf16be";

export interface TextFile {
  readonly text: string;
  readonly encoding: Encoding;
  readonly bom: boolean;
}

function encodingOf([first, second]: Buffer): Encoding {
  if (first === 0xff && second === 0xfe) return "utf16le";
  return first === 0xfe && second === 0xff ? "utf16be" : "utf8";
}

/** Text as editors and PowerShell save it: UTF-8, unless a byte order mark says UTF-16. */
export function decodeText(bytes: Buffer): TextFile {
  const encoding = encodingOf(bytes);
  const units = encoding === "utf16be" ? Buffer.from(bytes.subarray(0, bytes.length & ~1)).swap16() : bytes;
  const text = units.toString(encoding === "utf8" ? "utf8" : "utf16le");
  const bom = text.startsWith("\ufeff");
  return { text: bom ? text.slice(1) : text, encoding, bom };
}

export function encodeText({ text, encoding, bom }: TextFile): Buffer {
  const bytes = Buffer.from(bom ? `\ufeff${text}` : text, encoding === "utf8" ? "utf8" : "utf16le");
  return encoding === "utf16be" ? bytes.swap16() : bytes;
}

/** Nothing when there is no such file. It throws for one that cannot be read, and never waits on a pipe or a device. */
export function readTextFile(path: string): TextFile | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return undefined;
    if (!stats.isFile()) throw new Error("it is not a regular file");
    if (stats.size > MAX_BYTES) throw new Error("it is larger than 4 MB");
    return decodeText(readFileSync(path));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOTDIR") return undefined;
    throw error;
  }
}
