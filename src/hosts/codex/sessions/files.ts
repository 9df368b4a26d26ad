// Every thread has a file of its own among all the others, in a folder for the day on which it started.
import { dirname, join } from "node:path";
import { listFilesUnder, listFolder } from "../../../io/fs/list-folder.ts";
import { baseName } from "../../../kernel/text/paths.ts";
import { isEdit, readIdInName } from "../rollout/names.ts";
import { readHead } from "./heads.ts";

const IN_HOME = /^(?<home>.*)[\\/](?:sessions[\\/]\d{4}[\\/]\d\d[\\/]\d\d|archived_sessions)$/;
const LOG = /\.jsonl(?:\.zst)?$/;

export const listLogsUnder = (folder: string, depth?: number): string[] => listFilesUnder(folder, LOG, depth);

/** `since` is a day, as 2026-01-31, and `date` is as much of one as the folder stands for. */
function listDaysSince(folder: string, since: string, date = ""): string[] {
  if (date.length > "yyyy-mm-".length) return listLogsUnder(folder, 0);
  return listFolder(folder)
    .filter(({ name }) => date + name >= since.slice(0, date.length + name.length))
    .flatMap(({ name }) => listDaysSince(join(folder, name), since, `${date}${name}-`));
}

/** The rollouts that were started on or after a day, archived or not. */
export function listRollouts(home: string, since = ""): string[] {
  const archived = listLogsUnder(join(home, "archived_sessions"), 0);
  return [
    ...listDaysSince(join(home, "sessions"), since),
    ...archived.filter((path) => baseName(path) >= `rollout-${since}`),
  ];
}

export const findHome = (path: string): string | undefined => IN_HOME.exec(dirname(path))?.groups?.home;

/** The files that may be related to one: those of its Codex home, or for a copy, those beside it. */
export function listAround(path: string, since = ""): string[] {
  const home = findHome(path);
  return home === undefined ? listLogsUnder(dirname(path), 0) : listRollouts(home, since);
}

/** A thread's files, oldest first. */
export const listThreadFiles = (near: string, thread: string | undefined): string[] =>
  listAround(near)
    .filter((path) => readIdInName(path) === thread)
    .sort((a, b) => (baseName(a) < baseName(b) ? -1 : 1));

/** The file that an edit of an earlier prompt replaced, or the one that a fork names. */
export function findOrigin(path: string, origin = ""): string | undefined {
  if (isEdit(path))
    return listThreadFiles(path, readIdInName(path)).findLast((each) => baseName(each) < baseName(path));
  const others = listAround(path).filter((other) => other !== path);
  const named = others.find((other) => other.replace(LOG, "").endsWith(origin));
  return named ?? others.find((other) => !readIdInName(other) && readHead(other)?.id === origin);
}
