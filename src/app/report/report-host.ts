// A report is read as one more kind of transcript, so that it replays through the very code that grades a session.
import type { EventFormat } from "../../hosts/sessions.ts";
import { jsonlFiles } from "../../io/fs/log-store.ts";
import { newCursor } from "../../io/fs/rows.ts";
import { type Config, DEFAULTS } from "../../kernel/config/config.ts";
import { CHECK_KINDS, DELIVERY_KINDS } from "../../kernel/model/review.ts";
import { readStep, toEvent } from "../../kernel/reproduction/step.ts";
import type { TaughtRunner } from "../../kernel/runners/invocation.ts";
import { type JsonObject, listOf, objectOf, textOf } from "../../kernel/text/json.ts";
import type { SessionHost } from "../sessions/session.ts";

const isHeading = (row: JsonObject): boolean => row.smelltest === "report";

const events: EventFormat<{ count: number }> = {
  newState: () => ({ count: 0 }),
  eventIn(row, state) {
    const step = readStep(row);
    return step && toEvent(step, state.count++);
  },
};

export const REPORT_HOST: SessionHost = {
  id: "report",
  name: "a report",
  sessions: {
    store: jsonlFiles,
    events,
    usage: { newState: () => ({ compactedAt: [] }), callsIn: () => [] },
    folder: () => "",
    listAll: () => [],
    listUnder: () => [],
    recognises: isHeading,
    idOf: () => "report",
    startFolderOf: () => "",
    otherLogs: () => [],
    timeOf: () => 0,
  },
};

/** A report's first row. Nothing for any other file. */
export function readReportHeading(path: string): JsonObject | undefined {
  try {
    const [first] = jsonlFiles.rows(path, newCursor());
    return first && isHeading(first) ? first : undefined;
  } catch {
    // Whoever reads the file next names the fault.
    return undefined;
  }
}

function readRunner({ command, kinds, pass, fail }: JsonObject): TaughtRunner {
  return {
    command: textOf(command),
    kinds: [...CHECK_KINDS, ...DELIVERY_KINDS].filter((kind) => listOf(kinds).includes(kind)),
    pass: textOf(pass) || undefined,
    fail: textOf(fail) || undefined,
  };
}

/** A report replays alike on every machine: by the defaults, and the runners that it names. */
export const readReportConfig = (heading: JsonObject): Config => ({
  ...DEFAULTS,
  runners: listOf(heading.runners).map(objectOf).map(readRunner),
});
