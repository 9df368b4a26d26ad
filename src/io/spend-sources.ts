import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { sessionFolder, subagentFiles } from "./session-files.ts";
import { allSessions, projectSessions, type Session } from "./sessions.ts";

export interface Source extends Session {
  /** Changes when any of the session's files does. */
  readonly stamp: string;
}

function statOf(path: string): Session {
  const { mtimeMs, size } = statSync(path);
  return { id: basename(path, ".jsonl"), path, modifiedMs: mtimeMs, size };
}

/** Clients before 2.1 kept a subagent's file beside the sessions. */
const looseAgents = (folder: string): Session[] =>
  readdirSync(folder)
    .filter((name) => name.startsWith("agent-") && name.endsWith(".jsonl"))
    .map((name) => statOf(join(folder, name)));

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
  const sessions = project === undefined ? allSessions() : projectSessions(project);
  const folders = new Set(sessions.map(({ path }) => dirname(path)));
  return [...[...folders].flatMap(looseAgents), ...sessions]
    .map(withSubagents)
    .filter(({ modifiedMs }) => modifiedMs >= since)
    .reverse();
}
