import { dirname, resolve } from "node:path";
import { type History, history } from "../../app/history/history.ts";
import { projectNamer } from "../../app/history/name-project.ts";
import { tidyFigures } from "../../app/history/slice.ts";
import { checkPageTarget, writePage } from "../../app/history/write-page.ts";
import { allSessions, describeFolders, findListingGaps, sessionsUnder } from "../../app/sessions/list.ts";
import { findStartFolder, projectOfSession } from "../../app/sessions/project.ts";
import { pastSessionsOf } from "../../app/sessions/removed-worktrees.ts";
import type { Session } from "../../app/sessions/session.ts";
import type { Host } from "../../hosts/host.ts";
import { selfCommand } from "../../io/process/own-program.ts";
import { findProject, projectOf } from "../../io/project/find-project.ts";
import { UsageError } from "../../kernel/model/usage-error.ts";
import { oneLine, plural } from "../../kernel/text/strings.ts";
import { groupSlices, SPLITS, type Split } from "../../report/audit/slices.ts";
import { historyLines, sessionListLines } from "../../report/history.ts";
import { groupLines } from "../../report/history-groups.ts";
import { gapLines, isStanding } from "../../report/review/review.ts";
import type { Args, Command, ExitCode } from "../command.ts";
import { chooseHosts, hostFlag } from "../host-flag.ts";
import { paint, print, printJson, warn } from "../output.ts";
import { choosePast, DEFAULT_LIMIT, describePeriod } from "../past-sessions.ts";
import { showProgress } from "../progress.ts";
import { noSessionYet } from "../select.ts";

function chooseSplit(args: Args): Split | undefined {
  const word = args.value("by");
  const split = SPLITS.find((each) => each === word);
  if (word && !split) throw new UsageError(`--by takes one of ${SPLITS.join(", ")}, not "${oneLine(word, 40)}".`);
  return split;
}

function ownerOf(): (session: Session) => string {
  const owners = new Map<string, string>();
  return (session) => {
    const start = findStartFolder(session) || dirname(session.path);
    if (!owners.has(start)) owners.set(start, projectOf(start));
    return owners.get(start) ?? start;
  };
}

/** The sessions that the flags point at, before a period or a limit cuts them down. */
function listSessions(args: Args, hosts: readonly Host[]) {
  const [project, dir, everywhere] = [findProject(), args.value("dir"), args.has("all-projects")];
  if (dir !== undefined && everywhere) throw new UsageError("Give only one of --dir and --all-projects.");
  const all =
    dir !== undefined ? sessionsUnder(dir, hosts) : everywhere ? allSessions(hosts) : pastSessionsOf(project, hosts);
  const scope = dir !== undefined ? resolve(dir) : everywhere ? describeFolders(undefined, hosts) : project;
  const isOwn = dir === undefined && !everywhere;
  return {
    all,
    scope,
    lookedIn: isOwn ? describeFolders(project, hosts) : scope,
    none: isOwn ? noSessionYet(project, hosts) : `No session in ${scope}`,
    unlisted: findListingGaps(hosts, dir),
    projectOf: everywhere ? ownerOf() : (session: Session) => (!isOwn && projectOfSession(session)) || project,
    nameProject: projectNamer(isOwn ? project : undefined),
  };
}

function printAsJson({ summaries, slices, totals, notChecked, costGaps }: History, by: Split | undefined): void {
  const sessions = summaries.map((each) => ({ ...each, startedAt: new Date(each.startedAt).toISOString() }));
  const split = by && {
    by,
    groups: groupSlices(slices, by, summaries).map(tidyFigures),
    notChecked: [...notChecked, ...costGaps],
  };
  printJson({ schema: 1, sessions, totals, notChecked, ...split });
}

function printAsText(past: History, by: Split | undefined, hosts: readonly Host[], isListed: boolean): void {
  const { summaries, slices, totals } = past;
  const gaps = [...past.notChecked, ...(by ? past.costGaps : [])];
  print([
    ...gapLines(gaps, paint, gaps.length),
    ...(isListed ? sessionListLines(summaries, paint) : []),
    ...(by ? groupLines(by, groupSlices(slices, by, summaries), paint) : []),
    ...historyLines(summaries, totals, hosts, isListed ? selfCommand() : "", paint),
  ]);
}

async function run(args: Args): Promise<ExitCode> {
  const [hosts, by, page] = [chooseHosts(args), chooseSplit(args), args.value("html")];
  if (page) checkPageTarget(page);
  const { all, lookedIn, none, ...source } = listSessions(args, hosts);
  const { sessions, older } = choosePast(all, args);
  const { onProgress, clear } = showProgress(sessions);
  const past = await history({ ...source, sessions, onProgress }).finally(clear);
  const { summaries, notChecked, lost } = past;
  const written = page && writePage(page, past, { lookedIn, period: describePeriod(args), found: all.length, older });

  if (args.has("json")) printAsJson(past, by);
  else {
    if (sessions.length > 0) printAsText(past, by, hosts, !by && !page);
    else {
      for (const { reason } of notChecked) warn(`smelltest: ${reason}`);
      print(all.length > 0 ? "No session in that period." : none);
    }
    if (older > 0) print(paint.dim(`${older} older not read. --limit N reads more.`));
    if (written) print(written);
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
    limit: { value: "N", help: `Read the latest N (${DEFAULT_LIMIT}; all for a period, --dir, --by or --html)` },
    since: { value: "WHEN", help: "Only sessions since 8h, 7d, today or a date" },
    until: { value: "WHEN", help: "Only sessions until then. A day counts to its end" },
    "all-projects": { help: "Every project's sessions, not only this one's" },
    dir: { value: "DIR", help: "The transcripts under this folder" },
    host: hostFlag("Only this agent's sessions"),
    by: { value: "WHAT", help: `Add up by ${SPLITS.join(", ")}` },
    html: { value: "FILE", help: "Write an audit page, which needs no server or network" },
    ci: { help: "Exit 1 if a warning stands, 2 if a session cannot be read" },
    json: { help: "Print JSON" },
  },
  examples: [
    "smelltest history",
    "smelltest history --all-projects --by model",
    "smelltest history --since 30d --html audit.html",
    "smelltest history --since 12h --ci",
  ],
  run,
};
