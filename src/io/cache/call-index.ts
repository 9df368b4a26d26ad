import { readFileSync } from "node:fs";
import { type Call, type Packed, pack, unpack } from "../../kernel/spend/call.ts";
import { writeState } from "../fs/state-folder.ts";
import { checksum } from "./checkpoint.ts";

/**
 * Every call that a checkpoint has counted, one a line, so that a row repeated at any distance is known.
 * The checkpoint holds only the newest lines. The rest are in a file that is searched as bytes and seldom rewritten.
 */
export interface Index {
  filed: number;
  print: string;
  newest: string;
}

const MAX_NEWEST = 2 ** 11;
const MAX_SEARCHES = 32;
const SAMPLE_BYTES = 256;

export const newIndex = (): Index => ({ filed: 0, print: "", newest: "" });

// Taken from the bytes in hand: by the time that the file is read back, a racing hook may have replaced it.
const printOf = (bytes: Buffer): string => `${bytes.length} ${checksum(bytes.subarray(-SAMPLE_BYTES))}`;

/** The filed lines, or nothing if they are not the ones that the index was saved with. */
export function readFiled(path: string, index: Index): Buffer | undefined {
  if (index.filed === 0) return Buffer.alloc(0);
  try {
    const bytes = readFileSync(path).subarray(0, index.filed);
    return printOf(bytes) === index.print ? bytes : undefined;
  } catch {
    return undefined;
  }
}

const callOf = (line: string): Call => unpack(JSON.parse(line) as Packed);

/** Finds the latest version of a call. `expected` is how many will be asked for. Throws if a line is damaged. */
export function finder(filed: Buffer, index: Index, expected: number): (id: string) => Call | undefined {
  if (expected > MAX_SEARCHES) {
    const calls = `${filed}${index.newest}`.split("\n").filter(Boolean).map(callOf);
    const byId = new Map(calls.map((call) => [call.id, call]));
    return (id) => byId.get(id);
  }
  const parts = [Buffer.from(index.newest), filed];
  return (id) => {
    for (const part of parts) {
      const start = part.lastIndexOf(`\n[${JSON.stringify(id)},`);
      if (start === -1) continue;
      const end = part.indexOf("\n", start + 1);
      return callOf(part.toString("utf8", start, end === -1 ? part.length : end));
    }
    return undefined;
  };
}

/** The file only ever grows at its end, so a racing hook's older checkpoint stays valid. */
export function addToIndex(path: string, filed: Buffer, index: Index, calls: readonly Call[]): void {
  index.newest += calls.map((call) => `\n${JSON.stringify(pack(call))}`).join("");
  if (index.newest.length <= MAX_NEWEST) return;
  const bytes = Buffer.concat([filed, Buffer.from(index.newest)]);
  try {
    writeState(path, bytes);
    Object.assign(index, { filed: bytes.length, print: printOf(bytes), newest: "" });
  } catch {
    // The lines stay in the checkpoint, which only costs time.
  }
}
