import { mergedReview } from "../../app/review/merge.ts";
import { reviewSession, type SessionReview } from "../../app/review/session.ts";
import { tuneForScanOf } from "../../io/process/v8-flags.ts";
import { loadConfig } from "../../io/project/config.ts";
import { findProject, homePaths } from "../../io/project/find-project.ts";
import type { Config } from "../../kernel/config/config.ts";
import { UsageError } from "../../kernel/model/usage-error.ts";
import { explainLines, traceLines } from "../../report/explain.ts";
import { markdownReceipt } from "../../report/markdown.ts";
import { isStanding } from "../../report/review.ts";
import { sessionLine, sessionLines } from "../../report/session.ts";
import type { Args, Command, ExitCode } from "../command.ts";
import { hostFlag } from "../host-flag.ts";
import { paint, print, printJson, warn } from "../output.ts";
import { projectFor, SELECTORS, selectSession } from "../select.ts";

function jsonOf({
  host,
  sessionId,
  transcript,
  turns,
  claims,
  findings,
  notChecked,
  runs,
  unrecognised,
  spend,
}: SessionReview) {
  return {
    schema: 1,
    host: host.id,
    sessionId,
    transcript,
    turns,
    claims,
    findings,
    notChecked,
    runs,
    unrecognised,
    spend,
  };
}

function configOf(project: string): Config {
  const { config, problems } = loadConfig(project);
  for (const problem of problems) warn(`smelltest: ${problem}`);
  return config;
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
  const config = configOf(project);
  tuneForScanOf(session.size);
  const graded = reviewSession({
    host: session.host,
    transcript: session.path,
    config,
    live: args.has("live") ? project : undefined,
  });
  const review = mergedReview(graded, config);
  if (args.has("json")) printJson(jsonOf(review));
  else if (args.has("markdown")) print(markdownReceipt(review, sessionLine(review), homePaths()));
  else {
    const explained = args.has("explain")
      ? [...explainLines(review.runs, review.unrecognised, paint), ...traceLines(review, paint)]
      : [];
    print([...explained, ...sessionLines(review, args.has("verbose"), paint)]);
  }
  return review.findings.some(isStanding) ? 1 : 0;
}

export const command: Command = {
  summary: "Grade a session's claims against its record",
  flags: {
    ...SELECTORS,
    host: hostFlag("Only this agent's sessions"),
    verbose: { help: "Also show supported claims, notes and settled findings" },
    explain: { help: "List the runs seen and the commands not recognised" },
    live: { help: "Also ask the working tree and git about the last turn" },
    base: { value: "REF", help: "No session: check the diff since REF, for a pull request" },
    markdown: { help: "Print a receipt for a pull request" },
    json: { help: "Print JSON" },
  },
  examples: ["smelltest check --verbose", "smelltest check --base origin/main"],
  run,
};
