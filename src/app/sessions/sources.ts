import { inEveryCheckout } from "../../io/project/worktrees.ts";
import { gatherSessions, listSessionsStartedIn } from "./list.ts";
import type { Session, SessionHost } from "./session.ts";

export interface StampedSession extends Session {
  /** Changes when any of the session's logs does. */
  readonly stamp: string;
}

/** A background subagent writes on after its session's own log has gone quiet. Throws if a log cannot be read. */
export function stampSession(session: Session): StampedSession {
  const { otherLogs, store } = session.host.sessions;
  const others = otherLogs(session.path).map((log) => store.stat(log));
  const modifiedMs = others.reduce((latest, log) => Math.max(latest, log.modifiedMs), session.modifiedMs);
  const stamps = [`${session.id} ${session.size} ${session.modifiedMs}`, ...others.map(({ stamp }) => stamp)];
  return { ...session, modifiedMs, stamp: stamps.join() };
}

function toSource(session: Session): StampedSession {
  try {
    return stampSession(session);
  } catch {
    // It is then read whatever its age, and the scan names the fault.
    return { ...session, modifiedMs: Date.now(), stamp: `${Date.now()}` };
  }
}

/** The sessions written to since a time, oldest first: the project's in any worktree, or with none, everyone's. */
export function sourcesSince(
  project: string | undefined,
  since: number,
  hosts?: readonly SessionHost[],
): StampedSession[] {
  const projects = project === undefined ? undefined : inEveryCheckout(project);
  const sessions = gatherSessions((host) => {
    const listed = projects ? listSessionsStartedIn(host, projects) : host.sessions.listAll();
    return [...listed, ...(host.sessions.listStrays?.(listed, project) ?? [])];
  }, hosts);
  return sessions
    .map(toSource)
    .filter(({ modifiedMs }) => modifiedMs >= since)
    .reverse();
}
