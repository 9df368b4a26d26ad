import { lstatSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { DAY_MS } from "../../kernel/text/duration.ts";
import { cachePath, writeState } from "../fs/state-folder.ts";
import { BASELINE_FOLDERS, removeLegacyBaselines, sweepBaselines } from "./baselines.ts";

const EVERY_MS = DAY_MS / 24;
const MAX_AGE_MS = 14 * DAY_MS;
const TIME_ALLOWED_MS = 100;
/** For all but the baselines, which have a limit of their own. */
export const MAX_CACHE_BYTES = 64 * 2 ** 20;
/** These hold a running session to its rules, and are too small to be worth the room. */
const NEVER_CROWDED_OUT = new Set(["config", "events"]);

interface Item {
  readonly kind: string;
  readonly path: string;
  readonly size: number;
  readonly writtenAt: number;
}

/** For a folder, its direct children count too: a file can change without its folder's time changing. */
function measure(kind: string, name: string): Item[] {
  const path = cachePath(kind, name);
  try {
    const own = lstatSync(path);
    const all = [own, ...(own.isDirectory() ? readdirSync(path).map((child) => lstatSync(join(path, child))) : [])];
    const size = all.reduce((sum, each) => sum + each.size, 0);
    return [{ kind, path, size, writtenAt: all.reduce((latest, each) => Math.max(latest, each.mtimeMs), 0) }];
  } catch {
    return [];
  }
}

/** False when time ran out. */
function sweep(now: number): boolean {
  const items = readdirSync(cachePath(), { withFileTypes: true })
    .filter((kind) => kind.isDirectory() && !BASELINE_FOLDERS.includes(kind.name))
    .flatMap((kind) => readdirSync(cachePath(kind.name)).flatMap((name) => measure(kind.name, name)))
    .sort((first, second) => second.writtenAt - first.writtenAt);
  const stopAt = Date.now() + TIME_ALLOWED_MS;
  let room = MAX_CACHE_BYTES;
  for (const { kind, path, size, writtenAt } of items) {
    const fits = size <= room || NEVER_CROWDED_OUT.has(kind);
    if (fits && writtenAt >= now - MAX_AGE_MS) {
      room -= size;
      continue;
    }
    try {
      rmSync(path, { recursive: true, force: true });
    } catch {}
    if (Date.now() > stopAt) return false;
  }
  return true;
}

/** Removes caches that nothing has written for two weeks, and the oldest of those past the limit. It looks once an hour. */
export function pruneCaches(now = Date.now()): void {
  removeLegacyBaselines();
  const stamp = cachePath("pruned");
  try {
    const last = statSync(stamp, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Math.abs(now - last) < EVERY_MS) return;
    sweepBaselines(now);
    if (sweep(now)) writeState(stamp, "");
  } catch {}
}
