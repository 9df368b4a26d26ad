import { timeLeft } from "../../io/process/clock.ts";
import type { Event } from "../../kernel/model/event.ts";
import type { JsonObject } from "../../kernel/text/json.ts";
import { type LogCursor, newLogCursor, type Transcript } from "./session.ts";

/** By log. They never pass an event that has not been handed over, so they can be saved when time runs out. */
export type EventCursors = Record<string, LogCursor>;

export interface EventListener {
  /** When to stop, in epoch milliseconds. */
  readonly deadline?: number;
  /** Sees every row, whether or not it is an event. */
  readonly onRow?: (row: JsonObject, log: string) => void;
  /** Sees the transcript's next event, or nothing at its end, ahead of the other logs' events that precede it. */
  readonly onAhead?: (event: Event | undefined) => void;
  /** Told at the transcript's end, ahead of `onAhead`, if no other log has an event left to hand over. */
  readonly onCaughtUp?: () => void;
  readonly onEvent: (event: Event, isInTranscript: boolean) => void;
}

interface Thread {
  readonly events: Iterator<Event, undefined>;
  next: Event | undefined;
}

function* eventsOfLog(
  { host, path }: Transcript,
  log: string,
  cursors: EventCursors,
  { onRow, deadline }: EventListener,
): Generator<Event, undefined> {
  const { store, events, recognises } = host.sessions;
  const copy = (cursor: LogCursor) =>
    cursor.state && deadline !== undefined ? structuredClone(cursor) : { ...cursor };
  cursors[log] ??= newLogCursor(events.newState(log, path));
  const cursor = copy(cursors[log]);
  for (const row of store.rows(log, cursor)) {
    cursor.recognised ||= recognises(row);
    onRow?.(row, log);
    const event = events.eventIn(row, cursor.state, path);
    if (!event) continue;
    yield log === path ? event : { ...event, bySubagent: true };
    cursors[log] = copy(cursor);
  }
  cursors[log] = cursor;
}

/** Hands over the threads' events up to a moment, earliest first, and returns the threads that have more. */
function handOverUntil(threads: readonly Thread[], at: number, { onEvent }: EventListener): Thread[] {
  const timeOf = (thread: Thread | undefined) => thread?.next?.at ?? 0;
  for (let open = threads.filter(({ next }) => next); ; open = open.filter(({ next }) => next)) {
    const first = open.reduce((best, each) => (timeOf(each) < timeOf(best) ? each : best), open[0]);
    if (!first?.next || first.next.at > at) return open;
    onEvent(first.next, false);
    first.next = first.events.next().value;
  }
}

/** Reads on from the cursors, a session and its subagents side by side in order of time. False if time ran out. */
export function readEvents(transcript: Transcript, cursors: EventCursors, listener: EventListener): boolean {
  const { deadline, onAhead, onCaughtUp, onEvent } = listener;
  const open = (log: string) => eventsOfLog(transcript, log, cursors, listener);
  const own = open(transcript.path);
  let others: Thread[] = transcript.host.sessions
    .otherLogs(transcript.path)
    .map(open)
    .map((events) => ({ events, next: events.next().value }));
  for (;;) {
    const event = own.next().value;
    if (deadline !== undefined && timeLeft(deadline) < 0) return false;
    if (!event && others.every(({ next }) => !next)) onCaughtUp?.();
    onAhead?.(event);
    others = handOverUntil(others, event?.at ?? Number.POSITIVE_INFINITY, listener);
    if (!event) return true;
    onEvent(event, true);
  }
}
