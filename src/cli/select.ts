import { statSync } from "node:fs";
import { resolve } from "node:path";
import { REPORT_HOST, readReportHeading } from "../app/report/report-host.ts";
import { allSessions, describeFolders, findListingGaps, hostsInUse, projectSessions } from "../app/sessions/list.ts";
import { projectOfSession } from "../app/sessions/project.ts";
import { recogniseHost } from "../app/sessions/recognise.ts";
import { latestSessionOf } from "../app/sessions/removed-worktrees.ts";
import type { Session, SessionHost } from "../app/sessions/session.ts";
import { selfCommand } from "../io/process/own-program.ts";
import { loadConfig } from "../io/project/config.ts";
import type { Config } from "../kernel/config/config.ts";
import { UsageError } from "../kernel/model/usage-error.ts";
import type { Args, Flag } from "./command.ts";
import { chooseHosts } from "./host-flag.ts";
import { warn } from "./output.ts";

export const SELECTORS: Readonly<Record<string, Flag>> = {
  latest: { help: "This project's latest session" },
  session: { value: "ID", help: "The session with this id, or the only one whose id starts so" },
  transcript: { value: "PATH", help: "The session in this file, whichever agent wrote it" },
};

const MAX_LISTED = 5;

export const hasSelector = (args: Args): boolean => Object.keys(SELECTORS).some((flag) => args.has(flag));

function byPath(given: string, hosts: readonly SessionHost[]): Session {
  const path = resolve(given);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new UsageError(`There is no file at ${path}`);
  if (stats.isDirectory()) throw new UsageError(`${path} is a folder. --transcript takes one .jsonl file.`);
  if (!stats.isFile()) throw new UsageError(`${path} is not a regular file. Save the transcript to one first.`);
  const host = readReportHeading(path) ? REPORT_HOST : recogniseHost(path);
  if (host !== REPORT_HOST && !hosts.includes(host))
    throw new UsageError(`${path} is no transcript of ${hosts.map(({ name }) => name).join(" or ")}.`);
  return { host, id: host.sessions.idOf(path), path, modifiedMs: stats.mtimeMs, size: stats.size };
}

function byId(id: string, project: string, hosts: readonly SessionHost[]): Session {
  for (const list of [() => projectSessions(project, hosts), () => allSessions(hosts)]) {
    const matches = list().filter((session) => session.id.startsWith(id));
    const ids = [...new Set(matches.map((session) => session.id))];
    const match = ids.length === 1 ? matches[0] : matches.find((session) => session.id === id);
    if (match) return match;
    const listed = ids.slice(0, MAX_LISTED).map((each) => `\n  ${each}`);
    if (ids.length > 1) throw new UsageError(`${ids.length} session ids start with "${id}":${listed.join("")}`);
  }
  throw new UsageError(`No session id starts with "${id}".\nLooked in: ${describeFolders(undefined, hosts)}`);
}

export function warnOfListingGaps(hosts: readonly SessionHost[]): void {
  for (const gap of findListingGaps(hosts)) warn(`smelltest: ${gap}.`);
}

/** The session that the flags name, or else the project's latest. Nothing only if the project has no session yet. */
export function findSession(args: Args, project: string): Session | undefined {
  const given = Object.keys(SELECTORS).filter((flag) => args.has(flag));
  if (given.length > 1) throw new UsageError(`Give only one of ${given.map((flag) => `--${flag}`).join(" and ")}.`);
  const [path, id, hosts] = [args.value("transcript"), args.value("session"), chooseHosts(args)];
  if (path) return byPath(path, hosts);
  warnOfListingGaps(hosts);
  return id ? byId(id, project, hosts) : latestSessionOf(project, hosts);
}

/** Whose config holds. A session may be named from any folder, and is still held to its own project's. */
export const projectFor = (args: Args, session: Session | undefined, here: string): string =>
  (session && (args.has("session") || args.has("transcript")) && projectOfSession(session)) || here;

/** Says on stderr what is wrong with it. */
export function configOf(project: string): Config {
  const { config, problems } = loadConfig(project);
  for (const problem of problems) warn(`smelltest: ${problem}`);
  return config;
}

export const noSessionYet = (project: string, hosts: readonly SessionHost[]): string =>
  [
    `No ${hostsInUse(hosts)
      .map(({ name }) => name)
      .join(" or ")} session yet for ${project}`,
    `Looked in: ${describeFolders(project, hosts)}`,
    `To see a sample one graded, run: ${selfCommand()} demo`,
  ].join("\n");

/** As `findSession`, but a project with no session is a UsageError that says where it looked. */
export function selectSession(args: Args, project: string): Session {
  const session = findSession(args, project);
  if (!session) throw new UsageError(noSessionYet(project, chooseHosts(args)));
  return session;
}
