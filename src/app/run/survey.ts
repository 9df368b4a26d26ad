// Finds the sessions that one call of an agent is writing.
import type { Host } from "../../hosts/host.ts";
import { HOSTS } from "../../hosts/index.ts";
import type { ListedSession } from "../../hosts/sessions.ts";
import type { Census, Family } from "../../io/child/family.ts";
import { findReaders, readFolderOf } from "../../io/child/process-table.ts";
import { projectOf } from "../../io/project/find-project.ts";
import { belongsTo } from "../../io/project/worktrees.ts";
import type { Blindness } from "../../kernel/run/outcome.ts";
import { chooseOwn, type Suspect, Tie } from "../../kernel/run/own-sessions.ts";
import { listSessionsStartedIn } from "../sessions/list.ts";
import type { Session } from "../sessions/session.ts";
import { type Client, findClients, findHostsIn, findUnsaved, recogniseClient } from "./clients.ts";
import { type Tail, tailSession } from "./tail.ts";

export interface OwnSession extends Session {
  readonly host: Host;
  readonly tail: Tail;
}

export interface Survey {
  readonly own: readonly OwnSession[];
  readonly isDoubtful: boolean;
  /** When a client was first seen among the call's processes, by `performance.now()`. */
  readonly clientSince: number | undefined;
  /** A client is still at work, though the command that started it may have ended. */
  readonly isBusy: boolean;
  readonly blindness: Blindness | undefined;
}

/** A session that has been written to since the call began. */
interface Stirred extends OwnSession {
  readonly seenAt: number;
  /** Whose process was seen to have it. */
  holder?: "ours" | "other";
  isHeldNow?: boolean;
}

/** Older clients leave no sign of which session is theirs. */
const PROOF_WAIT_MS = 10_000;
/** A database cannot be read while the client is making it. */
const GAP_WAIT_MS = 2000;

const stampOf = ({ size, modifiedMs }: ListedSession): string => `${size} ${modifiedMs}`;

/** A script may change folder before it starts the agent, so every project's sessions are looked at. */
function listSessions(host: Host, project: string): { sessions: ListedSession[]; gap?: string } {
  try {
    const sessions = host.sessions.listAll();
    return { sessions, gap: sessions.length === 0 ? host.sessions.findListingGap?.() : undefined };
  } catch {
    // The folder that cannot be read may be another project's.
    try {
      return { sessions: listSessionsStartedIn(host, [project]) };
    } catch (error) {
      return { sessions: [], gap: (error as Error).message.replace(/\.$/, "") };
    }
  }
}

function noteHolder(session: Stirred, { members, others }: Census): void {
  const { headless } = session.host;
  const holders = headless?.findHolders?.(session) ?? [];
  if (headless?.keepsTranscriptOpen) {
    const clients = [...members, ...(session.holder ? [] : others)].filter(
      ({ readArgs }) => recogniseClient(readArgs()) === session.host,
    );
    holders.push(
      ...findReaders(
        session.path,
        clients.map(({ pid }) => pid),
      ),
    );
  }
  session.isHeldNow = members.some(({ pid }) => holders.includes(pid));
  if (session.isHeldNow) session.holder = "ours";
  else if (others.some(({ pid }) => holders.includes(pid))) session.holder ??= "other";
}

/** Call this just before the agent is started. Each call of what it returns looks again. */
export function beginSurvey(family: Family, command: readonly string[], project: string): () => Survey {
  const listed = HOSTS.flatMap((host) => listSessions(host, project).sessions);
  const before = new Map(listed.map((session) => [session.path, stampOf(session)]));
  const since = Date.now();
  const stirred = new Map<string, Stirred>();
  const clients = new Map<number, Client & { readonly seenAt: number }>();
  const gapSince = new Map<Host, number>();
  const [words, folders] = [new Set<string>(), new Set([project])];
  let blindness: Blindness | undefined;

  function noteWords(args: readonly string[]): void {
    for (const arg of args) words.add(arg.trim()).add(arg.replace(/^--[\w-]{1,40}=/, "").trim());
  }

  function noteClients({ members }: Census): Client[] {
    const living = findClients(members);
    for (const client of living) {
      clients.set(client.pid, { ...client, seenAt: clients.get(client.pid)?.seenAt ?? performance.now() });
      noteWords(client.args);
      folders.add(readFolderOf(client.pid) ?? project);
      if (!client.isNested) blindness ??= findUnsaved(client.host, client.args);
    }
    return living;
  }

  function noteSessions(host: Host, isInUse: boolean): void {
    const { sessions, gap } = listSessions(host, project);
    const now = performance.now();
    if (!gap || !isInUse) gapSince.delete(host);
    else if (!gapSince.has(host)) gapSince.set(host, now);
    else if (now - (gapSince.get(host) ?? now) > GAP_WAIT_MS) blindness ??= { cause: "unreadable", detail: gap };
    for (const session of sessions) {
      if (session.size === 0 || stirred.has(session.path) || before.get(session.path) === stampOf(session)) continue;
      stirred.set(session.path, {
        ...session,
        host,
        tail: tailSession({ host, path: session.path }, since),
        seenAt: now,
      });
    }
  }

  function findTie(session: Stirred, isNearby: (folder: string) => boolean): Suspect["tie"] | undefined {
    const { holder, host, id, path, tail } = session;
    if (holder === "ours" || words.has(id)) return Tie.proven;
    if (holder === "other" || !isNearby(host.sessions.startFolderOf(path))) return undefined;
    tail.readOn();
    if (tail.prompts.some((prompt) => prompt && words.has(prompt))) return Tie.prompted;
    if (!before.has(path)) return Tie.begun;
    return tail.prompts.length > 0 ? Tie.resumed : undefined;
  }

  const willGiveProof = ({ host: { headless }, isProgram, pid }: Client): boolean =>
    isProgram &&
    Boolean(headless?.findHolders ?? (headless?.keepsTranscriptOpen && process.platform !== "win32")) &&
    performance.now() - (clients.get(pid)?.seenAt ?? 0) < PROOF_WAIT_MS;

  noteWords(command);
  return () => {
    // Sessions come first: whoever wrote one that is listed was running before the census.
    const inUse = [...findHostsIn(command), ...[...clients.values()].map(({ host }) => host)];
    for (const host of HOSTS) noteSessions(host, inUse.includes(host));
    const census = family.takeCensus();
    const living = noteClients(census);
    const isNearby = belongsTo([...folders].map(projectOf));
    const suspects = [...stirred.values()].flatMap((session) => {
      noteHolder(session, census);
      const tie = findTie(session, isNearby);
      return tie ? [{ session, tie, seenAt: session.seenAt }] : [];
    });
    const started = [...clients.values()].filter(({ isRelaunch }) => !isRelaunch);
    const choices = HOSTS.map((host) =>
      chooseOwn(
        suspects.filter(({ session }) => session.host === host),
        {
          clients: started.filter((client) => client.host === host).length,
          isRecognised: started.length > 0,
          awaitsProof: living.some((client) => client.host === host && willGiveProof(client)),
        },
      ),
    );
    const own = choices.flatMap((choice) => choice.own.map(({ session }) => session));
    return {
      own,
      isDoubtful: choices.some(({ isDoubtful }) => isDoubtful),
      clientSince: started[0]?.seenAt,
      isBusy: own.length === 0 ? living.length > 0 : own.some(({ isHeldNow }) => isHeldNow),
      blindness,
    };
  };
}
