import { statSync } from "node:fs";
import { belongsTo, inEveryCheckout } from "../../../io/project/worktrees.ts";
import { UsageError } from "../../../kernel/model/usage-error.ts";
import { baseName } from "../../../kernel/text/paths.ts";
import type { ListedSession } from "../../sessions.ts";
import { codexHome } from "../home.ts";
import { isEdit, readIdInName } from "../rollout/names.ts";
import { isTooPacked } from "./compressed.ts";
import { listLogsUnder, listRollouts } from "./files.ts";
import { prepareHeads, readHead } from "./heads.ts";
import { noteRollouts } from "./subagents.ts";

export const readSessionId = (path: string): string =>
  readHead(path)?.id ?? readIdInName(path) ?? baseName(path).replace(/\.jsonl.*/, "");

export const readStartFolder = (path: string): string => readHead(path)?.cwd ?? "";

function describe(path: string): ListedSession[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return [];
  return [{ id: readSessionId(path), path, modifiedMs: stats.mtimeMs, size: stats.size }];
}

/** Leaves out subagents, and the files that an edit of an earlier prompt has replaced. */
function pickSessions(paths: readonly string[]): string[] {
  const edits = new Map<string | undefined, string>();
  for (const name of paths.filter(isEdit).map(baseName).sort()) edits.set(readIdInName(name), name);
  return paths.filter((path) => {
    const head = readHead(path);
    if (!head) return readIdInName(path) !== undefined;
    return !head.isSubagent && baseName(path) >= (edits.get(head.id) ?? "");
  });
}

let listed: readonly string[] = [];

function listHome(): readonly string[] {
  try {
    listed = listRollouts(codexHome());
  } catch (error) {
    const { code, path } = error as NodeJS.ErrnoException;
    throw new UsageError(`Cannot read the folder ${path} (${code}).`);
  }
  noteRollouts(codexHome(), listed);
  return listed;
}

/** Nothing says where a compressed rollout that cannot be read was started, so every project is told of it. */
function narrowTo(projects: readonly string[] | undefined, paths: readonly string[]): readonly string[] {
  if (!projects) return paths;
  const isOurs = belongsTo(projects);
  return paths.filter((path) => (readHead(path) ? isOurs(readStartFolder(path)) : isTooPacked(path)));
}

export const listStartedIn = (projects?: readonly string[]): ListedSession[] =>
  pickSessions(narrowTo(projects, listHome())).flatMap(describe);

export function listUnder(folder: string): ListedSession[] {
  const paths = listLogsUnder(folder);
  prepareHeads(paths);
  return pickSessions(paths).flatMap(describe);
}

/** Replaced files, and subagents whose parent is gone or unnamed, among the rollouts that were just listed. */
export function listStrays(sessions: readonly ListedSession[], project: string | undefined): ListedSession[] {
  const [threads, paths] = [new Set(listed.map(readSessionId)), new Set(sessions.map(({ path }) => path))];
  const strays = listed.filter((path) => {
    const head = readHead(path);
    return head && !paths.has(path) && !threads.has(head.parent);
  });
  return narrowTo(project === undefined ? undefined : inEveryCheckout(project), strays).flatMap(describe);
}
