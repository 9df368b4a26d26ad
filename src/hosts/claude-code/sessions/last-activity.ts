import { statSync } from "node:fs";
import { newCursor, readRows } from "../../../io/fs/rows.ts";
import { textOf } from "../../../kernel/text/json.ts";
import { subagentFiles } from "./files.ts";
import type { Session } from "./list.ts";

const FIRST_TAIL_BYTES = 2 ** 14;

/** The latest time among a file's last rows, or 0 if no row has one. */
function readLastRowTime(path: string): number {
  const { size } = statSync(path);
  for (let tail = FIRST_TAIL_BYTES; ; tail *= 8) {
    let latest = 0;
    for (const row of readRows(path, { ...newCursor(), offset: Math.max(0, size - tail) }))
      latest = Math.max(latest, Date.parse(textOf(row.timestamp)) || 0);
    if (latest > 0 || tail >= size) return latest;
  }
}

/** By its rows, since a copy or a checkout gives files new times. The file's time serves only when the rows cannot. */
export function readLastActivity({ path, modifiedMs }: Session): number {
  try {
    const times = [path, ...subagentFiles(path)].map(readLastRowTime);
    return times.reduce((latest, time) => Math.max(latest, time)) || modifiedMs;
  } catch {
    return modifiedMs;
  }
}
