import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { DEFAULT_HOST, HOSTS } from "../../hosts/index.ts";
import type { ListedSession } from "../../hosts/sessions.ts";
import { belongsTo, inEveryCheckout, sharedName } from "../../io/project/worktrees.ts";
import { UsageError } from "../../kernel/model/usage-error.ts";
import { recogniseHost } from "./recognise.ts";
import type { Session, SessionHost } from "./session.ts";

type Hosts = readonly SessionHost[];

export const sortNewestFirst = <T extends ListedSession>(sessions: T[]): T[] =>
  sessions.sort((a, b) => b.modifiedMs - a.modifiedMs || (a.path < b.path ? -1 : 1));

/** Every host's part of a list, newest first. */
export const gatherSessions = (
  list: (host: SessionHost) => readonly ListedSession[],
  hosts: Hosts = HOSTS,
): Session[] => sortNewestFirst(hosts.flatMap((host) => list(host).map((session) => ({ ...session, host }))));

/** One host's sessions that were started in these projects, or in a subfolder that is no project of its own. */
export function listSessionsStartedIn({ sessions }: SessionHost, projects: readonly string[]): ListedSession[] {
  if (sessions.listStartedIn) return sessions.listStartedIn(projects);
  const isOurs = belongsTo(projects);
  return sessions.listAll().filter(({ path }) => isOurs(sessions.startFolderOf(path)));
}

/** A main checkout's sessions include those of its worktrees. A worktree has only its own. */
export function projectSessions(project: string, hosts?: Hosts): Session[] {
  const projects = sharedName(project) === project ? inEveryCheckout(project) : [project];
  return gatherSessions((host) => listSessionsStartedIn(host, projects), hosts);
}

export const allSessions = (hosts?: Hosts): Session[] => gatherSessions(({ sessions }) => sessions.listAll(), hosts);

/** Every session under a folder that the user named, without its subagents' files. */
export function sessionsUnder(folder: string, hosts?: Hosts): Session[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw new UsageError(`${folder} is not a folder.`);
  const listed = gatherSessions(({ sessions }) => sessions.listUnder(resolve(folder)), hosts);
  return listed.filter(({ host, path }) => recogniseHost(path) === host);
}

/** Why the lists above may lack some of these hosts' sessions. */
export const findListingGaps = (hosts: Hosts = HOSTS, folder?: string): string[] =>
  hosts.flatMap(({ sessions }) => sessions.findListingGap?.(folder && resolve(folder)) ?? []);

/** The hosts worth naming in a message: those asked for, or else the default one and any that keeps sessions here. */
export const hostsInUse = (hosts: Hosts = HOSTS): SessionHost[] =>
  hosts.filter((host) => hosts !== HOSTS || host === DEFAULT_HOST || existsSync(host.sessions.folder()));

/** Where a project's sessions are looked for, or with no project, everyone's. */
export const describeFolders = (project?: string, hosts?: Hosts): string =>
  hostsInUse(hosts)
    .map(({ sessions }) => sessions.folder(project))
    .join(", ");
