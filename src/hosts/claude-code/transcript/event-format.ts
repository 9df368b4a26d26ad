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

/** Where a large output is, in the session's own folder: the path in the row is never trusted. */
function findSavedOutput(happening: Happening, transcript: string): string | undefined {
  if (happening.type !== "result" || !happening.savedTo || happening.task) return undefined;
  return join(sessionFolder(transcript), "tool-results", baseName(happening.savedTo));
}

/** With the end of that output. */
function withSavedOutput(happening: Happening, path: string | undefined): Happening {
  if (happening.type !== "result" || !path) return happening;
  try {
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
    if (!event?.happenings.some((each) => findSavedOutput(each, transcript))) return event;
    const paths = event.happenings.map((each) => findSavedOutput(each, transcript));
    const happenings = event.happenings.map((each, index) => withSavedOutput(each, paths[index]));
    return { ...event, happenings, sideFiles: paths.flatMap((path) => path ?? []) };
  },
  responseIn(row) {
    if (row.type !== "assistant") return undefined;
    const name = textOf(objectOf(row.message).id) || textOf(row.uuid);
    return name && `${name} ${textOf(row.timestamp)}`;
  },
  sessionIdIn: (row) => textOf(row.sessionId),
};
