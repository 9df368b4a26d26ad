import { dirname, resolve } from "node:path";
import { history } from "../../app/history/history.ts";
import { readLastActivity } from "../../app/sessions/last-activity.ts";
import { allSessions, describeFolders, findListingGaps, sessionsUnder } from "../../app/sessions/list.ts";
import { projectOfSession, readStartFolder } from "../../app/sessions/project.ts";
import { pastSessionsOf } from "../../app/sessions/removed-worktrees.ts";
import type { Session } from "../../app/sessions/session.ts";
import { selfCommand } from "../../io/process/own-program.ts";
import { findProject, projectOf } from "../../io/project/find-project.ts";
import { UsageError } from "../../kernel/model/usage-error.ts";
import { parseSince } from "../../kernel/text/duration.ts";
import { oneLine, plural } from "../../kernel/text/strings.ts";
import { historyLines } from "../../report/history.ts";
import { gapLines, isStanding } from "../../report/review.ts";
import type { Args, Command, ExitCode } from "../command.ts";
import { chooseHosts, hostFlag } from "../host-flag.ts";
import { paint, print, printJson, warn } from "../output.ts";
import { noSessionYet } from "../select.ts";

const DEFAULT_LIMIT = 20;
const PROGRESS_EVERY_MS = 200;

function chosen(all: readonly Session[], args: Args): Session[] {
  const [period, count] = [args.value("since"), args.value("limit")];
  const since = period === undefined ? 0 : parseSince(period, Date.now());
  if (since === undefined)
    throw new UsageError(
      `--since takes 8h, 7d, today or a date such as 2026-01-31, not "${oneLine(period ?? "", 40)}".`,
    );
  if (count !== undefined && !/^[1-9]\d*$/.test(count))
    throw new UsageError(`--limit takes a whole number above 0, not "${oneLine(count, 40)}".`);
  // A period or a folder is asked for whole: with --ci, a silent cut would let a warning through.
  const limit = count ? Number(count) : period || args.has("dir") ? all.length : DEFAULT_LIMIT;
  const written = all.filter(({ size }) => size > 0);
  if (period === undefined) return written.slice(0, limit);
  return written
    .map((session) => ({ session, at: readLastActivity(session) }))
    .filter(({ at }) => at >= since)
    .sort((first, second) => second.at - first.at)
    .slice(0, limit)
    .map(({ session }) => session);
}

function progress(total: number) {
  let shownAt = Date.now();
  const show = (text: string) => process.stderr.isTTY && process.stderr.write(`\r${text.padEnd(40)}\r`);
  return {
    onProgress(done: number): void {
      if (Date.now() - shownAt < PROGRESS_EVERY_MS) return;
      shownAt = Date.now();
      show(`Reading session ${done + 1} of ${total}…`);
    },
    clear: () => show(""),
  };
}

function ownerOf(): (session: Session) => string {
  const owners = new Map<string, string>();
  return (session) => {
    const start = readStartFolder(session) || dirname(session.path);
    if (!owners.has(start)) owners.set(start, projectOf(start));
    return owners.get(start) ?? start;
  };
}

async function run(args: Args): Promise<ExitCode> {
  const [project, dir, everywhere] = [findProject(), args.value("dir"), args.has("all-projects")];
  if (dir !== undefined && everywhere) throw new UsageError("Give only one of --dir and --all-projects.");
  const hosts = chooseHosts(args);
  const all =
    dir !== undefined ? sessionsUnder(dir, hosts) : everywhere ? allSessions(hosts) : pastSessionsOf(project, hosts);
  const scope = dir !== undefined ? resolve(dir) : everywhere ? describeFolders(undefined, hosts) : project;
  const sessions = chosen(all, args);
  const { onProgress, clear } = progress(sessions.length);
  const { summaries, totals, notChecked, lost } = await history({
    sessions,
    unlisted: findListingGaps(hosts, dir),
    scope,
    projectOf: everywhere ? ownerOf() : (session) => (dir !== undefined && projectOfSession(session)) || project,
    onProgress,
  });
  clear();

  if (args.has("json")) {
    const listed = summaries.map(({ startedAt, ...rest }) => ({
      ...rest,
      startedAt: new Date(startedAt).toISOString(),
    }));
    printJson({ schema: 1, sessions: listed, totals, notChecked });
  } else if (sessions.length === 0) {
    for (const { reason } of notChecked) warn(`smelltest: ${reason}`);
    print(
      all.length > 0
        ? "No session in that period."
        : scope === project && !dir
          ? noSessionYet(project, hosts)
          : `No session in ${scope}`,
    );
  } else {
    const older =
      all.length > sessions.length && !args.has("since")
        ? [paint.dim(`${all.length - sessions.length} older not read. --limit N reads more.`)]
        : [];
    print([
      ...gapLines(notChecked, paint, notChecked.length),
      ...historyLines(summaries, totals, hosts, selfCommand(), paint),
      ...older,
    ]);
  }
  if (!args.has("ci")) return 0;
  if (summaries.some(({ findings }) => findings.some(isStanding))) return 1;
  const isQuietPeriod = sessions.length === 0 && all.some(({ size }) => size > 0);
  if (lost === 0 && (isQuietPeriod || summaries.length > 0)) return 0;
  warn(
    `smelltest: --ci cannot pass: ${summaries.length > 0 ? `${plural(lost, "transcript")} could not` : "no session could"} be read.`,
  );
  return 2;
}

export const command: Command = {
  summary: "List past sessions with their findings and cost",
  flags: {
    limit: { value: "N", help: `Read the latest N sessions (${DEFAULT_LIMIT}; with --since or --dir, all)` },
    since: { value: "WHEN", help: "Only sessions since 8h, 7d, today or a date" },
    "all-projects": { help: "Every project's sessions, not only this one's" },
    dir: { value: "DIR", help: "The transcripts under this folder" },
    host: hostFlag("Only this agent's sessions"),
    ci: { help: "Exit 1 if a warning stands, 2 if a session cannot be read" },
    json: { help: "Print JSON" },
  },
  examples: ["smelltest history", "smelltest history --since 12h --ci"],
  run,
};
