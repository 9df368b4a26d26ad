import type { Hunk } from "../../model/file-change.ts";

const HUNK_HEADER = /^@@ -(\d{1,9})(?:,\d{1,9})? \+(\d{1,9})/;

/** The hunks in the lines of a unified diff that follow the names of its files. */
export function parseHunks(lines: readonly string[]): Hunk[] {
  const hunks = [{ oldStart: 0, newStart: 0, lines: [] as string[] }];
  for (const line of lines) {
    if (line.startsWith("@@")) {
      const [, oldStart = 0, newStart = 0] = HUNK_HEADER.exec(line) ?? [];
      hunks.push({ oldStart: Number(oldStart), newStart: Number(newStart), lines: [] });
    } else if (/^[-+ ]/.test(line)) hunks.at(-1)?.lines.push(line);
  }
  return hunks.filter((hunk) => hunk.lines.length > 0);
}
