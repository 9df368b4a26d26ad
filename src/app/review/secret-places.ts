// A secret that a command gave away is masked in all later output, and no cache may hold it. So a checkpoint holds
// its place in the log, from which it is read again.
import { readAt, readLines } from "../../io/fs/lines.ts";

export type SecretPlace = readonly [log: string, offset: number, length: number];

/** Nothing if no line spells it as JSON usually does. */
export function findSecret(secret: string, logs: readonly string[]): SecretPlace | undefined {
  const spelled = Buffer.from(JSON.stringify(secret).slice(1, -1));
  for (const log of logs) {
    let start = 0;
    for (const { bytes, end } of readLines(log)) {
      const at = bytes?.indexOf(spelled) ?? -1;
      if (at !== -1) return [log, start + at, spelled.length];
      start = end;
    }
  }
  return undefined;
}

export function readSecret([log, offset, length]: SecretPlace): string {
  const bytes = Buffer.alloc(length);
  readAt(log, bytes, offset);
  return JSON.parse(`"${bytes}"`);
}
