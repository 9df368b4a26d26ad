import { existsSync, lstatSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { ListedSession } from "../../sessions.ts";
import { sessionsFolder } from "./list.ts";

function straysIn(folder: string): ListedSession[] {
  return (existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : []).flatMap((entry) => {
    const isAgent = entry.name.startsWith("agent-");
    if (!entry.name.endsWith(".jsonl") || (entry.isFile() && !isAgent)) return [];
    const path = join(folder, entry.name);
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile()) return [{ id: entry.name, path, modifiedMs: lstatSync(path).mtimeMs, size: -1 }];
    return isAgent ? [{ id: basename(path, ".jsonl"), path, modifiedMs: stats.mtimeMs, size: stats.size }] : [];
  });
}

/**
 * What the list of sessions leaves out: a subagent's file, which older clients kept beside the sessions, and anything
 * with a transcript's name that is no file, which must be a fault and not $0.
 */
export function listStrays(sessions: readonly ListedSession[], project: string | undefined): ListedSession[] {
  const folders = new Set(sessions.map(({ path }) => dirname(path)));
  if (project) folders.add(sessionsFolder(project));
  return [...folders].flatMap(straysIn);
}
