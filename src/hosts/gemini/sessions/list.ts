// tmp/PROJECT/chats/ holds a project's sessions, and in a folder named for each, its subagents.
import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { listFilesUnder, listFolder } from "../../../io/fs/list-folder.ts";
import { newCursor } from "../../../io/fs/rows.ts";
import { belongsTo } from "../../../io/project/worktrees.ts";
import type { JsonObject } from "../../../kernel/text/json.ts";
import type { ListedSession } from "../../sessions.ts";
import { geminiHome } from "../home.ts";
import { isResponse, listTexts } from "../transcript/rows.ts";
import { chatStore, readHead } from "./store.ts";

const CHAT = /\.jsonl?$/;
const SESSION_ID = /"sessionId"\s{0,8}:\s{0,8}"([\w-]{1,200})"/;
const SUBAGENT = /"kind"\s{0,8}:\s{0,8}"subagent"/;
const WORKSPACE = /^- \*\*Workspace Directories:\*\*\n {2}- (.{1,4096})$/m;
/** The client opens a file as it starts, before any prompt. Only one this small is searched for a response. */
const MAYBE_EMPTY_BYTES = 2 ** 16;

export const projectsFolder = (): string => join(geminiHome(), "tmp");

export const readSessionId = (path: string): string =>
  SESSION_ID.exec(readHead(path))?.[1] ?? basename(path).replace(CHAT, "");

/** The folder that one of the client's project folders stands for, or "". */
function readProjectRoot(folder: string): string {
  try {
    return readFileSync(join(folder, ".project_root"), "utf8").trim();
  } catch {
    return "";
  }
}

function findRow(path: string, isWanted: (row: JsonObject) => boolean): JsonObject | undefined {
  for (const row of chatStore.rows(path, newCursor())) if (isWanted(row)) return row;
  return undefined;
}

/** A copy that is kept elsewhere still names its folder in what the client first told the model. */
export function readStartFolder(path: string): string {
  try {
    const root = basename(dirname(path)) === "chats" ? readProjectRoot(dirname(dirname(path))) : "";
    return (
      root || (WORKSPACE.exec(listTexts(findRow(path, ({ type }) => type === "user")?.content)[0] ?? "")?.[1] ?? "")
    );
  } catch {
    return "";
  }
}

function describe(path: string): ListedSession[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  // To resume an older client's document, a newer one copies it into a JSONL file beside it.
  if (!stats?.isFile() || existsSync(`${path}l`) || SUBAGENT.test(readHead(path))) return [];
  const cursor = newCursor();
  const hasNoResponse = () =>
    ![...chatStore.rows(path, cursor)].some(isResponse) && cursor.skipped === 0 && !cursor.torn;
  const isEmpty = stats.size < MAYBE_EMPTY_BYTES && SESSION_ID.test(readHead(path)) && hasNoResponse();
  return [{ id: readSessionId(path), path, modifiedMs: stats.mtimeMs, size: isEmpty ? 0 : stats.size }];
}

/** In these projects, or in all. */
export function listSessions(projects?: readonly string[]): ListedSession[] {
  const isOurs = projects && belongsTo(projects);
  return listFolder(projectsFolder())
    .map(({ name }) => join(projectsFolder(), name))
    .filter((folder) => !isOurs || isOurs(readProjectRoot(folder)))
    .flatMap((folder) => listFilesUnder(join(folder, "chats"), CHAT, 0))
    .flatMap(describe);
}

export const listUnder = (folder: string): ListedSession[] =>
  listFilesUnder(folder, CHAT)
    .filter((path) => readHead(path).includes('"projectHash"'))
    .flatMap(describe);

export const listSubagents = (transcript: string): string[] =>
  listFilesUnder(join(dirname(transcript), readSessionId(transcript)), /\.jsonl$/).sort();
