import { statSync } from "node:fs";
import { join } from "node:path";
import { readAt } from "../../../io/fs/lines.ts";
import type { Happening } from "../../../kernel/model/event.ts";
import { objectOf, textOf } from "../../../kernel/text/json.ts";
import { baseName } from "../../../kernel/text/paths.ts";
import type { EventFormat } from "../../sessions.ts";
import { sessionFolder } from "../sessions/files.ts";
import { eventOf } from "./events.ts";

const SAVED_OUTPUT_BYTES = 2 ** 16;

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

/** Each row stands alone, so there is no state. */
export const eventFormat: EventFormat<undefined> = {
  newState: () => undefined,
  eventIn(row, _, transcript) {
    const event = eventOf(row);
    return event && { ...event, happenings: event.happenings.map((each) => withSavedOutput(each, transcript)) };
  },
  responseIn(row) {
    if (row.type !== "assistant") return undefined;
    const name = textOf(objectOf(row.message).id) || textOf(row.uuid);
    return name && `${name} ${textOf(row.timestamp)}`;
  },
  sessionIdIn: (row) => textOf(row.sessionId),
};
