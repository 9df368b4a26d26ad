import type { Event } from "../../kernel/model/event.ts";
import type { QuotaReading } from "../../kernel/policy/quota.ts";
import { addCall, CallMark, type Calls } from "../../kernel/spend/call.ts";
import { type EventCursors, readEvents } from "../sessions/read-events.ts";
import { compactionsIn, type Marks, quotaIn, scanSession } from "../sessions/scan-usage.ts";
import { countSkipped, describeForeign, isForeign, type Transcript } from "../sessions/session.ts";

/** What a session has gained since a moment. A resumed or forked one has a past, which is left out. */
export interface Tail {
  readonly calls: Calls;
  readonly prompts: string[];
  /** The last thing on record is the agent's answer, with no tool call or prompt after it. */
  hasAnswered: boolean;
  /** Why some of it cannot be read. */
  faults: readonly string[];
  skipped: number;
  compactedAt: readonly number[];
  /** The latest readings of the plan in its logs, which may be from before that moment. */
  quota: readonly QuotaReading[];
  /** How many times `readOn` has found something new. */
  reads: number;
  readOn(): void;
}

export function tailSession(transcript: Transcript, since: number): Tail {
  const cursors: EventCursors = {};
  let marks: Marks | undefined;
  // A row with no time may be a new one.
  const isNew = (at: number) => at === 0 || at >= since;

  function onEvent({ at, happenings, bySubagent }: Event): void {
    for (const happening of isNew(at) ? happenings : []) {
      if (happening.type === "input" && !bySubagent) tail.prompts.push(happening.text.trim());
      tail.hasAnswered = happening.type === "say" && !bySubagent;
    }
  }

  function readOn(): void {
    const scan = scanSession(transcript, marks);
    marks = scan.marks;
    // A file that has gone refunds nothing.
    tail.faults = scan.faults.filter((fault) => !fault.endsWith("(ENOENT)"));
    if (scan.still) return;
    tail.reads++;
    for (const call of scan.calls.values())
      if (isNew(call.at) && !(call.marks & CallMark.inherited)) addCall(tail.calls, call);
    if (isForeign(marks[""]) && marks[""]?.offset) tail.faults = [describeForeign(transcript)];
    tail.skipped = countSkipped(marks, false);
    tail.compactedAt = compactionsIn(marks).filter(isNew);
    tail.quota = quotaIn(marks);
    if (scan.faults.length === 0) readEvents(transcript, cursors, { onEvent });
  }

  const tail: Tail = {
    calls: new Map(),
    prompts: [],
    hasAnswered: false,
    faults: [],
    skipped: 0,
    compactedAt: [],
    quota: [],
    reads: 0,
    readOn,
  };
  return tail;
}
