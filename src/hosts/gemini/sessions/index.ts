import type { Sessions } from "../../sessions.ts";
import { eventFormat } from "../transcript/events.ts";
import { isHeader, isResponse, readTime } from "../transcript/rows.ts";
import { usageFormat } from "../transcript/usage.ts";
import { listSessions, listSubagents, listUnder, projectsFolder, readSessionId, readStartFolder } from "./list.ts";
import { chatStore } from "./store.ts";

export const sessions: Sessions = {
  store: chatStore,
  events: eventFormat,
  usage: usageFormat,
  folder: projectsFolder,
  listAll: () => listSessions(),
  listUnder,
  listStartedIn: listSessions,
  recognises: (row) => isHeader(row) || isResponse(row),
  idOf: readSessionId,
  startFolderOf: readStartFolder,
  otherLogs: listSubagents,
  timeOf: readTime,
};
