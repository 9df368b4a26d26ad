import { dirname } from "node:path";
import { loadCache, saveCache } from "../../io/cache/checkpoint.ts";
import { cachePath, fileNameFor } from "../../io/fs/state-folder.ts";
import { addCall, type Calls, type Packed, pack, unpack } from "../../kernel/spend/call.ts";
import { type Marks, scanSession } from "./scan-usage.ts";
import type { Session, Transcript } from "./session.ts";
import { isStored } from "./session.ts";

interface Stored {
  readonly marks: Marks;
  readonly calls: readonly Packed[];
}

export interface Scanned extends Stored {
  readonly faults: readonly string[];
}

function joined(earlier: readonly Packed[], fresh: Calls): Packed[] {
  const all: Calls = earlier.length > 0 ? new Map(earlier.map((packed) => [packed[0], unpack(packed)])) : fresh;
  if (all !== fresh) for (const call of fresh.values()) addCall(all, call);
  return Array.from(all.values(), pack);
}

function scanned(transcript: Transcript, earlier: Stored | undefined): Scanned & { readonly still: boolean } {
  const { marks, calls, resumed, still, faults } = scanSession(transcript, earlier?.marks);
  const known = resumed && earlier ? earlier.calls : [];
  return { marks, calls: still ? known : joined(known, calls), faults, still };
}

/** Every call in each session, reading only what is new. Each folder has one cache, and only one is held at a time. */
export function* scanSessions<T extends Session>(sessions: readonly T[]): Generator<readonly [T, Scanned]> {
  const folders = new Map<string, T[]>();
  for (const session of sessions) {
    const folder = dirname(session.path);
    if (!folders.get(folder)?.push(session)) folders.set(folder, [session]);
  }
  for (const [folder, members] of folders) {
    const file = cachePath("spend", `${fileNameFor(folder)}.folder`);
    const stored = new Map(loadCache<[string, Stored][]>(file));
    const scans = members.map((session) => [session, scanned(session, stored.get(session.path))] as const);
    for (const [{ path }, { marks, calls }] of scans) stored.set(path, { marks, calls });
    const host = members[0]?.host;
    if (host && scans.some(([, { still }]) => !still))
      saveCache(
        file,
        [...stored].filter(([path]) => isStored({ host, path })),
      );
    yield* scans;
  }
}
