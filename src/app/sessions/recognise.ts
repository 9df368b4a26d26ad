import { DEFAULT_HOST, HOSTS } from "../../hosts/index.ts";
import { newCursor } from "../../io/fs/rows.ts";
import type { SessionHost, Transcript } from "./session.ts";

const ROWS_TO_RECOGNISE = 50;

/** How many rows come before the first that the host knows for its own, if that is fewer than `limit`. */
function findOwnRow({ sessions }: SessionHost, path: string, limit: number): number | undefined {
  let passed = 0;
  try {
    for (const row of sessions.store.rows(path, newCursor())) {
      if (sessions.recognises(row)) return passed;
      if (++passed >= limit) break;
    }
  } catch {
    // Whoever reads the session next names the fault.
  }
  return undefined;
}

/** The host that wrote a file, by its content: the one that knows the earliest row. Otherwise the default host. */
export function recogniseHost(path: string): SessionHost {
  let [host, earliest] = [DEFAULT_HOST, ROWS_TO_RECOGNISE];
  for (const candidate of HOSTS) {
    const passed = findOwnRow(candidate, path, earliest);
    if (passed === 0) return candidate;
    if (passed !== undefined) [host, earliest] = [candidate, passed];
  }
  return host;
}

export const transcriptAt = (path: string, host = recogniseHost(path)): Transcript => ({ host, path });

/** Sound JSONL of some other kind, as a folder of logs may hold, is no session that went unread. */
export function isOtherLog({ host: { sessions }, path }: Transcript): boolean {
  const cursor = newCursor();
  try {
    for (const row of sessions.store.rows(path, cursor)) if (sessions.recognises(row)) return false;
    return cursor.skipped === 0 && !cursor.torn;
  } catch {
    return false;
  }
}
