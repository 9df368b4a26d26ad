import { basename } from "node:path";
import { jsonlFiles } from "../../../io/fs/log-store.ts";
import type { Sessions } from "../../sessions.ts";
import { eventFormat } from "../transcript/event-format.ts";
import { isTranscriptRow, timeOf } from "../usage/read-usage.ts";
import { usageFormat } from "../usage/usage-format.ts";
import { forkRequest, savesNothing } from "./client-process.ts";
import { subagentFiles } from "./files.ts";
import { listAll, listStartedIn, listUnder, sessionsFolder, sessionsHome, startFolderOf } from "./list.ts";
import { listStrays } from "./strays.ts";

export const sessions: Sessions = {
  store: jsonlFiles,
  events: eventFormat,
  usage: usageFormat,
  folder: (project) => (project === undefined ? sessionsHome() : sessionsFolder(project)),
  listAll,
  listUnder,
  listStartedIn,
  listStrays,
  recognises: isTranscriptRow,
  idOf: (transcript) => basename(transcript, ".jsonl"),
  startFolderOf,
  otherLogs: subagentFiles,
  timeOf,
  savesNothing,
  forkRequest,
};
