import { statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { listFilesUnder, listFolder } from "../../io/fs/list-folder.ts";
import { jsonlFiles } from "../../io/fs/log-store.ts";
import { newCursor, readRows } from "../../io/fs/rows.ts";
import { UsageError } from "../../kernel/model/usage-error.ts";
import { type JsonObject, objectOf, textOf } from "../../kernel/text/json.ts";
import type { ListedSession, Sessions } from "../sessions.ts";
import { sessionsHome, TRANSCRIPT_NAME } from "./home.ts";
import { eventFormat } from "./transcript/events.ts";
import { isCopilotRow, readTime } from "./transcript/rows.ts";
import { usageFormat } from "./transcript/usage.ts";

function readFirstRow(path: string): JsonObject {
  try {
    return readRows(path, newCursor()).next().value ?? {};
  } catch {
    return {};
  }
}

const readStart = (path: string): JsonObject => objectOf(readFirstRow(path).data);

function nameAfterPath(path: string): string {
  return basename(path) === TRANSCRIPT_NAME ? basename(dirname(path)) : basename(path, ".jsonl");
}

const readId = (path: string): string => textOf(readStart(path).sessionId) || nameAfterPath(path);

function describe(path: string, id: string): ListedSession[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats?.isFile() ? [{ id, path, modifiedMs: stats.mtimeMs, size: stats.size }] : [];
}

function listAll(): ListedSession[] {
  const home = sessionsHome();
  try {
    return listFolder(home).flatMap((entry) => {
      // Early clients kept a file for each session, and no folder.
      const path = join(home, entry.name, entry.isFile() ? "" : TRANSCRIPT_NAME);
      return path.endsWith(".jsonl") ? describe(path, nameAfterPath(path)) : [];
    });
  } catch (error) {
    const { code, path = home } = error as NodeJS.ErrnoException;
    throw new UsageError(`Cannot read ${path} (${code}).`);
  }
}

export const sessions: Sessions = {
  store: jsonlFiles,
  events: eventFormat,
  usage: usageFormat,
  folder: sessionsHome,
  listAll,
  listUnder: (folder) =>
    listFilesUnder(folder, /\.jsonl$/)
      .filter((path) => isCopilotRow(readFirstRow(path)))
      .flatMap((path) => describe(path, readId(path))),
  recognises: isCopilotRow,
  idOf: readId,
  startFolderOf: (path) => textOf(objectOf(readStart(path).context).cwd),
  // Subagents write to the same file.
  otherLogs: () => [],
  timeOf: readTime,
};
