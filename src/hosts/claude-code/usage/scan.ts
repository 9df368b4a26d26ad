import { statSync } from "node:fs";
import { dirname, join } from "node:path";
import { fingerprint } from "../../../io/cache/checkpoint.ts";
import { type Cursor, newCursor, readRows } from "../../../io/fs/rows.ts";
import { timeLeft } from "../../../io/process/clock.ts";
import { addCall, type Call, type Calls, Mark } from "../../../kernel/spend/call.ts";
import { subagentFiles } from "../sessions/files.ts";
import { mayHoldUsage } from "./line-filter.ts";
import { callsIn, isTranscriptRow, needsEveryRow, newUsageReader, type UsageReader } from "./read-usage.ts";

interface FileMark extends Cursor {
  /** The size and times at which the file was last read to its end. */
  stamp: string;
  print: string;
  /** It holds at least one row of a transcript. */
  recognised: boolean;
  readonly reader: UsageReader;
}

/** How far each of a session's files has been read, by what its path adds to the transcript's. Serialisable. */
export type Marks = Record<string, FileMark>;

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
const SESSION_ID = /^[\w-]{1,128}$/;

function stampOf(path: string): string {
  const stats = statSync(path);
  // Opening a pipe would wait for ever.
  if (!stats.isFile()) throw new Error("not a regular file");
  return `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
}

function readOn(path: string, mark: FileMark, stamp: string, calls: Calls, deadline: number): void {
  const wanted = (line: Buffer) => !mark.recognised || needsEveryRow(mark.reader) || mayHoldUsage(line);
  let late = false;
  for (const row of readRows(path, mark, wanted)) {
    mark.recognised ||= isTranscriptRow(row);
    for (const call of callsIn(mark.reader, row)) addCall(calls, call);
    late = deadline !== NEVER && timeLeft(deadline) < 0;
    if (late) break;
  }
  mark.stamp = late ? "" : stamp;
  mark.print = fingerprint(path, mark.offset);
}

/**
 * What a fork's parent had spent. The client carries all of it over, but copies no subagent's rows and none from
 * before a compaction. `lineage` holds the forks below, since files may name each other.
 */
export function inheritedCalls(
  fork: string,
  reader: UsageReader,
  deadline = NEVER,
  lineage: readonly string[] = [],
): Call[] {
  const { parent = "", forkedAt } = reader;
  const path = join(dirname(fork), `${parent}.jsonl`);
  if (!forkedAt || !SESSION_ID.test(parent) || lineage.includes(path) || lineage.length > MAX_FORKS) return [];
  const { calls } = scanSession(path, undefined, deadline, [...lineage, fork]);
  return [...calls.values()]
    .filter(({ at }) => at < forkedAt)
    .map((call) => ({ ...call, marks: call.marks | Mark.inherited }));
}

/** Reads what is new in a session's files, moving `earlier` on. At the deadline it stops, and the next scan goes on. */
export function scanSession(
  transcript: string,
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

  const stem = transcript.replace(/\.jsonl$/, "");
  const paths = [transcript, ...(attempt(stem, () => subagentFiles(transcript)) ?? [])];
  const files = paths.map((path) => {
    const name = path === transcript ? "" : path.slice(stem.length);
    return { path, name, stamp: attempt(path, () => stampOf(path)), mark: earlier?.[name] };
  });
  const intact = files.filter(
    ({ path, stamp, mark }) => stamp && mark && (mark.stamp === stamp || mark.print === fingerprint(path, mark.offset)),
  );
  const resumed = earlier !== undefined && intact.length === Object.keys(earlier).length;
  const marks = resumed ? earlier : {};
  const calls: Calls = new Map();
  let still = resumed;
  for (const { path, name, stamp } of files) {
    if (!stamp || marks[name]?.stamp === stamp) continue;
    still = false;
    const mark = marks[name] ?? {
      ...newCursor(),
      stamp: "",
      print: "",
      recognised: false,
      reader: newUsageReader(path),
    };
    marks[name] = mark;
    const adopted = mark.reader.forkedAt;
    attempt(path, () => readOn(path, mark, stamp, calls, deadline));
    if (!adopted) for (const call of inheritedCalls(path, mark.reader, deadline, lineage)) addCall(calls, call);
  }
  return { marks, calls, resumed, still, faults };
}

export const compactionsIn = (marks: Marks): number[] =>
  Object.values(marks).flatMap(({ reader }) => reader.compactedAt);

export const skippedIn = (marks: Marks): number =>
  Object.values(marks).reduce((sum, mark) => sum + mark.skipped + Number(mark.torn), 0);

/** The session's own file has content, and none of it is a transcript's. */
export function isForeign(marks: Marks): boolean {
  const own = marks[""];
  return own !== undefined && !own.recognised && (own.offset > 0 || own.torn);
}
