import type { Sessions, UsageState } from "../../hosts/sessions.ts";
import { timeLeft } from "../../io/process/clock.ts";
import type { QuotaReading } from "../../kernel/policy/quota.ts";
import { addCall, type Call, CallMark, type Calls } from "../../kernel/spend/call.ts";
import { type LogCursor, newLogCursor, type Transcript } from "./session.ts";

interface LogMark extends LogCursor<UsageState> {
  /** The log's stamp when it was last read to its end. */
  stamp: string;
  print: string;
}

/** How far each of a session's logs has been read, with the transcript under "". Serialisable. */
export type Marks = Record<string, LogMark>;

export interface Scan {
  readonly marks: Marks;
  /** The calls found after the marks. */
  readonly calls: Calls;
  /** The earlier marks held, so `calls` adds to what was found before. Otherwise it replaces it. */
  readonly resumed: boolean;
  /** Nothing has changed since the earlier marks. */
  readonly still: boolean;
  /** Files that could not be read, each with the reason. */
  readonly faults: readonly string[];
}

const NEVER = Number.POSITIVE_INFINITY;
const MAX_FORKS = 64;

/** False when time ran out first. */
function readOn(sessions: Sessions, log: string, mark: LogMark, calls: Calls, deadline: number): boolean {
  const { store, usage, recognises } = sessions;
  const wanted = (line: Buffer) => !mark.recognised || (usage.mayMatter?.(line, mark.state) ?? true);
  for (const row of store.rows(log, mark, wanted)) {
    mark.recognised ||= recognises(row);
    for (const call of usage.callsIn(row, mark.state)) addCall(calls, call);
    if (deadline !== NEVER && timeLeft(deadline) < 0) return false;
  }
  return true;
}

/**
 * What a fork's parent had spent. The client carries all of it over, but copies no subagent's rows and none from
 * before a compaction. `lineage` holds the forks below, since files may name each other.
 */
export function inheritedCalls(
  { host, path: fork }: Transcript,
  { parent = "", forkedAt }: UsageState,
  deadline = NEVER,
  lineage: readonly string[] = [],
): Call[] {
  const path = forkedAt ? host.sessions.usage.parentOf?.(fork, parent) : undefined;
  if (!forkedAt || !path || lineage.includes(path) || lineage.length > MAX_FORKS) return [];
  const { calls } = scanSession({ host, path }, undefined, deadline, [...lineage, fork]);
  return [...calls.values()]
    .filter(({ at }) => at < forkedAt)
    .map((call) => ({ ...call, marks: call.marks | CallMark.inherited }));
}

/** Reads what is new in a session's logs, moving `earlier` on. At the deadline it stops, and the next scan goes on. */
export function scanSession(
  { host, path: transcript }: Transcript,
  earlier?: Marks,
  deadline = NEVER,
  lineage: readonly string[] = [],
): Scan {
  const faults: string[] = [];
  function attempt<T>(path: string, work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      faults.push(`${path} cannot be read (${code ?? message})`);
      return undefined;
    }
  }

  const { store, usage, otherLogs } = host.sessions;
  const paths = [transcript, ...(attempt(transcript.replace(/\.jsonl$/, ""), () => otherLogs(transcript)) ?? [])];
  const files = paths.map((path) => {
    const name = path === transcript ? "" : path;
    return { path, name, stamp: attempt(path, () => store.stat(path).stamp), mark: earlier?.[name] };
  });
  const intact = files.filter(
    ({ path, stamp, mark }) =>
      stamp && mark && (mark.stamp === stamp || mark.print === store.fingerprint(path, mark.offset)),
  );
  const resumed = earlier !== undefined && intact.length === Object.keys(earlier).length;
  const marks = resumed ? earlier : {};
  const calls: Calls = new Map();
  let still = resumed;
  for (const { path, name, stamp } of files) {
    if (!stamp || marks[name]?.stamp === stamp) continue;
    still = false;
    const mark = marks[name] ?? { ...newLogCursor(usage.newState(path, transcript)), stamp: "", print: "" };
    marks[name] = mark;
    const adopted = mark.state.forkedAt;
    attempt(path, () => {
      mark.stamp = readOn(host.sessions, path, mark, calls, deadline) ? stamp : "";
      mark.print = store.fingerprint(path, mark.offset);
    });
    if (!adopted)
      for (const call of inheritedCalls({ host, path }, mark.state, deadline, lineage)) addCall(calls, call);
  }
  return { marks, calls, resumed, still, faults };
}

export const quotaIn = (marks: Marks): QuotaReading[] => Object.values(marks).flatMap(({ state }) => state.quota ?? []);

export const compactionsIn = (marks: Marks): number[] => Object.values(marks).flatMap(({ state }) => state.compactedAt);
