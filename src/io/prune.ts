import { lstatSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { cachePath, writeState } from "./home.ts";

const DAY_MS = 86_400_000;
const MAX_AGE_MS = 14 * DAY_MS;
const TIME_ALLOWED_MS = 100;

/** For a folder, its direct children count too: a file can change without its folder's time changing. */
function isStale(path: string, cutoff: number): boolean {
  const stats = lstatSync(path);
  if (stats.mtimeMs >= cutoff) return false;
  return !stats.isDirectory() || readdirSync(path).every((name) => lstatSync(join(path, name)).mtimeMs < cutoff);
}

/** False when time ran out. An item goes whole or not at all, since half a git object store is worse than none. */
function sweep(now: number): boolean {
  const stopAt = Date.now() + TIME_ALLOWED_MS;
  for (const kind of readdirSync(cachePath(), { withFileTypes: true })) {
    for (const name of kind.isDirectory() ? readdirSync(cachePath(kind.name)) : []) {
      const path = cachePath(kind.name, name);
      try {
        if (!isStale(path, now - MAX_AGE_MS)) continue;
        rmSync(path, { recursive: true, force: true });
        if (Date.now() > stopAt) return false;
      } catch {}
    }
  }
  return true;
}

/** Removes caches that nothing has written for two weeks. On all but one call a day it costs one `stat`. */
export function pruneCaches(now = Date.now()): void {
  const stamp = cachePath("pruned");
  try {
    const last = statSync(stamp, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Math.abs(now - last) >= DAY_MS && sweep(now)) writeState(stamp, "");
  } catch {}
}
