import { statSync } from "node:fs";
import { join } from "node:path";
import { readAt } from "../../../io/fs/lines.ts";
import { type Cursor, newCursor, readRows } from "../../../io/fs/rows.ts";
import type { Event, Happening } from "../../../kernel/model/event.ts";
import type { JsonObject } from "../../../kernel/text/json.ts";
import { baseName } from "../../../kernel/text/paths.ts";
import { sessionFolder, subagentFiles } from "../sessions/files.ts";
import { eventOf } from "./events.ts";
import { mayMatter } from "./sieve.ts";

const SAVED_OUTPUT_BYTES = 2 ** 16;

export interface Listener {
  /** Sees every row that is parsed, whether or not it is an event. */
  readonly onRow?: (row: JsonObject, file: string) => void;
  /** With this, the session's own lines are parsed only when they may matter. */
  readonly isAwaited?: (callId: string) => boolean;
}

interface Stream {
  readonly file: string;
  readonly cursor: Cursor;
  readonly rows: Generator<JsonObject>;
  next?: Event;
}

/** The end of a large output, from the session's own folder: the path in the row is never trusted. */
function withSavedOutput(happening: Happening, transcript: string): Happening {
  if (happening.type !== "result" || !happening.savedTo || happening.task) return happening;
  try {
    const path = join(sessionFolder(transcript), "tool-results", baseName(happening.savedTo));
    const { size } = statSync(path);
    const bytes = Buffer.allocUnsafe(Math.min(size, SAVED_OUTPUT_BYTES));
    const output = bytes.toString("utf8", 0, readAt(path, bytes, size - bytes.length));
    return { ...happening, output, truncated: false, savedTo: undefined };
  } catch {
    return happening;
  }
}

/** Reads a session and its subagents side by side, in the order in which things happened. */
export function openEvents(transcript: string, cursors: Record<string, Cursor>, { onRow, isAwaited }: Listener = {}) {
  function open(file: string): Stream {
    const cursor = { ...(cursors[file] ?? newCursor()) };
    const wanted =
      isAwaited && file === transcript
        ? (line: Buffer) => cursor.offset === 0 || mayMatter(line, isAwaited)
        : undefined;
    return { file, cursor, rows: readRows(file, cursor, wanted) };
  }

  /** `cursors` never passes an event that has not been handed over, so the reading can be saved at any point. */
  function advance(stream: Stream): Event | undefined {
    cursors[stream.file] = { ...stream.cursor };
    for (let step = stream.rows.next(); !step.done; step = stream.rows.next()) {
      onRow?.(step.value, stream.file);
      const event = eventOf(step.value);
      if (!event) continue;
      const { uuid, at, cwd } = event;
      const happenings = event.happenings.map((happening) => withSavedOutput(happening, transcript));
      return { uuid, at, cwd, happenings, bySubagent: event.bySubagent || stream.file !== transcript };
    }
    cursors[stream.file] = { ...stream.cursor };
    return undefined;
  }

  const main = open(transcript);
  let subagents = subagentFiles(transcript).map(open);
  for (const stream of subagents) stream.next = advance(stream);

  return {
    /** The session's own next event. Asking for another marks this one as handled. */
    next: (): Event | undefined => advance(main),
    /** The subagents' events up to a moment. */
    *subagentsUntil(at: number): Generator<Event> {
      for (;;) {
        subagents = subagents.filter(({ next }) => next);
        const first = subagents.reduce(
          (best, each) => ((each.next?.at ?? 0) < (best?.next?.at ?? 0) ? each : best),
          subagents[0],
        );
        if (!first?.next || first.next.at > at) return;
        yield first.next;
        first.next = advance(first);
      }
    },
  };
}
