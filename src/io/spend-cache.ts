import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { addCall, type Calls, type Packed, pack, unpack } from "../kernel/spend/call.ts";
import { loadCache, saveCache } from "./checkpoint.ts";
import { cachePath, fileNameFor } from "./home.ts";
import { type Marks, scanSession } from "./spend-scan.ts";

interface Stored {
  readonly marks: Marks;
  readonly calls: readonly Packed[];
}

export interface Scanned extends Stored {
  readonly faults: readonly string[];
}

/** Every call in each of these sessions, reading only what is new. There is one cache for each folder of sessions. */
export function scanSessions(transcripts: readonly string[]): Map<string, Scanned> {
  const folders = new Map<string, string[]>();
  for (const path of transcripts) if (!folders.get(dirname(path))?.push(path)) folders.set(dirname(path), [path]);
  const scanned = new Map<string, Scanned>();
  for (const [folder, paths] of folders) {
    const file = cachePath("spend", `${fileNameFor(folder)}.folder`);
    const stored = new Map(loadCache<[string, Stored][]>(file));
    let changed = false;
    for (const path of paths) {
      const earlier = stored.get(path);
      const { marks, calls: fresh, resumed, still, faults } = scanSession(path, earlier?.marks);
      let calls = resumed && earlier ? earlier.calls : [];
      if (!still) {
        const all: Calls = new Map();
        for (const call of [...calls.map(unpack), ...fresh.values()]) addCall(all, call);
        calls = [...all.values()].map(pack);
        stored.set(path, { marks, calls });
        changed = true;
      }
      scanned.set(path, { marks, calls, faults });
    }
    if (changed)
      saveCache(
        file,
        [...stored].filter(([path]) => scanned.has(path) || existsSync(path)),
      );
  }
  return scanned;
}
