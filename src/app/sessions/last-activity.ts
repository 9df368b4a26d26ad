import type { Sessions } from "../../hosts/sessions.ts";
import { newCursor } from "../../io/fs/rows.ts";
import type { Session } from "./session.ts";

const FIRST_TAIL_BYTES = 2 ** 14;

/** The latest time among a log's last rows, or 0 if no row has one. */
function readLastRowTime({ store, timeOf }: Sessions, log: string): number {
  const { size } = store.stat(log);
  for (let tail = FIRST_TAIL_BYTES; ; tail *= 8) {
    let latest = 0;
    for (const row of store.lastRows?.(log, tail) ?? store.rows(log, newCursor()))
      latest = Math.max(latest, timeOf(row));
    if (latest > 0 || tail >= size || !store.lastRows) return latest;
  }
}

/** By its rows, since a copy or a checkout gives files new times. The file's time serves only when the rows cannot. */
export function readLastActivity({ host: { sessions }, path, modifiedMs }: Session): number {
  try {
    const times = [path, ...sessions.otherLogs(path)].map((log) => readLastRowTime(sessions, log));
    return times.reduce((latest, time) => Math.max(latest, time)) || modifiedMs;
  } catch {
    return modifiedMs;
  }
}

/** The time of its first dated row, or else the file's. */
export function readFirstActivity({ host: { sessions }, path, modifiedMs }: Session): number {
  try {
    for (const row of sessions.store.rows(path, newCursor())) if (sessions.timeOf(row) > 0) return sessions.timeOf(row);
  } catch {
    // Whoever reads the session next names the fault.
  }
  return modifiedMs;
}
