// A secret that a command gave away is masked in all later output, and no cache may hold it. So a checkpoint holds
// its place in the log, from which it is read again.
import { readAt, readLines } from "../../io/fs/lines.ts";

export type LogPlace = readonly [log: string, offset: number];
export type SecretPlace = readonly [...LogPlace, length: number];

/** Looks in each log from an offset on. Nothing if no line there spells it as JSON usually does. */
export function findSecret(secret: string, from: readonly LogPlace[]): SecretPlace | undefined {
  const spelled = Buffer.from(JSON.stringify(secret).slice(1, -1));
  for (const [log, offset] of from) {
    let start = offset;
    for (const { bytes, end } of readLines(log, offset)) {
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
