import { readReportConfig, readReportHeading } from "../../app/report/report-host.ts";
import { mergedReview } from "../../app/review/merge.ts";
import { reviewSession, type SessionReview } from "../../app/review/session.ts";
import { projectOfSession } from "../../app/sessions/project.ts";
import { readCurrentWork } from "../../app/state/current-work.ts";
import { latestSession } from "../../io/ledger/turns.ts";
import { selfCommand } from "../../io/process/own-program.ts";
import { tuneForScanOf } from "../../io/process/v8-flags.ts";
import { findProject, homePaths } from "../../io/project/find-project.ts";
import { UsageError } from "../../kernel/model/usage-error.ts";
import { wordDismissHint } from "../../report/review/dismissal.ts";
import { explainLines, traceLines } from "../../report/review/explain.ts";
import { markdownReceipt } from "../../report/review/markdown.ts";
import { isStanding } from "../../report/review/review.ts";
import { sessionLine, sessionLines } from "../../report/review/session.ts";
import type { Args, Command, ExitCode } from "../command.ts";
import { hostFlag } from "../host-flag.ts";
import { paint, print, printJson } from "../output.ts";
import { configOf, projectFor, SELECTORS, selectSession } from "../select.ts";

const JSON_KEYS = [
  "sessionId",
  "transcript",
  "turns",
  "claims",
  "findings",
  "notChecked",
  "runs",
  "unrecognised",
  "spend",
] as const;

const jsonOf = (review: SessionReview) => ({
  schema: 1,
  host: review.host.id,
  ...Object.fromEntries(JSON_KEYS.map((key) => [key, review[key]])),
});

/** A receipt outlives the session, so it asks the working tree whether the record's last word still holds. */
function printReceipt(review: SessionReview, project: string | undefined): void {
  const work = readCurrentWork(review.work, project === undefined ? undefined : { project });
  print(markdownReceipt({ ...review, work }, sessionLine(review), homePaths()));
}

/** A file that was named by its path may be anyone's, so it gets no hint. */
function hintLines(args: Args, { findings, sessionId }: SessionReview, here: string): string[] {
  if (args.has("transcript") || !findings.some(isStanding)) return [];
  const isLatest = (latestSession(here) ?? (args.has("session") ? "" : sessionId)) === sessionId;
  return [paint.dim(wordDismissHint(`${selfCommand()} dismiss${isLatest ? "" : ` --session ${sessionId}`}`))];
}

async function run(args: Args): Promise<ExitCode> {
  if (args.has("json") && args.has("markdown")) throw new UsageError("Give only one of --json and --markdown.");
  const base = args.value("base");
  if (base !== undefined) {
    const clash = [...Object.keys(SELECTORS), "host", "live", "explain"].find(args.has);
    if (clash) throw new UsageError(`--base reads no session, so it does not go with --${clash}.`);
    return (await import("../check-base.ts")).runCheckBase(args, base);
  }

  const here = findProject();
  const session = selectSession(args, here);
  const project = projectFor(args, session, here);
  const heading = args.has("transcript") && readReportHeading(session.path);
  const config = heading ? readReportConfig(heading) : configOf(project);
  tuneForScanOf(session.size);
  const graded = reviewSession({
    host: session.host,
    transcript: session.path,
    config,
    resumes: true,
    live: args.has("live") ? project : undefined,
  });
  const review = mergedReview(graded, config);
  if (args.has("json")) printJson(jsonOf(review));
  else if (args.has("markdown")) printReceipt(review, projectOfSession(session));
  else {
    const explained = args.has("explain")
      ? [...explainLines(review.runs, review.unrecognised, paint), ...traceLines(review, paint)]
      : [];
    print([...explained, ...sessionLines(review, args.has("verbose"), paint), ...hintLines(args, review, here)]);
  }
  return review.findings.some(isStanding) ? 1 : 0;
}

export const command: Command = {
  summary: "Grade a session's claims against its record",
  flags: {
    ...SELECTORS,
    host: hostFlag("Only this agent's sessions"),
    verbose: { help: "Also show supported claims, notes and settled findings" },
    explain: { help: "Show each verdict's trace, the runs seen and the commands not recognised" },
    live: { help: "Also ask the working tree and git about the last turn" },
    base: { value: "REF", help: "No session: check the diff since REF, for a pull request" },
    markdown: { help: "Print a receipt for a pull request" },
    json: { help: "Print JSON" },
  },
  examples: ["smelltest check --verbose", "smelltest check --base origin/main"],
  run,
};
