// A fork carries on its parent's cost, but its file shows all of that only once it has a response of its own.

import { dirname } from "node:path";
import type { ListedSession } from "../../hosts/sessions.ts";
import { type Owner, recordExtension } from "../../io/ledger/spend.ts";
import { once, sessionStream } from "../../io/ledger/streams.ts";
import { type Account, haltingCeilings } from "../../kernel/policy/budget.ts";
import { sortNewestFirst } from "../sessions/list.ts";
import { isStored, type Transcript } from "../sessions/session.ts";
import { type Metered, type Metering, meterSession, transcriptOf } from "./session.ts";

/** At its first prompt a fork has no file, and only the client's command line names the parent. */
function findParent(fork: Transcript, { freshForkOf }: Metered): ListedSession | undefined {
  const { listUnder, listAll, idOf, forkRequest } = fork.host.sessions;
  const beside = () => sortNewestFirst(listUnder(dirname(fork.path)));
  const find = (id: string) => beside().find((each) => each.id === id) ?? listAll().find((each) => each.id === id);
  if (freshForkOf) return find(freshForkOf);
  const request = isStored(fork) ? undefined : forkRequest?.();
  if (request === "latest") return beside()[0];
  return request && find(idOf(request.resume));
}

/** A session's total. Under a session ceiling that halts, a fork with no response of its own is still its parent. */
export function meterThroughForks(metering: Metering, forks: readonly string[] = []): Metered & { sessionId: string } {
  const { sessionId, config } = metering;
  const own = { ...meterSession(metering), sessionId };
  const { session, tokens } = haltingCeilings(config);
  const parent =
    session + tokens > 0 && !forks.includes(sessionId) ? findParent(transcriptOf(metering), own) : undefined;
  if (!parent) return own;
  return meterThroughForks({ ...metering, sessionId: parent.id, transcript: parent.path }, [...forks, sessionId]);
}

/** What was allowed to the parent goes with what it spent. */
export function inheritExtensions(fork: Owner, parent: Account, now: number): void {
  if (parent.sessionId === fork.sessionId || !once(sessionStream(fork.sessionId), "forked", false)) return;
  recordExtension(fork, { ...parent.extended, window: 0 }, now, now);
}
