// A fork carries on its parent's cost, but its file shows all of that only once it has a response of its own.
import { existsSync } from "node:fs";
import { basename, dirname } from "node:path";
import { forkRequest } from "../../hosts/claude-code/hook/client-process.ts";
import { allSessions, newestFirst, type Session, sessionsIn } from "../../hosts/claude-code/sessions/list.ts";
import { type Owner, recordExtension } from "../../io/ledger/spend.ts";
import { once, sessionStream } from "../../io/ledger/streams.ts";
import { type Account, haltingCeilings } from "../../kernel/policy/budget.ts";
import { type Metered, type Metering, meterSession } from "./session.ts";

function findSession(id: string, folder: string): Session | undefined {
  const isNamed = (session: Session) => session.id === id;
  return sessionsIn(folder).find(isNamed) ?? allSessions().find(isNamed);
}

/** At its first prompt a fork has no file, and only the client's command line names the parent. */
function findParent(transcript: string, { freshForkOf }: Metered): Session | undefined {
  const folder = dirname(transcript);
  if (freshForkOf) return findSession(freshForkOf, folder);
  const request = existsSync(transcript) ? undefined : forkRequest();
  if (request === "latest") return newestFirst(sessionsIn(folder))[0];
  return request && findSession(basename(request.resume, ".jsonl"), folder);
}

/** A session's total. Under a session ceiling that halts, a fork with no response of its own is still its parent. */
export function meterThroughForks(metering: Metering, forks: readonly string[] = []): Metered & { sessionId: string } {
  const { sessionId, transcript, config } = metering;
  const own = { ...meterSession(metering), sessionId };
  const { session, tokens } = haltingCeilings(config);
  const parent = session + tokens > 0 && !forks.includes(sessionId) ? findParent(transcript, own) : undefined;
  if (!parent) return own;
  return meterThroughForks({ ...metering, sessionId: parent.id, transcript: parent.path }, [...forks, sessionId]);
}

/** What was allowed to the parent goes with what it spent. */
export function inheritExtensions(fork: Owner, parent: Account, now: number): void {
  if (parent.sessionId === fork.sessionId || !once(sessionStream(fork.sessionId), "forked", false)) return;
  recordExtension(fork, { ...parent.extended, window: 0 }, now, now);
}
