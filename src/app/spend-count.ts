import { statSync } from "node:fs";
import { type Entry, readEntries } from "../io/ledger.ts";
import { projectOf } from "../io/project.ts";
import { type Session, startFolderOf } from "../io/sessions.ts";
import { scanSessions } from "../io/spend-cache.ts";
import { callsOfEntry, spendStreams, UNRECORDED } from "../io/spend-ledger.ts";
import { isForeign, skippedIn } from "../io/spend-scan.ts";
import type { Config } from "../kernel/config/config.ts";
import { localDay } from "../kernel/duration.ts";
import { textOf } from "../kernel/json.ts";
import { addCall, type Call, type Calls, Mark, unpack } from "../kernel/spend/call.ts";
import { priceList } from "../kernel/spend/prices.ts";
import { type Tally, tallyOf } from "../kernel/spend/tally.ts";
import { oneLine } from "../kernel/text.ts";

export const GROUPINGS = ["day", "session", "model", "project"] as const;
export type Grouping = (typeof GROUPINGS)[number];

export interface Period {
  /** Nothing for all projects. */
  readonly project: string | undefined;
  readonly since: number;
  readonly by: Grouping;
  readonly config: Config;
}

export interface Counted {
  readonly tally: Tally;
  readonly sessions: number;
  readonly skipped: number;
  readonly faults: readonly string[];
  /** The count holds for any start from `since` to `earliest`. */
  readonly since: number;
  readonly earliest: number;
}

interface Source {
  readonly session: string;
  readonly project: string;
}

/** Each call once, with the session that made it: the first to report it, unless that one only inherited it. */
function collector() {
  const calls: Calls = new Map();
  const sources = new Map<string, Source>();
  const inherited = new Map<string, Source>();
  return {
    calls,
    add(call: Call, source: Source): void {
      addCall(calls, call);
      const claims = call.marks & Mark.inherited ? inherited : sources;
      if (!claims.has(call.id)) claims.set(call.id, source);
    },
    sourceOf: ({ id }: Call) => sources.get(id) ?? inherited.get(id),
  };
}

const hasContent = (path: string): boolean => Boolean(path && statSync(path, { throwIfNoEntry: false })?.size);

const entriesSince = (project: string | undefined, since: number): Entry[] =>
  spendStreams(project, since).flatMap((stream) => readEntries(stream));

/** A fault for each session that a hook saw run without a transcript. */
export function unrecordedSessions(
  project: string | undefined,
  since: number,
  entries = entriesSince(project, since),
): string[] {
  // A hook can run before a session's first write, so its note holds only while no usage has followed it.
  const last = new Map(entries.map((entry) => [textOf(entry.session), entry]));
  return [...last]
    .filter(([, { type, at, transcript }]) => type === UNRECORDED && at >= since && !hasContent(textOf(transcript)))
    .map(([session]) => `Session ${oneLine(session, 128)} ran without a transcript, so its spend is unknown`);
}

/** Spend in a period: the transcripts, and the ledger for whatever the client has since cleaned up. */
export function countPeriod({ project, since, by, config }: Period, sessions: readonly Session[]): Counted {
  const { calls, add, sourceOf } = collector();
  const faults = new Set<string>();
  let skipped = 0;

  const scans = scanSessions(sessions.map(({ path }) => path));
  for (const { id, path, modifiedMs } of sessions) {
    const scan = scans.get(path);
    if (!scan) continue;
    const start = project === undefined && by === "project" ? startFolderOf(path) : "";
    const source = { session: id, project: project ?? (start && projectOf(start)) };
    for (const call of scan.calls.map(unpack)) add(call.at ? call : { ...call, at: modifiedMs }, source);
    for (const fault of scan.faults) faults.add(fault);
    if (isForeign(scan.marks)) faults.add(`${path} holds no Claude Code transcript rows`);
    skipped += skippedIn(scan.marks);
  }

  const entries = entriesSince(project, since);
  for (const entry of entries) {
    const source = { session: textOf(entry.session), project: textOf(entry.project) };
    for (const call of callsOfEntry(entry)) add(call, source);
  }
  for (const fault of unrecordedSessions(project, since, entries)) faults.add(fault);

  const inside = [...calls.values()].filter(({ at }) => at >= since);
  const groupOf = {
    day: dayOf(),
    model: () => "",
    session: (call: Call) => sourceOf(call)?.session ?? "",
    project: (call: Call) => sourceOf(call)?.project ?? "",
  }[by];
  return {
    tally: tallyOf(inside, priceList(config.prices), groupOf),
    sessions: new Set(inside.map((call) => sourceOf(call)?.session)).size,
    skipped,
    faults: [...faults],
    since,
    earliest: inside.reduce((first, { at }) => Math.min(first, at), Number.MAX_SAFE_INTEGER),
  };
}

const QUARTER_HOUR_MS = 900_000;

/** Every time zone's midnight falls on a quarter hour, so one look-up serves all the calls within one. */
function dayOf(): (call: Call) => string {
  const days = new Map<number, string>();
  return ({ at }) => {
    const quarter = Math.floor(at / QUARTER_HOUR_MS);
    if (!days.has(quarter)) days.set(quarter, localDay(at));
    return days.get(quarter) ?? "";
  };
}
