// Each account's readings of its plan's quota, which all of its sessions share.
import { rmSync, statSync, utimesSync } from "node:fs";
import { QUOTA_WINDOWS } from "../../kernel/config/config.ts";
import { currentReadings, haveSameFigures, makeReading, type QuotaReading } from "../../kernel/policy/quota.ts";
import { listOf, numberOf, objectOf } from "../../kernel/text/json.ts";
import { digest } from "../../kernel/text/strings.ts";
import { readJsonFile } from "../fs/json-file.ts";
import { cachePath, fileNameFor, writeState } from "../fs/state-folder.ts";
import { append, readLatest } from "../ledger/streams.ts";

// Not a build's own cache: the status line and a plugin's hooks may be different versions.
const accountPath = (account: string): string => cachePath("quota", `${digest(account)}.jsonl`);
const sessionPath = (sessionId: string): string => cachePath("quota", `${fileNameFor(sessionId)}.json`);

const MAX_BYTES = 2 ** 16;

const restore = (stored: unknown): QuotaReading[] =>
  listOf(stored)
    .map(objectOf)
    .flatMap(({ window, percent, resetsAt, at }) => {
      const known = QUOTA_WINDOWS.find((each) => each === window);
      return known ? makeReading(known, percent, numberOf(resetsAt) / 1000, numberOf(at)) : [];
    });

/** The readings that hold now. Never throws. */
export function loadReadings(account: string, now: number): QuotaReading[] {
  try {
    const entries = readLatest(accountPath(account), ({ length }) => length > 0);
    return currentReadings(
      entries.flatMap(({ readings }) => restore(readings)),
      now,
    );
  } catch {
    return [];
  }
}

/** Returns those that then hold. They are appended, so of two sessions that race neither loses the other's. */
export function addReadings(account: string, seen: readonly QuotaReading[], now: number): QuotaReading[] {
  const held = loadReadings(account, now);
  const current = currentReadings([...held, ...seen], now);
  if (current.every((reading) => held.includes(reading))) return current;
  const readings = current.map((reading) => ({ ...reading, at: Math.min(reading.at || now, now) }));
  const path = accountPath(account);
  try {
    // Each entry holds both windows, so the earlier ones can go.
    if (statSync(path).size > MAX_BYTES) rmSync(path);
  } catch {}
  append(path, { type: "quota", readings });
  return readings;
}

/**
 * A status line is given its session's last figures again and again, however old they are. This passes on only those
 * that have changed, to `save`, and dates them unless they are the first that it sees of the session.
 */
export function passOnChanges(
  sessionId: string,
  shown: readonly QuotaReading[],
  now: number,
  save: (changed: QuotaReading[]) => void,
): void {
  const path = sessionPath(sessionId);
  const last = readJsonFile(path);
  const known = restore(last?.readings);
  const changed = shown.filter((reading) => !known.some((each) => haveSameFigures(each, reading)));
  // First, since the client kills a status line that a later one overtakes.
  save(changed.map((reading) => ({ ...reading, at: last ? now : 0 })));
  if (!last || changed.length > 0) writeState(path, JSON.stringify({ readings: shown }));
  else utimesSync(path, now / 1000, now / 1000);
}

/** When a session's status line last ran smelltest, or 0. */
export function lastShownAt(sessionId: string): number {
  try {
    return statSync(sessionPath(sessionId)).mtimeMs;
  } catch {
    return 0;
  }
}
