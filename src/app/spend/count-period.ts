import { statSync } from "node:fs";
import { DEFAULT_HOST } from "../../hosts/index.ts";
import { callsOfEntry, spendStreams, UNRECORDED } from "../../io/ledger/spend.ts";
import { type Entry, readEntries } from "../../io/ledger/streams.ts";
import { projectOf } from "../../io/project/find-project.ts";
import { mainCheckout } from "../../io/project/worktrees.ts";
import type { Config } from "../../kernel/config/config.ts";
import { type Call, CallMark, merge, supersededIn, unpack } from "../../kernel/spend/call.ts";
import { unrecordedCompactions } from "../../kernel/spend/compactions.ts";
import { priceList } from "../../kernel/spend/prices.ts";
import { grouped, type Tally } from "../../kernel/spend/tally.ts";
import { localDay } from "../../kernel/text/duration.ts";
import { textOf } from "../../kernel/text/json.ts";
import { oneLine } from "../../kernel/text/strings.ts";
import { findStartFolder } from "../sessions/project.ts";
import { compactionsIn } from "../sessions/scan-usage.ts";
import { countSkipped, describeForeign, isForeign, type Session, type SessionHost } from "../sessions/session.ts";
import { scanSessions } from "../sessions/usage-cache.ts";

export const GROUPINGS = ["day", "session", "model", "project", "host"] as const;
export type Grouping = (typeof GROUPINGS)[number];

export interface Period {
  /** Nothing for all projects. */
  readonly project: string | undefined;
  /** Nothing for all hosts, those that only the ledger knows included. */
  readonly hosts?: readonly SessionHost[];
  readonly since: number;
  readonly by: Grouping;
  readonly config: Config;
}

export interface Counted {
  readonly tally: Tally;
  /** The host of each session that has a response in the period. */
  readonly sessionHosts: readonly string[];
  readonly skipped: number;
  /** How many compactions left no usage. */
  readonly compactions: number;
  readonly faults: readonly string[];
  /** The count holds for any start from `since` to `earliest`. */
  readonly since: number;
  readonly earliest: number;
}

interface Source {
  readonly host: string;
  readonly session: string;
  readonly project: string;
}

/** Each call once, with the session that made it: the first to report it, unless that one only inherited it. */
function collector(since: number) {
  const found = new Map<string, { call: Call; source: Source; inherited: boolean }>();
  return {
    add(call: Call, source: Source): void {
      const inherited = Boolean(call.marks & CallMark.inherited);
      const known = found.get(call.id);
      if (!known) found.set(call.id, { call, source, inherited });
      else
        Object.assign(known, { call: merge(known.call, call) }, known.inherited && !inherited && { source, inherited });
    },
    inside() {
      const isSuperseded = supersededIn(Array.from(found.values(), ({ call }) => call));
      return [...found.values()].filter(({ call }) => call.at >= since && !isSuperseded(call));
    },
  };
}

const hasContent = (path: string): boolean => Boolean(path && statSync(path, { throwIfNoEntry: false })?.size);

/** Hands over the ledger's calls a day at a time, and gives a fault for each session that ran without a transcript. */
export function unrecordedSessions(
  project: string | undefined,
  since: number,
  hosts: Period["hosts"],
  add?: (call: Call, source: Source) => void,
): string[] {
  const notes = new Map<string, Entry>();
  for (const stream of spendStreams(project, since)) {
    for (const entry of readEntries(stream)) {
      const host = textOf(entry.host) || DEFAULT_HOST.id;
      if (hosts && !hosts.some(({ id }) => id === host)) continue;
      const source = { host, session: textOf(entry.session), project: textOf(entry.project) };
      if (add) for (const call of callsOfEntry(entry)) add(call, source);
      if (entry.type === UNRECORDED) notes.set(source.session, entry);
      // A hook can run before a session's first write, so its note holds only while no usage has followed it.
      else if (entry.calls) notes.delete(source.session);
    }
  }
  return [...notes]
    .filter(([, { at, transcript }]) => at >= since && !hasContent(textOf(transcript)))
    .map(([session]) => `Session ${oneLine(session, 128)} ran without a transcript, so its spend is unknown`);
}

/** Opens the session, so it is done only where the sums go by project. */
function findOwnProject(session: Session, by: Period["by"]): string {
  const start = by === "project" ? findStartFolder(session) : "";
  return start && mainCheckout(projectOf(start));
}

/** Spend in a period: the transcripts, and the ledger for whatever the client has since cleaned up. */
export function countPeriod({ project, hosts, since, by, config }: Period, sessions: readonly Session[]): Counted {
  const { add, inside } = collector(since);
  const faults = new Set<string>();
  // By time, since a fork repeats its parent's.
  const compactions = new Set<number>();
  let skipped = 0;

  for (const [session, scan] of scanSessions(sessions)) {
    const { id, modifiedMs } = session;
    const source = { host: session.host.id, session: id, project: project ?? findOwnProject(session, by) };
    const calls = scan.calls.map(unpack);
    for (const call of calls) add(call.at ? call : { ...call, at: modifiedMs }, source);
    for (const at of unrecordedCompactions(compactionsIn(scan.marks), calls))
      if ((at || modifiedMs) >= since) compactions.add(at || modifiedMs);
    for (const fault of scan.faults) faults.add(fault);
    if (isForeign(scan.marks[""])) faults.add(describeForeign(session));
    skipped += countSkipped(scan.marks, true);
  }

  for (const fault of unrecordedSessions(project, since, hosts, add)) faults.add(fault);

  const [found, dayOf] = [inside(), localDays()];
  const tally = grouped(priceList(config.prices));
  for (const { call, source } of found) tally.add(call, by === "day" ? dayOf(call) : by === "model" ? "" : source[by]);
  return {
    tally: tally.lines(),
    sessionHosts: [...new Map(found.map(({ source }) => [source.session, source.host])).values()],
    skipped,
    compactions: compactions.size,
    faults: [...faults],
    since,
    earliest: found.reduce(
      (first, { call }) => Math.min(first, call.at),
      Math.min(Number.MAX_SAFE_INTEGER, ...compactions),
    ),
  };
}

const QUARTER_HOUR_MS = 900_000;

/** Every time zone's midnight falls on a quarter hour, so one look-up serves all the calls within one. */
function localDays(): (call: Call) => string {
  const days = new Map<number, string>();
  return ({ at }) => {
    const quarter = Math.floor(at / QUARTER_HOUR_MS);
    if (!days.has(quarter)) days.set(quarter, localDay(at));
    return days.get(quarter) ?? "";
  };
}
