import { join } from "node:path";
import { isObject } from "../../../kernel/text/json.ts";
import type { Sessions } from "../../sessions.ts";
import { codexHome } from "../home.ts";
import { eventFormat } from "../rollout/events.ts";
import { readTime } from "../rollout/thread.ts";
import { usageFormat } from "../rollout/usage.ts";
import { findOrigin } from "./files.ts";
import { readHead } from "./heads.ts";
import { listStartedIn, listStrays, listUnder, readSessionId, readStartFolder } from "./list.ts";
import { rolloutStore } from "./store.ts";
import { listSubagents } from "./subagents.ts";

const ROW_TYPES: readonly unknown[] = ["session_meta", "turn_context", "response_item", "event_msg"];

function nameAgents(transcript: string, agents: readonly string[]): string[] {
  const heads = listSubagents(transcript).map(readHead);
  return agents.map((agent) => heads.find((head) => head?.id === agent)?.label ?? "");
}

export const sessions: Sessions = {
  store: rolloutStore,
  events: eventFormat,
  usage: { ...usageFormat, parentOf: findOrigin, nameAgents },
  folder: () => join(codexHome(), "sessions"),
  listAll: () => listStartedIn(),
  listUnder,
  listStartedIn,
  listStrays,
  recognises: (row) => ROW_TYPES.includes(row.type) && isObject(row.payload),
  idOf: readSessionId,
  startFolderOf: readStartFolder,
  otherLogs: listSubagents,
  timeOf: readTime,
};
