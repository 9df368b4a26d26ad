import { existsSync, lstatSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { sessionFolder, subagentFiles } from "../sessions/files.ts";
import { allSessions, type Session, sessionsFolder, sharedSessions } from "../sessions/list.ts";

export interface Source extends Session {
  /** Changes when any of the session's files does. */
  readonly stamp: string;
}

function statOf(path: string): Session {
  const { mtimeMs, size } = statSync(path);
  return { id: basename(path, ".jsonl"), path, modifiedMs: mtimeMs, size };
}

/**
 * What the list of sessions leaves out: a subagent's file, which older clients kept beside the sessions, and anything
 * with a transcript's name that is no file, which must be a fault and not $0.
 */
function strays(folder: string): Session[] {
  return (existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : []).flatMap((entry) => {
    const isAgent = entry.name.startsWith("agent-");
    if (!entry.name.endsWith(".jsonl") || (entry.isFile() && !isAgent)) return [];
    const path = join(folder, entry.name);
    if (statSync(path, { throwIfNoEntry: false })?.isFile()) return isAgent ? [statOf(path)] : [];
    return [{ id: entry.name, path, modifiedMs: lstatSync(path).mtimeMs, size: -1 }];
  });
}

// A background subagent writes on after its session's own file has gone quiet.
function withSubagents(session: Session): Source {
  try {
    const others = existsSync(sessionFolder(session.path)) ? subagentFiles(session.path).map(statOf) : [];
    const files = [session, ...others];
    const modifiedMs = files.reduce((latest, file) => Math.max(latest, file.modifiedMs), 0);
    return { ...session, modifiedMs, stamp: files.map((file) => `${file.id} ${file.size} ${file.modifiedMs}`).join() };
  } catch {
    // It is then read whatever its age, and the scan names the fault.
    return { ...session, modifiedMs: Date.now(), stamp: `${Date.now()}` };
  }
}

/** The sessions written to since a time, oldest first; with no project, those of every project. */
export function sourcesSince(project: string | undefined, since: number): Source[] {
  const sessions = project === undefined ? allSessions() : sharedSessions(project);
  const folders = new Set(sessions.map(({ path }) => dirname(path)));
  if (project) folders.add(sessionsFolder(project));
  return [...[...folders].flatMap(strays), ...sessions]
    .map(withSubagents)
    .filter(({ modifiedMs }) => modifiedMs >= since)
    .reverse();
}
