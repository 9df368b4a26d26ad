import { dirname } from "node:path";
import { DAY_MS } from "../../../kernel/text/duration.ts";
import type { Thread } from "../rollout/thread.ts";
import { findHome, listAround } from "./files.ts";
import { prepareHeads, readHead } from "./heads.ts";

interface Family {
  readonly place: string;
  readonly at: number;
  /** The subagents that each thread started. */
  readonly children: ReadonlyMap<string, readonly { path: string; id: string }[]>;
}

/** A list of sessions asks for each one's subagents in turn, and one look at the disk serves for this long. */
const FRESH_MS = 1000;
const placeOf = (path: string): string => findHome(path) ?? dirname(path);

let latest: Family | undefined;

function readFamily(place: string, paths: readonly string[]): Family {
  prepareHeads(paths);
  const children = new Map<string, { path: string; id: string }[]>();
  for (const path of paths) {
    const { parent, id = "" } = readHead(path) ?? {};
    if (parent && !children.get(parent)?.push({ path, id })) children.set(parent, [{ path, id }]);
  }
  return { place, at: Date.now(), children };
}

/** Notes a whole home's rollouts, for the calls to `listSubagents` that follow a list. */
export function noteRollouts(home: string, paths: readonly string[]): void {
  latest = readFamily(home, paths);
}

function findFamily(path: string, { startedAt }: Thread): Family {
  const place = placeOf(path);
  if (latest?.place === place) {
    if (Math.abs(Date.now() - latest.at) > FRESH_MS) latest = readFamily(place, listAround(path));
    return latest;
  }
  // Folders go by local time, which may have been anywhere.
  const since = new Date(Math.max(0, startedAt - DAY_MS)).toISOString().slice(0, "yyyy-mm-dd".length);
  return readFamily(place, listAround(path, since));
}

/** The files of a thread's subagents, at any depth. */
export function listSubagents(transcript: string): string[] {
  const head = readHead(transcript);
  if (!head) return [];
  const { children } = findFamily(transcript, head);
  const threads = new Set([head.id]);
  const paths: string[] = [];
  for (const thread of threads) {
    for (const { path, id } of children.get(thread) ?? []) {
      if (path !== transcript) paths.push(path);
      threads.add(id);
    }
  }
  return paths.sort();
}
