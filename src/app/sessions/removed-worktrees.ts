// Git forgets a worktree once it is removed, but the ledger still names the sessions that the hooks saw there.
import { readFileSync } from "node:fs";
import { spendStreams } from "../../io/ledger/spend.ts";
import { sharedName } from "../../io/project/worktrees.ts";
import { DAY_MS } from "../../kernel/text/duration.ts";
import { allSessions, projectSessions, sortNewestFirst } from "./list.ts";
import type { Session, SessionHost } from "./session.ts";

const SESSION = /"session":"([^"\\]{1,200})"/g;

/** The text is searched, since parsing every call of every day would cost far more. */
function idsInLedger(project: string, since: number): string[] {
  try {
    return spendStreams(project, since).flatMap((stream) => [
      ...new Set(Array.from(readFileSync(stream, "latin1").matchAll(SESSION), ([, id = ""]) => id)),
    ]);
  } catch {
    // Whoever reads a session's own record names the fault.
    return [];
  }
}

function withRemembered(project: string, listed: Session[], since: number, hosts?: readonly SessionHost[]): Session[] {
  if (sharedName(project) !== project) return listed;
  const missing = new Set(idsInLedger(project, since));
  for (const { id } of listed) missing.delete(id);
  return missing.size === 0
    ? listed
    : sortNewestFirst([...listed, ...allSessions(hosts).filter(({ id }) => missing.has(id))]);
}

/** As `projectSessions`, with those of worktrees that are gone. */
export const pastSessionsOf = (project: string, hosts?: readonly SessionHost[]): Session[] =>
  withRemembered(project, projectSessions(project, hosts), 0, hosts);

/** The newest of those that is not empty. */
export function latestSessionOf(project: string, hosts?: readonly SessionHost[]): Session | undefined {
  const listed = projectSessions(project, hosts);
  const isWritten = ({ size }: Session) => size > 0;
  return withRemembered(project, listed, (listed.find(isWritten)?.modifiedMs ?? 0) - DAY_MS, hosts).find(isWritten);
}
