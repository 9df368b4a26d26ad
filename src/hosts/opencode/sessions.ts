import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { numberOf, textOf } from "../../kernel/text/json.ts";
import type { ListedSession, Sessions } from "../sessions.ts";
import { openCodeDatabase } from "./home.ts";
import { listDatabase } from "./store/database.ts";
import { listExports } from "./store/exports.ts";
import { listDescendants, readSessionHead, sessionStore } from "./store/index.ts";
import { splitLog } from "./store/log-names.ts";
import { SESSION_ROW } from "./store/rows.ts";
import { openCodeEvents } from "./transcript/events.ts";
import { openCodeUsage } from "./transcript/usage.ts";

/** A database that cannot be read must not keep the other hosts' sessions from being listed. */
function tryListing(database: string): { readonly sessions: ListedSession[]; readonly gap?: string } {
  try {
    return { sessions: existsSync(database) ? listDatabase(database) : [] };
  } catch (error) {
    return { sessions: [], gap: `OpenCode's sessions in ${database} cannot be read (${(error as Error).message})` };
  }
}

export const openCodeSessions: Sessions = {
  store: sessionStore,
  events: openCodeEvents,
  usage: openCodeUsage,
  folder: () => dirname(openCodeDatabase()),
  listAll: () => tryListing(openCodeDatabase()).sessions,
  listUnder: (folder) => [...tryListing(join(folder, "opencode.db")).sessions, ...listExports(folder)],
  findListingGap: (folder) => tryListing(folder ? join(folder, "opencode.db") : openCodeDatabase()).gap,
  recognises: (row) => row === SESSION_ROW,
  idOf: (log) => splitLog(log)?.id ?? (textOf(readSessionHead(log).id) || basename(log, ".json")),
  startFolderOf: (log) => textOf(readSessionHead(log).directory),
  otherLogs: listDescendants,
  timeOf: (row) => numberOf(row.at),
};
